"""The count model's test for a trend: a rank score test, with its p-value from permutations of the dates.

Wald and likelihood-ratio tests depend on the negative binomial's tail, which twenty texts cannot validate. This test
fits only the null model, so a feature that disappears is no special case. It scores each count by its percentile in
that model, which bounds the influence of an outlier.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import betainc, perm

from vikara.core.arrays import FloatArray
from vikara.stats.count_model import IndexArray, encode_groups, fit_count_model

BATCH_SIZE = 250  # permutations scored at a time; few enough for the processor's cache


class RankResiduals(NamedTuple):
    """Residuals of the null model, by text and feature. They do not depend on the dates."""

    residual: FloatArray
    weight: FloatArray  # the text's Fisher information about the log rate
    groups: IndexArray
    min_tail_probability: FloatArray  # by feature


def compute_rank_residuals(
    counts: FloatArray, exposure: FloatArray, groups: IndexArray, dispersion: FloatArray | None = None
) -> RankResiduals:
    """Return the residuals of `counts` in a model with an intercept for each of `groups` and no slope."""
    mean, alpha, *_ = fit_count_model(counts, exposure, groups, dispersion=dispersion)
    weight = mean / (1 + alpha * mean)
    # Ties at 0 reduce the variance of a rare feature's percentiles, as they do for ranks in Wilcoxon's test.
    tie_correction = np.sqrt(-np.expm1(-3 * np.log1p(alpha * mean) / alpha))
    residual = np.sqrt(weight) * (compute_percentiles(counts, mean, alpha) - 0.5) / tie_correction
    # Permuting dates among the texts with a count of 0 changes the score slightly, but is no evidence of a trend.
    arrangement_count = perm(len(counts), np.clip((counts >= 0.5).sum(axis=0), 1, min(len(counts), 10)))
    return RankResiduals(residual, weight, groups, 1 / arrangement_count)


def compute_percentiles(counts: FloatArray, mean: FloatArray, dispersion: FloatArray) -> FloatArray:
    """Return P(X < count) + P(X = count) / 2 for a negative binomial X, interpolated for fractional `counts`."""
    whole, fraction = np.divmod(counts, 1)
    size, probability = 1 / dispersion, 1 / (1 + dispersion * mean)
    cdf_below = np.where(whole > 0, betainc(size, np.maximum(whole, 1), probability), 0)
    cdf, cdf_above = betainc(size, whole + 1, probability), betainc(size, whole + 2, probability)
    return (cdf + (1 - fraction) * cdf_below + fraction * cdf_above) / 2


def sample_permutations(groups: IndexArray, permutation_count: int, rng: np.random.Generator) -> IndexArray:
    """Return `permutation_count` rows of text indices, each permuted within `groups`."""
    permutations = np.tile(np.arange(len(groups)), (permutation_count, 1))
    for is_member in encode_groups(groups).astype(bool):
        permutations[:, is_member] = rng.permuted(permutations[:, is_member], axis=1)
    return permutations


def compute_scores(residuals: RankResiduals, date_rows: FloatArray) -> FloatArray:
    """Return the studentized score for each row of `date_rows` and each feature; positive if the feature rises."""
    date_rows = (date_rows - date_rows.mean()) / (date_rows.std() or 1)
    score, variance = date_rows @ residuals.residual, date_rows**2 @ residuals.weight
    for is_member in encode_groups(residuals.groups).astype(bool):
        total_weight = residuals.weight[is_member].sum(axis=0)
        centre = date_rows[:, is_member] @ (residuals.weight[is_member] / total_weight)
        score -= centre * residuals.residual[is_member].sum(axis=0)
        variance -= centre**2 * total_weight
    return score / np.sqrt(np.maximum(variance, 1e-9))


def run_permutation_test(
    residuals: RankResiduals, dates: FloatArray, permutations: IndexArray
) -> tuple[FloatArray, FloatArray]:
    """Return each feature's sign (1 for rising) and its p-value, twice the smaller tail over `permutations`."""
    observed = compute_scores(residuals, dates[None])[0]
    upper_count, lower_count = np.ones_like(observed), np.ones_like(observed)
    for start in range(0, len(permutations), BATCH_SIZE):
        permuted = compute_scores(residuals, dates[permutations[start : start + BATCH_SIZE]])
        upper_count += (permuted >= observed - 1e-7).sum(axis=0)
        lower_count += (permuted <= observed + 1e-7).sum(axis=0)
    tail = np.maximum(np.minimum(upper_count, lower_count) / (len(permutations) + 1), residuals.min_tail_probability)
    return np.sign(lower_count - upper_count), np.minimum(1, 2 * tail)
