"""The confidence-weighted ensemble of a model and rules."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.inference.candidates import DETECTION_THRESHOLD, Candidates
from vikara.inference.model_config import EnsembleConfig, EnsembleWeights

MODEL_ONLY = EnsembleWeights(model=1, patterns=0)
PATTERNS_ONLY = EnsembleWeights(model=0, patterns=1)


class AlignedScores(NamedTuple):
    """The union of the model's and the rules' candidates, with each part's score."""

    token_index: NDArray[np.int32]
    feature: NDArray[np.int16]
    confidence: NDArray[np.float32]  # the model's, in the token
    model: NDArray[np.float32]
    patterns: NDArray[np.float32]  # the rule match's confidence, or 0 where no rule matched
    kept: NDArray[np.bool_]  # that confidence reaches the catalogue's threshold


def align_scores(
    neural: Candidates, matches: Candidates, confidence: NDArray[np.float32], first_token: int = 0
) -> AlignedScores:
    """Pair the candidates by token, feature and rank. `confidence` is by token, starting at `first_token`."""
    keys = np.concatenate([neural.compute_keys(), matches.compute_keys()])
    _, first_rows, row_of_key = np.unique(keys, return_index=True, return_inverse=True)
    union = Candidates.concatenate([neural, matches]).select_rows(first_rows)
    (model, rules), kept = np.zeros((2, len(first_rows)), np.float32), np.zeros(len(first_rows), bool)
    model_rows, rule_rows = np.split(row_of_key, [len(neural.token_index)])
    model[model_rows], rules[rule_rows], kept[rule_rows] = neural.probability, matches.probability, matches.detected
    return AlignedScores(
        union.token_index, union.feature, confidence[union.token_index - first_token], model, rules, kept
    )


def compute_model_share(
    confidence: Any, model_weight: Any, pattern_weight: Any, high: float, low: float
) -> NDArray[Any]:
    """Return the model's share w_t·c / (w_t·c + w_r) in equation 2. It is 1 above `high`, and 0 below `low`."""
    weighted = model_weight * confidence
    return np.select(
        [pattern_weight == 0, model_weight == 0, confidence > high, confidence < low],
        [1, 0, 1, 0],
        weighted / np.maximum(weighted + pattern_weight, 1e-9),
    )


def blend_scores(scores: AlignedScores, config: EnsembleConfig, weights: Sequence[EnsembleWeights]) -> Candidates:
    """Return a candidate for each row of `scores`. `weights` has an entry for each feature."""
    table = np.array([(entry.model, entry.patterns, entry.detected_from) for entry in weights], np.float32)
    model_weight, pattern_weight, blend_threshold = table.reshape(-1, 3).T[:, scores.feature]
    share = compute_model_share(scores.confidence, model_weight, pattern_weight, config.high, config.low)
    probability = (share * scores.model + (1 - share) * scores.patterns).astype(np.float32)
    is_detected = np.where(
        share == 0, scores.kept, probability >= np.where(share == 1, DETECTION_THRESHOLD, blend_threshold)
    )
    return Candidates(scores.token_index, scores.feature, probability, is_detected)
