"""Score a detector's candidates against gold labels."""

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Mask
from vikara.evaluation.calibration import Calibration, compute_calibration
from vikara.evaluation.classification import ConfusionCounts, compute_macro_average, count_by_feature, sum_counts
from vikara.evaluation.dataset import EvaluationDataset, match_candidates
from vikara.inference.candidates import Candidates

type Metrics = dict[str, float | None]


class Scorer:
    """Compares `candidates` with the gold labels of `dataset`, by token and feature.

    Each method's `mask` selects the tokens to score, such as those of one age.
    """

    def __init__(self, candidates: Candidates, dataset: EvaluationDataset) -> None:
        self.dataset = dataset
        self.candidates = dataset.select_scored(candidates.select_rows(candidates.get_ranks() == 0))
        self.is_correct = dataset.is_correct(self.candidates)
        self.positives = dataset.select_scored(dataset.positives)
        self.detections = self.candidates.select_rows(self.candidates.detected)
        self.true_positives = self.candidates.select_rows(self.candidates.detected & self.is_correct)
        self.false_positives = self.candidates.select_rows(self.candidates.detected & ~self.is_correct)
        self.false_negatives = self.positives.select_rows(~match_candidates(self.positives, self.detections))
        self.has_error = np.zeros(len(dataset.text), bool)
        self.has_error[np.concatenate([self.false_positives.token_index, self.false_negatives.token_index])] = True

    def count_by_feature(self, mask: Mask) -> dict[int, ConfusionCounts]:
        """Return the counts of each feature that has gold labels, by its index in the catalogue."""
        true, predicted, correct = (
            cases.feature[mask[cases.token_index]] for cases in (self.positives, self.detections, self.true_positives)
        )
        counts = count_by_feature(true, predicted, correct, max(self.dataset.features) + 1)
        return {feature: counts[feature] for feature in self.dataset.features}

    def compute_calibration(self, mask: Mask) -> Calibration:
        rows = mask[self.candidates.token_index]
        return compute_calibration(self.candidates.probability[rows], self.is_correct[rows])

    def compute_confidence_metrics(self, confidence: NDArray[np.float32], mask: Mask) -> Metrics:
        """Return the calibration of each token's `confidence` against whether it has no error in any feature."""
        tokens = mask & self.dataset.scored
        return compute_calibration(confidence[tokens], ~self.has_error[tokens]).metrics

    def compute_metrics(self, mask: Mask) -> Metrics:
        """Return the measures of summary.csv. `accuracy` is the fraction of tokens with no error in any feature."""
        counts = list(self.count_by_feature(mask).values())
        total, calibration = sum_counts(counts), self.compute_calibration(mask)
        errors = self.has_error[mask & self.dataset.scored]
        return {
            "macro_f1": compute_macro_average(counts),
            "macro_precision": compute_macro_average(counts, "precision"),
            "micro_f1": total.f1,
            "precision": total.precision,
            "recall": total.recall,
            "accuracy": float(1 - errors.mean()) if len(errors) else None,
            **calibration.metrics,
            "false_positives_avoided": self._compute_avoided_fraction(mask),
        }

    def _compute_avoided_fraction(self, mask: Mask) -> float | None:
        if self.dataset.expected_false_positives is None:
            return None
        expected = self.dataset.select_scored(self.dataset.expected_false_positives)
        is_detected = match_candidates(expected, self.detections)[mask[expected.token_index]]
        return float(1 - is_detected.mean()) if len(is_detected) else None
