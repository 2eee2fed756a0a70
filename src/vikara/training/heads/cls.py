"""`head=cls`: the paper's classifiers, applied to the [CLS] state of a token paired with its context window."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, PositiveInt

from vikara.core.errors import VikaraError
from vikara.inference.subwords import CONTEXT_TOKENS, SubwordTokenizer, get_token_strings
from vikara.inference.wordpieces import HuggingFaceTokenizer
from vikara.training.batches import Batch, ShuffledBatches
from vikara.training.datasets import LabeledDataset
from vikara.training.heads.targets import FeatureTargetBuilder
from vikara.training.heads.token import TokenHead
from vikara.training.settings import FitConfig, Share

SORTED_BATCH_COUNT = 16


class ClsHead(TokenHead):
    """conf/head/cls.yaml explains the parameters. `options` are those of `TokenHead`."""

    def __init__(
        self,
        examples: PositiveInt,
        negative_share: Share,
        batch_size: PositiveInt,
        context_tokens: Annotated[int, Field(ge=0, le=CONTEXT_TOKENS)],
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.context_tokens = context_tokens
        self.example_count, self.negative_share, self.batch_size = examples, negative_share, batch_size

    def create_batches(
        self, datasets: Sequence[LabeledDataset], tokenizer: SubwordTokenizer, config: FitConfig, augment: bool
    ) -> ShuffledBatches:
        if not isinstance(tokenizer, HuggingFaceTokenizer):
            raise VikaraError("head=cls needs an encoder with a [CLS] token; use head=token, or encoder=mbert")
        target_builder = self.create_target_builder(datasets)
        examples = sample_examples(target_builder, self.example_count, self.negative_share, config.seed)
        return PairBatches(examples, tokenizer, target_builder, self.context_tokens, self.batch_size, config.seed)

    def get_model_fields(self) -> dict[str, Any]:
        return {"head": "cls", "counts_words": False, "remembers_text": False, "context_tokens": self.context_tokens}


def sample_examples(
    target_builder: FeatureTargetBuilder, example_count: int, negative_share: float, seed: int
) -> list[NDArray[np.int64]]:
    """Return token indices for each dataset: `example_count` in all, of which `negative_share` have no feature.

    A token with features is drawn with the weight 1 / sqrt(n), where n is the frequency of its rarest feature.
    """
    rng = np.random.default_rng(seed)
    passage_count = sum(dataset.repeats.sum() for dataset in target_builder.datasets)
    examples = []
    for dataset, labels in zip(target_builder.datasets, target_builder.labels, strict=True):
        repeats = dataset.repeats_by_token
        weights = np.zeros(len(repeats))
        if labels:
            position, feature = labels.features.nonzero()
            np.maximum.at(weights, dataset.token_index[position], np.bincount(feature)[feature] ** -0.5)
        positives, negatives = (np.flatnonzero(mask & (repeats > 0)) for mask in (weights > 0, weights == 0))
        positives = positives[np.argsort(rng.exponential(1 / weights[positives]))]  # weighted, without replacement
        negatives = rng.permutation(negatives)
        quota = round(example_count * dataset.repeats.sum() / passage_count)
        negatives = negatives[: round(quota * negative_share)]
        examples.append(np.concatenate([positives[: quota - len(negatives)], negatives]))
    if not sum(map(len, examples)):
        raise VikaraError("head=cls has no example to train or validate on; raise head.examples or head.negative_share")
    return examples


class PairBatches(ShuffledBatches):
    """Each row is a token and its context window, encoded as a sentence pair."""

    def __init__(
        self,
        examples: Sequence[NDArray[np.int64]],
        tokenizer: HuggingFaceTokenizer,
        target_builder: FeatureTargetBuilder,
        context_tokens: int,
        batch_size: int,
        seed: int,
    ) -> None:
        super().__init__(examples, batch_size, seed)
        self.tokenizer, self.target_builder, self.context_tokens = tokenizer, target_builder, context_tokens

    def shuffle_items(self, rng: np.random.Generator) -> NDArray[np.int64]:
        """Return the items in random batches whose rows have similar lengths, so that little of a batch is padding."""
        batches = []
        items, pool_size = rng.permutation(self.items), SORTED_BATCH_COUNT * self.batch_size
        full_count = len(items) - len(items) % self.batch_size
        for pool in np.split(items[:full_count], range(pool_size, full_count, pool_size)):
            lengths = self.encode_items(pool)[..., 2].sum(axis=1)
            batches += np.split(pool[np.argsort(lengths, kind="stable")], len(pool) // self.batch_size)
        return np.concatenate([*rng.permutation(batches), items[full_count:]])

    def encode_items(self, items: NDArray[np.int64]) -> NDArray[np.int64]:
        tokens: list[str] = []
        centres = []
        for dataset_index, token_index in items.tolist():
            start = max(token_index - self.context_tokens, 0)
            centres.append(len(tokens) + token_index - start)
            text = self.target_builder.datasets[dataset_index].text
            tokens += get_token_strings(text, start, token_index + self.context_tokens + 1)
        return self.tokenizer.encode_pairs(tokens, centres, self.context_tokens)

    def build_batch(self, items: NDArray[np.int64], rng: np.random.Generator) -> Batch:
        positions, periods = [], []
        for dataset_index, token_index in items.tolist():
            dataset = self.target_builder.datasets[dataset_index]
            positions.append(dataset.find_positions(token_index, token_index + 1))
            periods.append(dataset.period[np.searchsorted(dataset.bounds[:, 1], token_index, side="right")])
        rows = np.repeat(np.arange(len(items)), list(map(len, positions)))
        batch = self.target_builder.build_cell_targets(items[:, 0], items[rows, 0], np.concatenate(positions), rows)
        batch["period"] = np.array(periods)
        return {name: values[:, None] for name, values in batch.items()} | {"ids": self.encode_items(items)}
