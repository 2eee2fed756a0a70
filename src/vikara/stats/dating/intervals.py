"""90% intervals from the errors on held-out works, by estimated date and by length."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import FloatArray, Mask
from vikara.stats.dating.reference import CHUNK_LENGTH

COVERAGE = 0.9
BANDWIDTH = 350  # years; the standard deviation of the kernel that weights errors by their estimate
GRID_STEP = 100
MIN_OFFSET = 50  # years between an estimate and each bound


class HeldOutEstimates(NamedTuple):
    """Estimates for passages of one length, each from a model that was fitted without the passage's family."""

    words: float  # the mean length
    years: FloatArray
    true_years: FloatArray
    work_index: NDArray[np.integer]

    @property
    def weights(self) -> FloatArray:
        """Weights that sum to 1 within each work."""
        return 1 / np.bincount(self.work_index)[self.work_index]

    def select_works(self, keep: Mask) -> HeldOutEstimates:
        """Return the estimates of the works for which `keep` is true."""
        rows = keep[self.work_index]
        return HeldOutEstimates(self.words, self.years[rows], self.true_years[rows], self.work_index[rows])


class IntervalTable(NamedTuple):
    """A bound is the estimate plus its offset (interpolated at the estimate) times a factor (at the length)."""

    years: list[float]
    low_offsets: list[float]
    high_offsets: list[float]
    lengths: list[float]
    factors: list[float]

    def get_bounds(self, years: Any, words: float) -> tuple[FloatArray, FloatArray]:
        """Return the lower and upper bounds for the estimates `years` of texts with `words` words."""
        factor = np.interp(np.log(words), np.log(self.lengths), self.factors)
        low, high = (np.interp(years, self.years, offsets) for offsets in (self.low_offsets, self.high_offsets))
        return years + factor * low, years + factor * high


def fit_intervals(estimates: Sequence[HeldOutEstimates]) -> IntervalTable:
    """Return the table under which COVERAGE of the `estimates` of each length are covered. Lengths are ascending."""
    base = min(estimates, key=lambda held_out: abs(held_out.words - CHUNK_LENGTH))
    grid, errors = np.arange(base.years.min(), base.years.max() + GRID_STEP, GRID_STEP), base.true_years - base.years
    tails = [(1 - COVERAGE) / 2, (1 + COVERAGE) / 2]
    kernels = np.exp(-0.5 * ((grid[:, None] - base.years) / BANDWIDTH) ** 2)
    low, high = np.array([compute_weighted_quantile(errors, tails, kernel * base.weights) for kernel in kernels]).T
    low, high = np.minimum(low, -MIN_OFFSET), np.maximum(high, MIN_OFFSET)
    factors = []
    for held_out in estimates:
        errors = held_out.true_years - held_out.years
        scores = errors / np.where(errors < 0, *(np.interp(held_out.years, grid, offsets) for offsets in (low, high)))
        # The finite-sample correction of conformal prediction, with works as the independent units.
        quantile = min(COVERAGE * (1 + 1 / float(held_out.weights.sum())), 1.0)
        factors.append(compute_weighted_quantile(scores, quantile, held_out.weights))
    monotonic_factors = np.maximum.accumulate(factors[::-1])[::-1]  # a shorter text never has a narrower interval
    lengths = [held_out.words for held_out in estimates]
    return IntervalTable(grid.tolist(), low.tolist(), high.tolist(), lengths, monotonic_factors.tolist())


def compute_weighted_quantile(values: FloatArray, quantile: float | list[float], weights: FloatArray) -> Any:
    return np.quantile(values, quantile, weights=weights, method="inverted_cdf")
