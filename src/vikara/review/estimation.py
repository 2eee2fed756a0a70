"""The prediction-powered estimate of a count: the model's probabilities, corrected by a judged random sample.

In each stratum, the unjudged candidates count as their probabilities plus the mean residual (verdict minus
probability) of the sample. The residual is shrunk by a prior that is as strong as the model's own interval implies, so
that the interval starts as the model's and narrows from there. docs/review.md has the formulas.
"""

from math import lgamma
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.inference.count_calibration import Z_95
from vikara.review.sampling import SampleDesign

DRAW_COUNT = 8000
MIN_PRIOR_STRENGTH, MAX_PRIOR_STRENGTH = 2.0, 100.0  # in judgements for each stratum
SHARED_ERROR_SHARE, MAX_SHIFT_DEVIATION = 0.75, 1.0  # the deviation is in log odds
# With probability FAILURE_PROBABILITY the model fails on this text: its prior is weak, and all its log odds are off by
# one of FAILURE_SHIFTS. This lets the judgements override the model.
FAILURE_PROBABILITY, FAILURE_STRENGTH = 0.03, 10.0
FAILURE_SHIFTS = np.linspace(-6, 6, 25)
# Instances that are no candidate at all cannot be sampled. Their expected number is MISSED_SHARE of the count plus
# MISSED_OFFSET, with an exponential distribution. The share is the one that benchmarks/review.py measures on dev.
MISSED_SHARE, MISSED_OFFSET = 0.05, 0.1


class CountEstimate(NamedTuple):
    """A number of instances, with its 95% interval."""

    mean: float
    low: float
    high: float


class _Stratum(NamedTuple):
    mean_probability: float
    sample_size: int
    accepted_count: float  # in the sample
    residual_sum: float
    unjudged_count: int
    unjudged_probability: float  # the mean


def estimate_reviewed_count(
    design: SampleDesign,
    probability: NDArray[np.floating],
    is_judged: NDArray[np.bool_],
    outcome: NDArray[np.floating],
    prior: CountEstimate | None,
) -> CountEstimate:
    """Return the number of true instances in a text.

    `is_judged` marks the candidates that were presented by `design`. `outcome` is 1 for an accepted one, 0 for a
    rejected one, and NaN for any other. `prior` is the model's estimate before review, or None if its errors are not
    measured.
    """
    expected_count = prior.mean if prior else float(probability.sum())
    missed_count = MISSED_SHARE * expected_count + MISSED_OFFSET
    if prior:
        probability = _shift_probabilities(probability, expected_count / (1 + MISSED_SHARE))
    strata = [
        _summarize_stratum(probability[members], outcome[members], sample_size)
        for members, sample_size in zip(design.strata, design.count_sampled(is_judged).tolist(), strict=True)
    ]
    shifts, strengths, log_weights = _build_prior(design, probability, missed_count, prior)
    prior_means = [_scale_odds(stratum.mean_probability, np.exp(shifts)) for stratum in strata]
    for stratum, means in zip(strata, prior_means, strict=True):
        log_weights += [
            _compute_log_likelihood(stratum, *component) for component in zip(means, strengths, strict=True)
        ]
    weights = np.exp(log_weights - log_weights.max())

    generator = np.random.default_rng(0)
    components = generator.choice(len(weights), DRAW_COUNT, p=weights / weights.sum())
    totals = np.nansum(outcome) + generator.poisson(generator.exponential(missed_count, DRAW_COUNT))
    for stratum, means in zip(strata, prior_means, strict=True):
        weight = strengths + stratum.sample_size
        correction = (stratum.residual_sum + strengths * (means - stratum.mean_probability)) / weight
        mean = np.clip(stratum.unjudged_probability + correction, 1e-4, 1 - 1e-4)
        shares = generator.beta((weight * mean)[components], (weight * (1 - mean))[components])
        totals += generator.binomial(stratum.unjudged_count, shares)
    low, high = np.quantile(totals, [0.025, 0.975])
    return CountEstimate(float(totals.mean()), float(low), float(high))


def _summarize_stratum(probability: NDArray[np.floating], outcome: NDArray[np.floating], size: int) -> _Stratum:
    """`probability` and `outcome` are in sampling order, and the first `size` elements are the sample."""
    is_known = ~np.isnan(outcome)
    in_sample = is_known & (np.arange(len(outcome)) < size)
    return _Stratum(
        float(np.clip(probability.mean(), 1e-4, 1 - 1e-4)),
        int(in_sample.sum()),
        float(outcome[in_sample].sum()),
        float((outcome - probability)[in_sample].sum()),
        int((~is_known).sum()),
        float(probability[~is_known].mean()) if not is_known.all() else 0.0,
    )


def _shift_probabilities(probability: NDArray[np.floating], total: float) -> NDArray[np.float64]:
    """Return `probability` with its odds scaled, by a factor of at most 4, so that its sum is closest to `total`."""
    clipped = np.clip(probability.astype(float), 1e-4, 1 - 1e-3)
    low, high = 0.25, 4.0
    for _ in range(12):
        factor = (low * high) ** 0.5
        shifted = _scale_odds(clipped, factor)
        low, high = (factor, high) if shifted.sum() < total else (low, factor)
    return shifted


def _scale_odds(probability: Any, factor: Any) -> NDArray[np.float64]:
    scaled = probability * factor
    return scaled / (scaled + (1 - probability))


def _build_prior(
    design: SampleDesign, probability: NDArray[np.floating], missed_count: float, prior: CountEstimate | None
) -> tuple[NDArray[np.float64], NDArray[np.float64], NDArray[np.float64]]:
    """Return the log-odds shift, the strength and the log weight of each component of the mixture prior.

    The variance of `prior` that chance and missed instances do not explain is divided between a shift that all strata
    share and an independent error in each stratum.
    """
    failure_weights = np.exp(-abs(FAILURE_SHIFTS) / 1.5)
    failure = (
        FAILURE_SHIFTS,
        np.full(len(FAILURE_SHIFTS), FAILURE_STRENGTH),
        np.log(failure_weights / failure_weights.sum()),
    )
    if prior is None:
        return failure
    sizes = np.array(list(map(len, design.strata)))
    means = np.array([probability[members].mean() for members in design.strata])
    variances = sizes * means * (1 - means)
    excess = max(
        ((prior.high - prior.low) / (2 * Z_95)) ** 2 - variances.sum() - missed_count * (1 + missed_count), 1e-9
    )
    shift_deviation = min((SHARED_ERROR_SHARE * excess) ** 0.5 / variances.sum(), MAX_SHIFT_DEVIATION)
    strength = (variances * (sizes - 1)).sum() / ((1 - SHARED_ERROR_SHARE) * excess) - 1
    nodes, weights = np.polynomial.hermite_e.hermegauss(15)
    return (
        np.concatenate([shift_deviation * nodes, failure[0]]),
        np.concatenate([np.full(len(nodes), np.clip(strength, MIN_PRIOR_STRENGTH, MAX_PRIOR_STRENGTH)), failure[1]]),
        np.concatenate(
            [np.log((1 - FAILURE_PROBABILITY) * weights / weights.sum()), np.log(FAILURE_PROBABILITY) + failure[2]]
        ),
    )


def _compute_log_likelihood(stratum: _Stratum, mean: float, strength: float) -> float:
    """Return the beta-binomial log probability of the stratum's sequence of verdicts."""
    alpha, beta = strength * mean, strength * (1 - mean)
    rejected_count = stratum.sample_size - stratum.accepted_count
    posterior = lgamma(alpha + stratum.accepted_count) + lgamma(beta + rejected_count)
    return posterior - lgamma(strength + stratum.sample_size) - lgamma(alpha) - lgamma(beta) + lgamma(strength)
