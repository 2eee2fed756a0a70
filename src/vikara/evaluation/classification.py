"""Precision, recall and F1. Every score in the package comes from ConfusionCounts."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from vikara.inference.model_config import FeatureScore

MIN_SUPPORT = 30  # a feature with fewer gold cases is excluded from macro averages


class ConfusionCounts(NamedTuple):
    """The number of gold cases, of predictions, and of predictions that are gold cases."""

    true: int
    predicted: int
    correct: int

    @classmethod
    def from_masks(cls, true: NDArray[np.bool_], predicted: NDArray[np.bool_]) -> Self:
        return cls(int(true.sum()), int(predicted.sum()), int((true & predicted).sum()))

    @property
    def precision(self) -> float | None:
        return self.correct / self.predicted if self.predicted else None

    @property
    def recall(self) -> float | None:
        return self.correct / self.true if self.true else None

    @property
    def f1(self) -> float | None:
        return float(compute_f1(*self)) if self.true + self.predicted else None

    def to_feature_score(self) -> FeatureScore:
        """Return the rounded scores that `model.json` stores."""
        precision, recall, f1 = (value and round(value, 4) for value in (self.precision, self.recall, self.f1))
        return FeatureScore(n=self.true, precision=precision, recall=recall, f1=f1)


def compute_f1(true: Any, predicted: Any, correct: Any) -> Any:
    """Return F1 for counts or for arrays of counts, with 0 where there is neither a gold case nor a prediction."""
    return 2 * correct / np.maximum(true + predicted, 1)


def count_by_feature(
    true: NDArray[Any], predicted: NDArray[Any], correct: NDArray[Any], feature_count: int
) -> list[ConfusionCounts]:
    """Return the counts of each of `feature_count` features, from three arrays with a feature index for each case."""
    columns = [np.bincount(features, minlength=feature_count).tolist() for features in (true, predicted, correct)]
    return list(map(ConfusionCounts, *columns, strict=True))


def sum_counts(counts: Iterable[ConfusionCounts]) -> ConfusionCounts:
    return ConfusionCounts(*map(sum, zip(ConfusionCounts(0, 0, 0), *counts, strict=True)))


def compute_macro_average(
    counts: Sequence[ConfusionCounts], measure: str = "f1", support: int = MIN_SUPPORT
) -> float | None:
    """Return the mean of `measure` over the `counts` with at least `support` gold cases. A missing value adds 0."""
    values = [getattr(entry, measure) or 0 for entry in counts if entry.true >= support]
    return fmean(values) if values else None
