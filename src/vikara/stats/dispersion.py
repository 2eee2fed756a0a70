"""How evenly a feature is distributed over equal slices of a text."""

import numpy as np

from vikara.core.arrays import FloatArray

SLICE_COUNT = 10
MIN_HIT_COUNT = 10


def compute_dispersion(counts: FloatArray, sizes: FloatArray) -> FloatArray:
    """Return the deviation of proportions of `counts` (slices × features): 0 if even, 0.9 if one slice has all."""
    total = counts.sum(axis=0)
    deviation = np.abs(counts / np.maximum(total, 1) - (sizes / (sizes.sum() or 1))[:, None]).sum(axis=0) / 2
    return np.where(total >= MIN_HIT_COUNT, deviation, np.nan)


def compute_clumping(counts: FloatArray, sizes: FloatArray) -> FloatArray:
    """Return Pearson's χ² of `counts` (slices × features) over its degrees of freedom, and at least 1."""
    counts, sizes = counts[sizes > 0], sizes[sizes > 0]
    expected = np.outer(sizes / (sizes.sum() or 1), counts.sum(axis=0))
    chi_square = ((counts - expected) ** 2 / np.where(expected > 0, expected, 1)).sum(axis=0)
    return np.maximum(chi_square / max(len(sizes) - 1, 1), 1)
