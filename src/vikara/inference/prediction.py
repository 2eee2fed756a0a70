"""A model's candidate features for tokens, from any kind of head."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import find_run_starts
from vikara.inference.candidates import DETECTION_THRESHOLD, Candidates, encode_cells
from vikara.inference.model_config import WORD_COUNT_OUTPUTS
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.inference.subwords import get_context_tokens
from vikara.inference.wordpieces import HuggingFaceTokenizer
from vikara.patterns.gold import match_features
from vikara.patterns.schema import Feature
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

if TYPE_CHECKING:
    from vikara.inference.onnx_network import OnnxNetwork

MIN_LOGIT = -4.6  # a probability of 0.01; anything less is no candidate
TOKENS_PER_TASK = 2048
CLS_TOKENS_PER_TASK = 16
ROWS_PER_BATCH = 32


class Prediction(NamedTuple):
    """A model's outputs for some tokens, before calibration."""

    word_counts: NDArray[np.float32]  # by token: the number of grammatical words
    confidence: NDArray[np.float32]  # by token
    mantra: NDArray[np.bool_]  # by token; false from a head that marks no mantras
    earliest: NDArray[np.float32]  # by candidate: the probability of the first period, or 0 without that output
    candidates: Candidates  # features are numbered as the model's outputs are

    @classmethod
    def concatenate(cls, parts: Sequence[Prediction]) -> Prediction:
        *arrays, candidates = zip(*parts, strict=True)
        return cls._make([*map(np.concatenate, arrays), Candidates.concatenate(candidates)])


def predict_from_analyses(table: AnnotationTable, features: Sequence[Feature], first_token: int) -> Prediction:
    """Evaluate the queries of `features` on the predicted `table`, whose tokens start at index `first_token`."""
    assert table.analyses is not None
    word_index, feature_index, probability = match_features(features, table)
    token_index = table.columns["token_index"]
    candidates = pool_instances(token_index[word_index] + first_token, feature_index, probability)
    first_word = find_run_starts(token_index)
    first_analysis = find_run_starts(table.analyses["word_index"])
    best_probability = np.maximum.reduceat(table.analyses["probability"], first_analysis)
    return Prediction(
        word_counts=np.bincount(token_index, table.ends_word).astype(np.float32),
        confidence=np.multiply.reduceat(best_probability, first_word),
        mantra=table.columns["mantra"][first_word] > 0,
        earliest=table.columns["earliest_probability"][first_word][candidates.token_index - first_token],
        candidates=candidates,
    )


def predict_from_logits(tagger: OnnxTagger, text: Text, tokens: NDArray[np.int64]) -> Prediction:
    """Run a head that has a logit for each feature on the token indices `tokens`, consecutive unless it is `cls`."""
    network, is_cls = tagger.network, tagger.config.head == "cls"
    task = partial(_run_cls_head if is_cls else _run_token_head, network, text)
    return Prediction.concatenate(
        list(network.map_tasks(task, tokens, CLS_TOKENS_PER_TASK if is_cls else TOKENS_PER_TASK))
    )


def _run_token_head(network: OnnxNetwork, text: Text, tokens: NDArray[np.int64]) -> Prediction:
    windows = network.encode_windows(text, tokens)
    is_output = windows.subword_index >= 0
    return pool_subwords(
        windows.encoding.token_index, *(output[is_output] for output in _run_rows(network, windows.ids))
    )


def _run_cls_head(network: OnnxNetwork, text: Text, tokens: NDArray[np.int64]) -> Prediction:
    assert isinstance(network.tokenizer, HuggingFaceTokenizer)
    first, strings = get_context_tokens(text, tokens)
    ids = network.tokenizer.encode_pairs(strings, (tokens - first).tolist(), network.context_tokens)
    return pool_subwords(tokens, *(output[:, 0] for output in _run_rows(network, ids)))


def _run_rows(network: OnnxNetwork, ids: NDArray[np.int64]) -> list[NDArray[np.float32]]:
    batches = [outputs for _, outputs in network.run_batches(ids, ROWS_PER_BATCH)]
    return [np.concatenate(output) for output in zip(*batches, strict=True)]


def pool_subwords(
    token_index: NDArray[np.int64],
    logits: NDArray[np.float32],
    confidence: NDArray[np.float32],
    earliest: NDArray[np.float32] | None = None,
) -> Prediction:
    """Combine the outputs of each token's subwords. Every argument has a row for each subword."""
    subword, feature = np.divmod(np.flatnonzero(logits > MIN_LOGIT), logits.shape[1])
    is_feature = feature < logits.shape[1] - WORD_COUNT_OUTPUTS
    subword, feature = subword[is_feature], feature[is_feature]
    candidates = pool_instances(token_index[subword], feature, compute_sigmoid(logits[subword, feature]))
    first_subword = find_run_starts(token_index)
    earliest = np.zeros_like(confidence) if earliest is None else earliest
    return Prediction(
        word_counts=np.add.reduceat(compute_sigmoid(logits[:, -WORD_COUNT_OUTPUTS:]).sum(axis=1), first_subword),
        confidence=np.multiply.reduceat(confidence, first_subword),
        mantra=np.zeros(len(first_subword), bool),
        earliest=earliest[np.searchsorted(token_index, candidates.token_index)],
        candidates=candidates,
    )


def pool_instances(token_index: NDArray[Any], feature: NDArray[Any], probability: NDArray[Any]) -> Candidates:
    """Return candidates by token from independent instances, several of which may lie in one token.

    A token's first candidate of a feature gets the probability that any instance is real. The others share the rest
    of the expected number of instances.
    """
    candidates = Candidates.from_unsorted(token_index, feature, probability, np.zeros(len(probability), bool))
    is_first = np.diff(encode_cells(candidates.token_index, candidates.feature), prepend=-1) != 0
    rows = np.flatnonzero(~(is_first & np.roll(is_first, -1)))  # those that share their token and feature
    is_first, single = is_first[rows], candidates.probability[rows].astype(np.float64)
    group = np.cumsum(is_first) - 1
    expected = np.bincount(group, single)
    any_instance = 1 - np.exp(np.bincount(group, np.log1p(-np.minimum(single, 1 - 1e-9))))
    scale = (expected - any_instance) / np.maximum(expected - single[is_first], 1e-9)
    candidates.probability[rows] = np.where(is_first, any_instance[group], single * scale[group])
    candidates = candidates._replace(detected=candidates.probability >= DETECTION_THRESHOLD)
    return candidates.select_rows(candidates.probability > compute_sigmoid(np.float32(MIN_LOGIT)))


def compute_sigmoid(logits: Any) -> NDArray[np.float32]:
    return 0.5 + 0.5 * np.tanh(logits / 2)
