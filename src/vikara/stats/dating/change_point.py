"""The test for a break in the estimated date along a text."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vikara.core.arrays import FloatArray
from vikara.stats.dating.intervals import IntervalTable
from vikara.stats.dating.reference import CHUNK_LENGTH

SIGNIFICANCE_LEVEL = 0.05
# The variance of the drift within a work, in units of one chunk's variance. It does not shrink with length, so a
# small shift in a long text is no break.
DRIFT_VARIANCE = 0.5


class Split(NamedTuple):
    position: int  # the index of the first section after the split
    year_before: float
    year_after: float
    statistic: float


def find_best_split(years: FloatArray, words: FloatArray, intervals: IntervalTable) -> Split:
    """Return the least-squares split of two or more sections, given their estimated `years` and their `words`.

    The statistic is the difference between the two means, over a standard error that is proportional to the width of
    the `intervals` at those dates.
    """
    sizes = words / CHUNK_LENGTH
    size_before, sum_before = np.cumsum(sizes)[:-1], np.cumsum(sizes * years)[:-1]
    size_after = sizes.sum() - size_before
    before, after = sum_before / size_before, (sizes @ years - sum_before) / size_after
    variance = 1 / size_before + 1 / size_after
    best = int(np.argmax((after - before) ** 2 / variance))
    low, high = intervals.get_bounds([before[best], after[best]], CHUNK_LENGTH)
    statistic = abs(after[best] - before[best]) / (high - low).mean() / np.sqrt(variance[best] + DRIFT_VARIANCE)
    return Split(best + 1, float(before[best]), float(after[best]), float(statistic))


def compute_split_p_value(split: Split, null_statistics: Sequence[float]) -> float:
    """Return the share of undivided works, with their `null_statistics`, whose best split is as strong as `split`."""
    return (1 + sum(statistic >= split.statistic for statistic in null_statistics)) / (1 + len(null_statistics))
