"""How a detector's score relates to the true number of instances: fitted on annotated works, then inverted."""

from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.inference.model_config import CountCalibration, FeatureMetrics

Z_95 = 1.96
PRIOR_INSTANCES = 10  # a rare feature's gain is shrunk towards 1 as if by this many perfect detections
EM_ITERATIONS = 200
SPREADS = np.geomspace(0.01, 2, 60)  # the grid on which `spread` is searched
DEGREES_OF_FREEDOM = 4  # of the t distribution of the residuals, since a few works are outliers
TAIL_FACTOR = 2.776 / Z_95  # that distribution's 95% bound, relative to the normal one
MAX_INSTANCES_PER_DETECTION = 3


class WorkObservations(NamedTuple):
    """The observations of one feature, with an entry for each work."""

    score: NDArray[np.float64]
    instances: NDArray[np.float64]
    words: NDArray[np.float64]
    squared_error: float  # summed over all candidates and misses


def fit_count_calibration(works: WorkObservations) -> CountCalibration:
    """Fit a Poisson regression of score on instances and words by EM, then the spread that explains the residuals."""
    gain, false_alarms = 1.0, (works.score.sum() + 1) / works.words.sum() / 10
    for _ in range(EM_ITERATIONS):
        ratio = works.score / np.maximum(gain * works.instances + false_alarms * works.words, 1e-12)
        gain = (gain * (works.instances @ ratio) + PRIOR_INSTANCES) / (works.instances.sum() + PRIOR_INSTANCES)
        false_alarms *= works.words @ ratio / works.words.sum()
    noise = (works.squared_error + 1) / (works.score.sum() + 1)
    expected = gain * works.instances + false_alarms * works.words
    scale = np.maximum(works.score, expected)
    variance = noise * (scale + 1) + (SPREADS[:, None] * scale) ** 2
    standardized = (works.score - expected) ** 2 / variance
    deviance = np.log(variance) + (DEGREES_OF_FREEDOM + 1) * np.log1p(standardized / DEGREES_OF_FREEDOM)
    spread = SPREADS[deviance.sum(axis=1).argmin()]
    gain_variance = noise / (works.score.sum() + 1)
    return CountCalibration(
        gain=round(gain, 4),
        false_alarms=round(false_alarms, 8),
        noise=round(noise * TAIL_FACTOR**2, 4),
        spread=round(TAIL_FACTOR * np.sqrt(spread**2 + gain_variance), 4),
    )


def select_calibration(metrics: FeatureMetrics, overlap_share: float) -> CountCalibration:
    """Return the calibration for a score of which `overlap_share` lies in the model's training text.

    The interval keeps the width that it has for unseen text.
    """
    unseen, seen = metrics.correction, metrics.familiar
    if seen is None or not overlap_share:
        return unseen
    gain = 1 / ((1 - overlap_share) / unseen.gain + overlap_share / seen.gain)
    false_alarms = (1 - overlap_share) * unseen.false_alarms + overlap_share * seen.false_alarms
    return CountCalibration(gain=gain, false_alarms=false_alarms, noise=unseen.noise, spread=unseen.spread)


def estimate_count(
    score: float, word_count: float, calibration: CountCalibration, is_sampled: bool = False
) -> tuple[float, float, float]:
    """Return the number of instances behind `score`, and its 95% bounds."""
    background = calibration.false_alarms * word_count
    noise = calibration.noise + is_sampled
    min_deviation = max(Z_95 * noise, 1 / Z_95)  # errors are whole, so even the best detector may be off by one
    deviation = sqrt(noise * max(score, background) + (calibration.spread * score) ** 2 + min_deviation**2)
    estimate, low, high = ((score - background + z * deviation) / calibration.gain for z in (0, -Z_95, Z_95))
    return max(estimate, 0), max(low, 0), max(high, Z_95 * deviation / calibration.gain)


def limit_estimate(estimate: Any, low: Any, high: Any, detection_count: Any) -> tuple[Any, Any, Any]:
    """Limit an estimate to what its detections support, for numbers or for arrays.

    Many improbable candidates can sum to an estimate that no passage bears out. They may raise the upper bound, but
    the estimate and the lower bound are at most MAX_INSTANCES_PER_DETECTION × `detection_count`.
    """
    limit = MAX_INSTANCES_PER_DETECTION * detection_count
    return np.minimum(estimate, limit), np.minimum(low, limit), high
