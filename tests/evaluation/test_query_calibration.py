import numpy as np
import pytest

from vikara.corpus.dcs import load_dcs
from vikara.evaluation.query_calibration import QueryObservations, fit_observations, observe_queries
from vikara.inference.query_intervals import estimate_query_count


def simulate_observations(seed, size=4000):
    """Candidates have probability 0.8, but are right 0.88 of the time, give or take 3% in each text."""
    rng = np.random.default_rng(seed)
    candidate_count = np.rint(np.exp(rng.uniform(0, 7, size)))
    true_count = rng.binomial(candidate_count.astype(int), np.clip(rng.normal(0.88, 0.03, size), 0, 1))
    return QueryObservations(
        0.8 * candidate_count, 0.16 * candidate_count, candidate_count, np.full(size, 20_000.0), true_count
    )


def test_fitted_intervals_cover_new_observations():
    *predicted, true_count = simulate_observations(1)
    estimate, low, high = estimate_query_count(*predicted, fit_observations(simulate_observations(0)))
    assert estimate.sum() == pytest.approx(true_count.sum(), rel=0.01)
    is_covered, is_frequent = (low <= true_count) & (true_count <= high), true_count > 100
    assert 0.92 < is_covered[is_frequent].mean() < 0.98
    assert is_covered[~is_frequent].mean() > 0.92


def test_gold_annotation_predicts_its_own_counts(toy_dcs):
    gold = load_dcs().select("train")
    observations = observe_queries(gold, gold, seed=0)
    assert observations.true_count.sum() > 1000
    assert observations.score.tolist() == observations.true_count.tolist()
    assert not observations.variance.any()
