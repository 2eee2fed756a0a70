"""Which features rise or fall with date, and whether each trend is robust.

A table of counts has a row for each dated text and a column for each feature, with NaN where it can't be measured.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

from vikara.core.arrays import FloatArray
from vikara.stats.count_model import fit_count_model
from vikara.stats.multiple_testing import compute_q_values
from vikara.stats.permutation import compute_rank_residuals, run_permutation_test, sample_permutations

MIN_TEXT_COUNT = 5
MIN_HIT_COUNT = 5
ROBUSTNESS_PERMUTATION_COUNT = 1999
YEARS_PER_CENTURY = 100


class CountBlock(NamedTuple):
    """Features that are measured in the same texts."""

    texts: pd.Index
    features: pd.Index
    counts: FloatArray
    exposure: FloatArray


def iter_testable_blocks(
    counts: pd.DataFrame, exposure: pd.DataFrame | pd.Series, dates: pd.Series
) -> Iterator[CountBlock]:
    """Yield blocks of `counts`, omitting each feature with too few hits, too few texts or only one date."""
    values, sizes = counts.to_numpy(float), np.broadcast_to(pd.DataFrame(exposure).to_numpy(float), counts.shape)
    is_measured = ~np.isnan(values) & (sizes > 0)
    is_frequent = np.where(is_measured, values, 0).sum(axis=0) >= MIN_HIT_COUNT
    for rows in np.unique(is_measured[:, is_frequent], axis=1).T:
        columns = is_frequent & (rows == is_measured.T).all(axis=1)
        if rows.sum() >= MIN_TEXT_COUNT and dates[rows].nunique() > 1:
            cells = np.ix_(rows, columns)
            yield CountBlock(counts.index[rows], counts.columns[columns], values[cells], sizes[cells])


def estimate_date_effects(
    counts: pd.DataFrame,
    exposure: pd.DataFrame | pd.Series,
    dates: pd.Series,
    level: float,
    rng: np.random.Generator,
    genres: pd.Series | None = None,
) -> pd.DataFrame:
    """Return each feature's slope per century, its 95% interval and its test, within `genres` if they are given."""
    columns = ["slope", "slope_low", "slope_high", "fitted_date", "fitted_rate", "overdispersion", "sign", "p"]
    effects = pd.DataFrame(np.nan, counts.columns, columns)
    # Enough permutations for a single trend to pass the false discovery rate `level`.
    permutation_count = int(np.clip(6 * counts.shape[1] / level, 9999, 199_999))
    for texts, features, y, size in iter_testable_blocks(counts, exposure, dates):
        x = dates[texts].to_numpy(float) / YEARS_PER_CENTURY
        groups = np.zeros(len(x), np.intp) if genres is None else pd.factorize(genres[texts], use_na_sentinel=False)[0]
        degrees_of_freedom = len(texts) - len(set(groups)) - 1
        if degrees_of_freedom < 1 or len(set(zip(groups, x, strict=True))) == len(set(groups)):
            continue  # no genre has two dates
        model = fit_count_model(y, size, groups, x)
        critical_value = stats.t.ppf(0.975, degrees_of_freedom) * np.sqrt(len(texts) / degrees_of_freedom)
        margin = critical_value * model.standard_error
        permutations = sample_permutations(groups, permutation_count, rng)
        sign, p = run_permutation_test(compute_rank_residuals(y, size, groups), x, permutations)
        slope = [model.slope, model.slope - margin, model.slope + margin]
        fitted_point = [np.full(len(features), x[0] * YEARS_PER_CENTURY), 1000 * model.mean[0] / size[0]]
        effects.loc[features] = np.column_stack([*slope, *fitted_point, model.dispersion, sign, p])
    return effects.assign(q=compute_q_values(effects.p))


def find_trends(
    counts: pd.DataFrame, words: pd.Series, dates: pd.Series, level: float, rng: np.random.Generator
) -> pd.DataFrame:
    """Return the date effects, with a `direction` where `q` is at most `level` and the slope's interval agrees."""
    effects = estimate_date_effects(counts, words, dates, level, rng)
    has_trend = (effects.q <= level) & check_interval_sign(effects, effects.sign)
    effects.insert(0, "direction", np.where(has_trend, np.where(effects.sign > 0, "rising", "falling"), "none"))
    return effects


def check_interval_sign(effects: pd.DataFrame, signs: pd.Series) -> pd.Series:
    """Return whether the whole interval of each slope in `effects` has the sign in `signs`."""
    return (signs * effects.slope_low > 0) & (signs * effects.slope_high > 0)


def run_drop_one_tests(
    counts: pd.DataFrame, words: pd.Series, dates: pd.Series, signs: pd.Series, rng: np.random.Generator
) -> pd.DataFrame:
    """Return each feature's highest p-value without one text (1 if its sign differs from `signs`), and that text."""
    worst = pd.DataFrame({"drop_one_p": np.nan, "drop_one_text": None}, counts.columns)
    for texts, features, y, size in iter_testable_blocks(counts, words, dates):
        x, groups = dates[texts].to_numpy(float), np.zeros(len(texts), np.intp)
        dispersion = fit_count_model(y, size, groups).dispersion
        permutations = sample_permutations(groups[1:], ROBUSTNESS_PERMUTATION_COUNT, rng)
        p_values = np.empty(y.shape)
        for index, keep in enumerate(~np.eye(len(texts), dtype=bool)):
            residuals = compute_rank_residuals(y[keep], size[keep], groups[keep], dispersion)
            sign, p = run_permutation_test(residuals, x[keep], permutations)
            p_values[index] = np.where(sign == signs[features], p, 1)
        worst.loc[features, "drop_one_p"] = p_values.max(axis=0)
        worst.loc[features, "drop_one_text"] = texts[p_values.argmax(axis=0)]
    return worst


def compute_date_support(
    counts: pd.DataFrame,
    words: pd.Series,
    ranges: pd.DataFrame,
    signs: pd.Series,
    level: float,
    draw_count: int,
    rng: np.random.Generator,
) -> pd.Series:
    """Return the share of `draw_count` uniform draws of dates from `ranges` under which each trend passes `level`."""
    support = pd.Series(np.nan, counts.columns)
    for texts, features, y, size in iter_testable_blocks(counts, words, (ranges.earliest + ranges.latest) / 2):
        groups = np.zeros(len(texts), np.intp)
        residuals = compute_rank_residuals(y, size, groups)
        permutations = sample_permutations(groups, ROBUSTNESS_PERMUTATION_COUNT, rng)
        expected_signs = signs[features].to_numpy()
        date_rows = rng.uniform(ranges.earliest[texts], ranges.latest[texts], (draw_count, len(texts)))
        results = (run_permutation_test(residuals, dates, permutations) for dates in date_rows)
        support[features] = np.mean([(sign == expected_signs) & (p <= level) for sign, p in results], axis=0)
    return support
