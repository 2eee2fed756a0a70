"""Simulated corpora with known trends, to measure the trend test's power and false discovery rate."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from vikara.core.arrays import FloatArray
from vikara.stats.trends import find_trends

type Variation = Callable[[np.random.Generator, tuple[int, int]], FloatArray]

# Like the twenty texts: long texts at both ends, short ones between, and one far later than the rest.
WORDS = 1000.0 * np.array([160, 5, 110, 60, 90, 40, 12, 40, 40, 150, 16, 14, 2, 1, 30, 2, 1, 210, 150, 220])
DATES = 50.0 * np.array([-27, -22, -22, -22, -19, -18, -16, -16, -14, -14, -13, -13, -11, -11, -10, -5, -1, -1, 0, 17])

# How a text's own rate departs from its date's: factors with the same mean at every date.
VARIATIONS: dict[str, Variation] = {
    "mild (gamma, CV 0.3)": lambda rng, shape: rng.gamma(11, 1 / 11, shape),
    "strong (gamma, CV 1)": lambda rng, shape: rng.gamma(1, 1, shape),
    "heavy-tailed (log-normal, σ 1.5)": lambda rng, shape: rng.lognormal(-1.125, 1.5, shape),
    "absent from 70% of texts": lambda rng, shape: rng.gamma(2, 1 / 2, shape) * (rng.random(shape) < 0.3) / 0.3,
    "absent from 90% of texts": lambda rng, shape: rng.gamma(2, 1 / 2, shape) * (rng.random(shape) < 0.1) / 0.1,
    "one text in twenty has it 50 times as often": lambda rng, shape: (
        rng.gamma(11, 1 / 11, shape) * np.where(rng.random(shape) < 0.05, 50, 1)
    ),
    "features vary together": lambda rng, shape: (
        np.exp(rng.normal(size=(shape[0], 3)) @ rng.normal(0, 0.5, (3, shape[1]))) * rng.gamma(11, 1 / 11, shape)
    ),
}


def simulate_counts(
    words: FloatArray, dates: FloatArray, slopes: FloatArray, variation: Variation, rng: np.random.Generator
) -> FloatArray:
    """Return counts for `slopes` in log rate per century. The highest rates are 0.1 to 100 per 1,000 words."""
    trend = np.outer(dates / 100, slopes)
    rates = 10 ** rng.uniform(-4, -1, len(slopes)) * np.exp(trend - trend.max(axis=0))
    return rng.poisson(words[:, None] * rates * variation(rng, rates.shape)).astype(float)


def simulate_trend_tests(
    words: FloatArray,
    dates: FloatArray,
    slopes: FloatArray,
    variation: Variation,
    corpus_count: int,
    level: float = 0.05,
    seed: int = 0,
) -> dict[str, float]:
    """Return the mean `power` and `false_discovery_rate` over `corpus_count` simulated corpora.

    If all `slopes` are 0, the second is the share of corpora with any finding.
    """
    rng = np.random.default_rng(seed)
    powers, false_shares = [], []
    for _ in range(corpus_count):
        counts = pd.DataFrame(simulate_counts(words, dates, slopes, variation, rng))
        direction = find_trends(counts, pd.Series(words), pd.Series(dates), level, rng).direction
        sign = direction.map({"rising": 1, "falling": -1, "none": 0}).to_numpy()
        correct_count = np.count_nonzero(sign * slopes > 0)
        powers.append(correct_count / np.count_nonzero(slopes) if slopes.any() else np.nan)
        false_shares.append(1 - correct_count / np.count_nonzero(sign) if sign.any() else 0)
    return {"power": float(np.mean(powers)), "false_discovery_rate": float(np.mean(false_shares))}
