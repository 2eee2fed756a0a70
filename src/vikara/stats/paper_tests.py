"""The statistics of the paper's sections 3.6 and 4.3, which take every text as equally precise.

Tables of rates have a row for each text, in order of date, and a column for each feature.
"""

import numpy as np
import pandas as pd
from scipy import stats

from vikara.core.arrays import FloatArray

SIGNIFICANCE_LEVEL = 0.05
END_TEXT_COUNT = 5  # section 4.3 compares the last five texts with the first five
COLUMNS = ["paper_direction", "ols_slope", "ols_r2", "ols_p", "spearman_rho", "spearman_p"]
COLUMNS += ["cohen_d_periods", "cohen_d_ends", "anova_f", "anova_p"]


def run_paper_tests(rates: pd.DataFrame, periods: pd.Series) -> pd.DataFrame:
    """Return COLUMNS for each feature of `rates`. `periods` is an ordered categorical by text."""
    rows = [_test_feature(rates[feature].to_numpy(float), periods[rates.index].array) for feature in rates]
    return pd.DataFrame(rows, rates.columns, COLUMNS)


def _test_feature(rates: FloatArray, periods: pd.Categorical) -> dict[str, float | str]:
    position = np.flatnonzero(~np.isnan(rates))
    values = rates[position]
    if len(values) < 3 or np.ptp(values) == 0:
        return {"paper_direction": "none"}
    regression, correlation = stats.linregress(position, values), stats.spearmanr(position, values)
    signs_agree = regression.slope * correlation.statistic > 0
    is_significant = signs_agree and max(regression.pvalue, correlation.pvalue) < SIGNIFICANCE_LEVEL
    by_period = [values[periods.codes[position] == code] for code in range(len(periods.categories))]
    f, p = run_anova(by_period)
    return {
        "paper_direction": ("rising" if regression.slope > 0 else "falling") if is_significant else "none",
        "ols_slope": regression.slope,
        "ols_r2": regression.rvalue**2,
        "ols_p": regression.pvalue,
        "spearman_rho": correlation.statistic,
        "spearman_p": correlation.pvalue,
        "cohen_d_periods": compute_cohen_d(by_period[0], by_period[-1]) if len(by_period) > 1 else np.nan,
        "cohen_d_ends": compute_cohen_d(values[:END_TEXT_COUNT], values[-END_TEXT_COUNT:])
        if len(values) >= 2 * END_TEXT_COUNT
        else np.nan,
        "anova_f": f,
        "anova_p": p,
    }


def compute_cohen_d(early: FloatArray, late: FloatArray) -> float:
    """Return the mean of `late` minus the mean of `early`, in pooled standard deviations."""
    if not len(early) or not len(late) or np.ptp(early) == np.ptp(late) == 0:
        return np.nan
    sum_of_squares = len(early) * early.var() + len(late) * late.var()
    return float((late.mean() - early.mean()) / np.sqrt(sum_of_squares / (len(early) + len(late) - 2)))


def run_anova(groups: list[FloatArray]) -> tuple[float, float]:
    """Return the one-way F and p, or NaN without two non-empty `groups` and some variance within them."""
    groups = [group for group in groups if len(group)]
    if len(groups) < 2 or not any(np.ptp(group) for group in groups):
        return np.nan, np.nan
    f, p = stats.f_oneway(*groups)
    return float(f), float(p)
