"""The estimated number of true matches of a query, and its 95% interval."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from vikara.inference.count_calibration import limit_estimate

# The keys of `ModelConfig.query_calibration`: the two terms of the estimate, then those of the squared half-width.
ESTIMATE_KEYS = ("gain", "variance_gain")
WIDTH_KEYS = (
    "constant",
    "per_thousand_words",
    "per_score",
    "per_variance",
    "per_score_squared",
    "per_variance_squared",
)


def compute_width_terms(score: Any, variance: Any, word_count: Any) -> tuple[Any, ...]:
    """Return the quantity that each of WIDTH_KEYS multiplies."""
    return 1, word_count / 1000, score, variance, score**2, variance**2


def estimate_query_count(
    score: Any, variance: Any, count: Any, word_count: Any, calibration: Mapping[str, float]
) -> tuple[Any, Any, Any]:
    """Return the estimated number of true matches and its bounds, for numbers or for arrays.

    `score` is the sum of the candidates' probabilities p, `variance` the sum of p(1 - p), and `count` the number of
    detections. The bounds are None if `calibration` is empty, as it is for a model that has not been tuned.
    """
    if not calibration:
        return limit_estimate(score, 0, 0, count)[0], None, None
    estimate = np.maximum(calibration["gain"] * score + calibration["variance_gain"] * variance, 0)
    terms = zip(WIDTH_KEYS, compute_width_terms(score, variance, word_count), strict=True)
    half_width = np.sqrt(sum(calibration[key] * term for key, term in terms))
    return limit_estimate(estimate, np.maximum(estimate - half_width, 0), estimate + half_width, count)
