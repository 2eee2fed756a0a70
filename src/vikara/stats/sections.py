"""Divide a text into sections. Sections are given by their bounds: the first token of each, then the last stop."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from vikara.text.divisions import count_division_levels, get_divisions
from vikara.text.document import Text

UNIT_LENGTH = 500  # tokens in a window; a division is split if it has half as many again
MIN_UNIT_LENGTH = 50
MIN_UNIT_COUNT = 10


def merge_short_sections(bounds: NDArray[np.intp], offsets: NDArray[np.floating], min_size: float) -> NDArray[np.intp]:
    """Return the subset of the token `bounds` that leaves no section below `min_size`, unless the whole is.

    `offsets` is the cumulative size before each token and after the last. A short section joins the next one.
    """
    kept = [bounds[0]]
    for bound in bounds[1:-1]:
        if min(offsets[bound] - offsets[kept[-1]], offsets[bounds[-1]] - offsets[bound]) >= min_size:
            kept.append(bound)
    return np.array([*kept, bounds[-1]])


def split_section(start: int, stop: int, offsets: NDArray[np.floating], size: float) -> NDArray[np.intp]:
    """Return the token bounds that divide `start:stop` into equal parts of about `size`; `offsets` is as above."""
    part_count = max(round((offsets[stop] - offsets[start]) / size), 1)
    targets = np.linspace(offsets[start], offsets[stop], part_count + 1)[1:-1]
    return np.unique(np.r_[start, np.searchsorted(offsets, targets), stop])


def find_run_bounds(values: NDArray[np.integer]) -> NDArray[np.intp]:
    """Return the index at which each run of equal `values` starts, followed by their number."""
    return np.r_[0, np.flatnonzero(np.diff(values)) + 1, len(values)]


def assign_sampling_units(text: Text, token_mask: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Return a sampling unit for each token in `token_mask`, and -1 for the others.

    The units are the deepest divisions of `text`, such as hymns. Short ones are joined and long ones are split, so
    that there are about MIN_UNIT_COUNT or more. A text without divisions is split into windows.
    """
    token_count, level_count = int(token_mask.sum()), count_division_levels(text)
    divisions = get_divisions(text, level_count) if level_count else None
    bounds = find_run_bounds(divisions.indices[token_mask] if divisions else np.zeros(token_count, int))
    offsets, length = np.arange(token_count + 1.0), min(UNIT_LENGTH, max(token_count / MIN_UNIT_COUNT, 1))
    bounds = merge_short_sections(bounds, offsets, min(MIN_UNIT_LENGTH, length / 2))
    bounds = np.unique(np.concatenate([split_section(a, b, offsets, length) for a, b in pairwise(bounds)]))
    units = np.full(len(text), -1)
    units[token_mask] = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
    return units
