"""Find the features whose rate turns back, so that neither `rising` nor `falling` describes them."""

import warnings

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.genmod.families import NegativeBinomial
from statsmodels.genmod.generalized_linear_model import GLM

from vikara.core.arrays import FloatArray
from vikara.stats.trends import iter_testable_blocks

BIN_COUNT = 5  # equal divisions of the range of dates
MIN_RETURN = 1 / 3  # the smaller arm of the curve, as a fraction of the larger
SIGNIFICANCE_LEVEL = 0.01
MIN_DISPERSION = 0.01


def classify_shapes(counts: pd.DataFrame, words: pd.Series, dates: pd.Series, dispersion: pd.Series) -> pd.Series:
    """Return "u_shaped", "peaked" or "" for each feature of `counts`, given its `dispersion` in the count model."""
    shapes = pd.Series("", counts.columns)
    for texts, features, y, size in iter_testable_blocks(counts, words, dates):
        x = dates[texts].to_numpy(float)
        x = (x - x.min()) / np.ptp(x)
        bins = np.minimum(x * BIN_COUNT // 1, BIN_COUNT - 1)
        bin_rates = pd.DataFrame(y / size, columns=features).groupby(bins).mean()
        for index, feature in enumerate(features):
            for shape, sign in (("u_shaped", 1), ("peaked", -1)):
                if _has_trough(sign * bin_rates[feature].to_numpy()):
                    end_slopes = _test_end_slopes(y[:, index], size[:, index], x, dispersion[feature])
                    if end_slopes == (-sign, sign):
                        shapes[feature] = shape
    return shapes


def _has_trough(values: FloatArray) -> bool:
    """Return whether both ends of `values` lie above its minimum, the lower by MIN_RETURN of the higher."""
    smaller_arm, larger_arm = np.sort(values[[0, -1]] - values.min())
    return bool(smaller_arm > MIN_RETURN * larger_arm)


def _test_end_slopes(counts: FloatArray, exposure: FloatArray, x: FloatArray, dispersion: float) -> tuple[int, ...]:
    """Return the sign of the slope of a log-quadratic fit at `x` = 0 and at 1, or 0 where it is not significant."""
    family = NegativeBinomial(alpha=max(dispersion, MIN_DISPERSION))
    with warnings.catch_warnings(action="ignore"):  # a fit that does not converge has huge standard errors
        fit = GLM(counts, np.vander(x, 3), family, exposure=exposure).fit(scale="X2")
        t_values = fit.t_test(np.array([[0, 1, 0], [2, 1, 0]])).tvalue
    is_significant = abs(t_values) > stats.t.isf(SIGNIFICANCE_LEVEL / 2, fit.df_resid)
    return tuple(np.where(is_significant, np.sign(t_values), 0).astype(int).tolist())
