"""Array types, and operations on ranges and runs in NumPy arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type FloatArray = NDArray[np.floating[Any]]
type Index = NDArray[np.intp]
type Mask = NDArray[np.bool_]


def compute_group_offsets(groups: NDArray[Any], group_count: int = 0) -> Index:
    """Return the offset of each group in the sorted array `groups`, followed by its length."""
    return np.cumulative_sum(np.bincount(groups, minlength=group_count), include_initial=True)


def expand_ranges(starts: NDArray[np.integer], lengths: NDArray[np.integer]) -> Index:
    """Return the integers of all the ranges that have these `starts` and `lengths`."""
    return np.arange(lengths.sum()) + (starts - lengths.cumsum() + lengths).repeat(lengths)


def enumerate_ranges(starts: NDArray[np.integer], lengths: NDArray[np.integer]) -> tuple[Index, Index]:
    """Return the index of the range of each integer in `expand_ranges`, and those integers."""
    return np.arange(len(starts)).repeat(lengths), expand_ranges(starts, lengths)


def find_run_starts(values: NDArray[Any]) -> Index:
    """Return the offset of each run of equal `values`."""
    starts_run = np.empty(len(values), bool)
    starts_run[:1] = True
    np.not_equal(values[1:], values[:-1], out=starts_run[1:])
    return starts_run.nonzero()[0]


def find_run_maxima(groups: NDArray[Any], values: NDArray[Any]) -> Index:
    """Return the index of the greatest of `values` in each run of equal `groups`: the last one, if several are."""
    starts = find_run_starts(groups)
    if len(starts) == len(groups):
        return starts
    is_maximum = values == np.repeat(np.maximum.reduceat(values, starts), np.diff(starts, append=len(groups)))
    return np.maximum.reduceat(np.arange(len(groups)) * is_maximum, starts)


def find_distinct(values: Index) -> Index:
    """Return the distinct `values` in ascending order, faster than `np.unique` does for integers."""
    ordered = np.sort(values)
    return ordered[find_run_starts(ordered)]
