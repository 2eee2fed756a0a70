"""A linear scale for the oldest texts, from the odds of older against newer variant forms.

The kernel model only interpolates, so it can't order texts that are as old as its oldest works, or older. The odds of
a form against its rival do not depend on how often a genre needs the slot, and they keep rising beyond those works.
"""

from typing import NamedTuple

import numpy as np

from vikara.core.arrays import FloatArray, Mask
from vikara.stats.dating.reference import ReferenceCounts

# Quantiles of the reference works' dates.
OLDEST_QUANTILE, LATE_QUANTILE = 0.07, 0.5  # the works whose rates decide which variants are the older ones
FIT_QUANTILE = 0.21  # the line is fitted to the works up to this one
BLEND_QUANTILES = (0.05, 0.11)  # the line's weight falls from 1 to 0 between these

MIN_ODDS_RATIO = 5  # between the oldest and the late works, for a group of variants to be used
MEAN_RATE_SMOOTHING = 0.01
RATE_SMOOTHING = 0.25  # per 1,000 words


class VariantScale(NamedTuple):
    older: FloatArray  # a row for each feature and a column for each group; 1 where it is an older variant
    newer: FloatArray
    slope: float  # years per unit of the summed log odds
    intercept: float
    blend_years: FloatArray

    def compute_log_odds(self, rates: FloatArray) -> FloatArray:
        """Return the sum over the groups of log(older / newer), for each row of `rates` per 1,000 words."""
        rates = rates[:, : len(self.older)]
        return np.log((rates @ self.older + RATE_SMOOTHING) / (rates @ self.newer + RATE_SMOOTHING)).sum(axis=1)

    def refine_years(self, years: FloatArray, rates: FloatArray) -> FloatArray:
        """Return the kernel model's `years`, with the earliest ones replaced by the line's estimate from `rates`."""
        line_years = self.intercept + self.slope * self.compute_log_odds(rates)
        # The kernel draws a text that is far older than the reference towards the middle, so both decide the weight.
        weight = np.interp((years + line_years) / 2, self.blend_years, [1, 0])
        return (1 - weight) * years + weight * line_years


def fit_variant_scale(reference: ReferenceCounts, training_chunks: Mask, columns: Mask) -> VariantScale | None:
    """Return the scale fitted to `training_chunks` on the groups within `columns`; None if the odds show no decline."""
    work_index, feature_count = reference.work_index[training_chunks], len(reference.features)
    years, work_years = reference.work_years[work_index], reference.work_years[np.unique(work_index)]
    rates = 1000.0 * reference.counts[training_chunks, :feature_count] / reference.words[training_chunks, None]
    oldest_limit, late_limit, fit_limit = np.quantile(work_years, [OLDEST_QUANTILE, LATE_QUANTILE, FIT_QUANTILE])
    oldest_rates, late_rates = (rates[rows].mean(axis=0) for rows in (years <= oldest_limit, years >= late_limit))
    decline = np.log((oldest_rates + MEAN_RATE_SMOOTHING) / (late_rates + MEAN_RATE_SMOOTHING))
    groups = [g for g in reference.variant_groups if columns[g].all() and np.ptp(decline[g]) > np.log(MIN_ODDS_RATIO)]
    older, newer = np.zeros((2, feature_count, len(groups)))
    for index, group in enumerate(groups):
        is_older = decline[group] > (decline[group].min() + decline[group].max()) / 2
        older[group, index], newer[group, index] = is_older, ~is_older
    scale = VariantScale(older, newer, 0, 0, np.quantile(work_years, BLEND_QUANTILES))
    log_odds, years = scale.compute_log_odds(rates[years <= fit_limit]), years[years <= fit_limit]
    if (log_odds - log_odds.mean()) @ (years - years.mean()) >= 0:
        return None
    slope = -years.std() / log_odds.std()  # the reduced major axis; noise in the odds would flatten a regression
    return scale._replace(slope=slope, intercept=years.mean() - slope * log_odds.mean())
