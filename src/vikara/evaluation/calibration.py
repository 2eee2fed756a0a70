"""Measure how well predicted probabilities match observed frequencies."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

BIN_COUNT = 10
MIN_BINS_FOR_CORRELATION = 5  # two bins always give r = ±1, and a few more give little else
MIN_CANDIDATE_PROBABILITY = 0.05  # the many easy negatives below this would lower any detector's ECE


class Calibration(NamedTuple):
    ece: float | None
    pearson_r: float | None  # between confidence and accuracy, across `bins`
    brier: float | None
    bins: list[dict[str, float]]  # the confidence, accuracy and count of each non-empty bin

    @property
    def metrics(self) -> dict[str, float | None]:
        return {"ece": self.ece, "pearson_r": self.pearson_r, "bin_count": len(self.bins), "brier": self.brier}


def compute_calibration(probabilities: ArrayLike, labels: ArrayLike) -> Calibration:
    """Return the calibration of those `probabilities` that reach MIN_CANDIDATE_PROBABILITY against binary `labels`."""
    probability, label = np.asarray(probabilities, float), np.asarray(labels, float)
    is_candidate = probability >= MIN_CANDIDATE_PROBABILITY
    probability, label = probability[is_candidate], label[is_candidate]
    if not len(probability):
        return Calibration(None, None, None, [])
    bin_numbers = np.minimum(probability * BIN_COUNT, BIN_COUNT - 1).astype(int)
    _, bin_index, counts = np.unique(bin_numbers, return_inverse=True, return_counts=True)
    confidence, accuracy = np.bincount(bin_index, probability) / counts, np.bincount(bin_index, label) / counts
    rows = zip(confidence.tolist(), accuracy.tolist(), counts.tolist(), strict=True)
    return Calibration(
        ece=float(np.average(abs(accuracy - confidence), weights=counts)),
        pearson_r=compute_pearson_r(confidence, accuracy) if len(counts) >= MIN_BINS_FOR_CORRELATION else None,
        brier=float(np.mean((probability - label) ** 2)),
        bins=[dict(zip(("confidence", "accuracy", "count"), row, strict=True)) for row in rows],
    )


def compute_pearson_r(first: NDArray[Any], second: NDArray[Any]) -> float | None:
    """Return Pearson's r of `first` and `second`, or None if either is constant."""
    if len(first) < 2 or not np.ptp(first) or not np.ptp(second):
        return None
    return float(np.corrcoef(first, second)[0, 1])
