"""The sample and the estimate, on simulated candidates whose true labels are known."""

import numpy as np
import pytest

from vikara.review.estimation import MISSED_SHARE, CountEstimate, estimate_reviewed_count
from vikara.review.sampling import SampleDesign, compute_random_numbers
from vikara.text.document import Text


def simulate_review(seed, judgement_count, candidate_count=600, log_odds_error=0.0):
    """Return the true count, the model's estimate, and the estimate after `judgement_count` judgements."""
    generator = np.random.default_rng(seed)
    log_odds = generator.normal(0, 3, candidate_count)
    probability = 1 / (1 + np.exp(-log_odds))
    labels = generator.random(candidate_count) < 1 / (1 + np.exp(-log_odds - log_odds_error))
    design = SampleDesign.from_probabilities(
        probability, generator.integers(2**63, size=candidate_count, dtype=np.uint64)
    )
    is_judged = np.zeros(candidate_count, bool)
    for _ in range(judgement_count):
        is_judged[design.list_pending(is_judged)[0]] = True
    prior = CountEstimate(*(probability.sum() * (1 + MISSED_SHARE) * np.array([1, 0.8, 1.2])))
    estimate = estimate_reviewed_count(design, probability, is_judged, np.where(is_judged, labels, np.nan), prior)
    return labels.sum() + generator.poisson(generator.exponential(MISSED_SHARE * labels.sum())), prior, estimate


def get_width(estimate):
    return estimate.high - estimate.low


def test_the_interval_starts_as_the_models_and_narrows():
    _, prior, first = simulate_review(0, 1)
    assert (first.mean, get_width(first)) == pytest.approx((prior.mean, get_width(prior)), rel=0.15)
    widths = [get_width(simulate_review(0, count)[2]) for count in (1, 50, 200, 600)]
    assert widths == sorted(widths, reverse=True)


@pytest.mark.parametrize("log_odds_error", [0, -0.7, -4])
def test_intervals_cover_the_true_count_even_if_the_model_is_wrong(log_odds_error):
    results = [simulate_review(seed, 100, log_odds_error=log_odds_error) for seed in range(40)]
    assert np.mean([estimate.low <= true_count <= estimate.high for true_count, _, estimate in results]) >= 0.9


def test_the_sample_includes_improbable_and_certain_candidates():
    probability = np.repeat([0.01, 0.5, 0.999], 200)
    design = SampleDesign.from_probabilities(probability, np.arange(600, dtype=np.uint64))
    is_judged = np.zeros(600, bool)
    for _ in range(40):
        is_judged[design.list_pending(is_judged)[0]] = True
    improbable, doubtful, certain = design.count_sampled(is_judged)
    assert doubtful > improbable >= certain >= 3


def test_random_numbers_are_distinct_and_do_not_depend_on_position():
    tokens = ["agnim", "īḷe", "purohitam", "yajñasya", "devam", "ṛtvijam"] * 50
    indices = np.arange(3, 297)
    numbers = compute_random_numbers(Text.from_words(tokens), indices)
    assert len(set(numbers.tolist())) == len(indices)
    assert abs(np.corrcoef(indices, numbers.astype(float))[0, 1]) < 0.15
    assert (compute_random_numbers(Text.from_words(["atha", "iti", *tokens]), indices + 2) == numbers).all()
