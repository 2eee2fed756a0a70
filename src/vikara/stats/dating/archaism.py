"""Early features that a late text has far more often than the reference works of its date."""

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import FloatArray, Mask
from vikara.stats.dating.reference import ReferenceCounts

EARLY_QUANTILE, LATE_QUANTILE = 0.25, 0.5  # of the reference works' dates
MIN_EARLY_RATIO = 3  # an early feature's rate in the early works, over that in the late ones
MIN_EXCESS_RATIO = 2
MIN_EXCESS_DEVIATIONS = 2
BANDWIDTH = 300  # years; the standard deviation of the kernel that weights works by their date
MAX_EVIDENCE_WORDS = 10_000  # a longer text is scaled to this length, which is that of a reference work's sample


def find_archaic_features(
    reference: ReferenceCounts, available_works: Mask, rates: FloatArray, words: float, year: float
) -> NDArray[np.intp]:
    """Return the indices of the early features whose `rates`, in a text of `words` words, are too high for `year`.

    `available_works` selects the works to compare with. A text whose `year` is itself early has no archaic features.
    """
    feature_count = len(reference.features)
    years, work_rates = reference.work_years[available_works], reference.work_rates[available_works, :feature_count]
    early_limit, late_limit = np.quantile(years, [EARLY_QUANTILE, LATE_QUANTILE])
    if year <= (early_limit + late_limit) / 2:
        return np.array([], np.intp)
    early_rates, late_rates = work_rates[years <= early_limit].mean(0), work_rates[years >= late_limit].mean(0)
    weights = np.exp(-0.5 * ((years - year) / BANDWIDTH) ** 2)
    size = min(words, MAX_EVIDENCE_WORDS) / 1000
    observed, expected = rates[:feature_count] * size, weights @ work_rates / weights.sum() * size
    is_excess = observed >= np.maximum(
        MIN_EXCESS_RATIO * expected, expected + MIN_EXCESS_DEVIATIONS * np.sqrt(expected + 0.5)
    )
    return np.flatnonzero(is_excess & (early_rates > MIN_EARLY_RATIO * late_rates))
