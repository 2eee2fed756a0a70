"""A negative binomial regression of counts on dates, fitted to all features at once.

Arrays have a row for each text and a column for each feature. A count has the mean
`exposure * exp(intercept of its group + slope * date)` and the variance `mean + dispersion * mean ** 2`.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import digamma

from vikara.core.arrays import FloatArray

type IndexArray = NDArray[np.intp]

# The standard deviation of a normal prior on the slope, in log rate per standard deviation of the dates. It is too
# wide to move an ordinary estimate, and keeps the slope finite where only the earliest texts have the feature.
SLOPE_PRIOR = 10.0
LOG_DISPERSION_BOUNDS = (np.log(1e-6), np.log(1e3))
MIN_LOG_RATE = -40.0  # the intercept of a group whose counts are all 0


class CountModelFit(NamedTuple):
    mean: FloatArray
    dispersion: FloatArray
    slope: FloatArray  # change in log rate per unit of date
    standard_error: FloatArray  # of the slope


def fit_count_model(
    counts: FloatArray,
    exposure: FloatArray,
    groups: IndexArray,
    dates: FloatArray | None = None,
    dispersion: FloatArray | None = None,
) -> CountModelFit:
    """Return the maximum likelihood fit. Without `dates` the slope is 0; a given `dispersion` is held fixed."""
    membership = encode_groups(groups)
    date_scale = 1.0 if dates is None else dates.std()
    x = np.zeros((len(counts), 1)) if dates is None else (dates[:, None] - dates.mean()) / date_scale
    intercept = np.log((membership @ counts + 1e-9) / (membership @ exposure))
    slope: FloatArray = np.zeros(counts.shape[1])
    alpha = np.ones_like(slope) if dispersion is None else dispersion
    for _ in range(20):
        intercept, slope = _fit_coefficients(counts, exposure, membership, x, alpha, intercept, slope)
        mean = exposure * np.exp(membership.T @ intercept + slope * x)
        if dispersion is not None:
            break
        previous_alpha, alpha = alpha, _fit_dispersion(counts, mean)
        if np.allclose(alpha, previous_alpha, rtol=1e-3, atol=1e-5):
            break
    weight = mean / (1 + alpha * mean)
    centred = x - membership.T @ _average_by_group(x, weight, membership)
    information = (weight * centred**2).sum(axis=0) + SLOPE_PRIOR**-2
    return CountModelFit(mean, alpha, slope / date_scale, information**-0.5 / date_scale)


def encode_groups(groups: IndexArray) -> FloatArray:
    """Return a matrix with a row for each distinct value of `groups`, and 1 in the columns of its texts."""
    return (np.unique(groups)[:, None] == groups).astype(float)


def _average_by_group(values: FloatArray, weight: FloatArray, membership: FloatArray) -> FloatArray:
    return membership @ (weight * values) / (membership @ weight)


def _fit_coefficients(
    counts: FloatArray,
    exposure: FloatArray,
    membership: FloatArray,
    x: FloatArray,
    alpha: FloatArray,
    intercept: FloatArray,
    slope: FloatArray,
) -> tuple[FloatArray, FloatArray]:
    """Return the intercepts and slope by Newton's method from the given values, with steps clipped to length 1."""
    is_absent = membership @ counts == 0
    for _ in range(100):
        mean = exposure * np.exp(membership.T @ intercept + slope * x)
        score = (counts - mean) / (1 + alpha * mean)
        curvature = mean * (1 + alpha * counts) / (1 + alpha * mean) ** 2
        centre = _average_by_group(x, curvature, membership)
        centred = x - membership.T @ centre
        slope_step = ((score * centred).sum(axis=0) - slope / SLOPE_PRIOR**2) / (
            (curvature * centred**2).sum(axis=0) + SLOPE_PRIOR**-2
        )
        intercept_step = np.where(is_absent, 0, membership @ score / (membership @ curvature) - slope_step * centre)
        step_length = np.maximum(np.abs(intercept_step).max(axis=0), np.abs(slope_step))
        slope = slope + slope_step / np.maximum(step_length, 1)
        intercept = np.where(is_absent, MIN_LOG_RATE, intercept + intercept_step / np.maximum(step_length, 1))
        if (step_length < 1e-6).all():
            break
    return intercept, slope


def _fit_dispersion(counts: FloatArray, mean: FloatArray) -> FloatArray:
    """Return the dispersion at which the likelihood's derivative is 0, by bisection."""
    low, high = (np.full(counts.shape[1], bound) for bound in LOG_DISPERSION_BOUNDS)
    for _ in range(16):
        middle = (low + high) / 2
        size = np.exp(-middle)
        terms = digamma(counts + size) - digamma(size) - np.log1p(mean / size) + (mean - counts) / (size + mean)
        is_too_low = terms.sum(axis=0) < 0
        low, high = np.where(is_too_low, middle, low), np.where(is_too_low, high, middle)
    return np.exp((low + high) / 2)
