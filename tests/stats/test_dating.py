"""The dating model on simulated counts, in which some columns rise with date and some fall."""

from dataclasses import replace

import numpy as np
import pytest

from vikara.stats.dating.archaism import find_archaic_features
from vikara.stats.dating.calibration import Excerpts, cross_validate, fit_calibration
from vikara.stats.dating.change_point import compute_split_p_value, find_best_split
from vikara.stats.dating.model import Embedding
from vikara.stats.dating.reference import ReferenceCounts, ReferenceWork

SLOPES = np.tile([-1.0, 1, 0], 12)  # in log rate per 1,000 years; 18 features, then 18 lemmas
WORK_COUNT, CHUNK_COUNT = 50, 6


def simulate_work(rng, year, chunk_count=CHUNK_COUNT, words=1000):
    rates = 6 * np.exp(SLOPES * (year + rng.normal(0, 100)) / 1000 + rng.normal(0, 0.2, len(SLOPES)))
    return rng.poisson(rates * words / 1000, (chunk_count, len(SLOPES)))


@pytest.fixture(scope="module")
def reference():
    rng, years = np.random.default_rng(0), np.linspace(-1200, 1200, WORK_COUNT).astype(int).tolist()
    works = [ReferenceWork(str(index), "", str(index), year - 50, year + 50) for index, year in enumerate(years)]
    counts = np.concatenate([simulate_work(rng, year) for year in years])
    work_index, names = np.repeat(np.arange(WORK_COUNT), CHUNK_COUNT), list(map(str, range(18)))
    groups = [[index, index + 1] for index in range(0, 18, 3)]
    shares_text = np.zeros((len(counts), WORK_COUNT), bool)
    return ReferenceCounts(works, names, names, groups, counts, np.full(len(counts), 1000.0), work_index, shares_text)


@pytest.fixture(scope="module")
def calibration(reference):
    excerpts = Excerpts(np.random.default_rng(1).binomial(reference.counts, 0.25), reference.words / 4)
    return fit_calibration(reference, cross_validate(reference, [excerpts]))


@pytest.fixture(scope="module")
def model(reference):
    return Embedding(reference).fit_model(reference.mask_independent_chunks([]))


def predict_years(model, counts):
    words = np.full(len(counts), 1000.0)
    return model.predict_years(
        model.embedding.compute_distances(model.embedding.embed_counts(counts, words)), counts, words
    )


def test_new_works_are_dated_and_their_intervals_cover(model, calibration):
    rng = np.random.default_rng(2)
    years = rng.uniform(-1200, 1200, 400)
    estimates = predict_years(model, np.concatenate([simulate_work(rng, year, 1) for year in years]))
    low, high = calibration.intervals.get_bounds(estimates, 1000)
    assert abs(estimates - years).mean() < 150
    assert 0.85 <= np.mean((low <= years) & (years <= high)) <= 0.96


def test_texts_older_than_every_reference_work_are_still_put_in_order(model):
    counts = np.round(6 * np.exp(np.outer([-1.8, -1.5, -1.2], SLOPES)))
    oldest, older, old = predict_years(model, counts)
    assert oldest < older - 50 < old - 100


def test_the_interval_widens_for_a_short_text(calibration):
    short, medium, long = (np.ptp(calibration.intervals.get_bounds(0, words)) for words in (250, 1000, 100_000))
    assert short > medium > long > 0


def test_a_held_out_estimate_ignores_the_dates_of_its_family_and_of_chunks_that_share_its_text(reference):
    works, shares_text = list(reference.works), reference.shares_text.copy()
    works[1] = works[1]._replace(family="0")
    shares_text[reference.work_index == 2, 1] = True

    def estimate_first_work(redated_indices):
        redated = [w._replace(earliest=0, latest=100) if i in redated_indices else w for i, w in enumerate(works)]
        results = cross_validate(replace(reference, works=redated, shares_text=shares_text))
        return results.work_estimates.years[0]

    assert estimate_first_work([0, 1, 2]) == pytest.approx(estimate_first_work([]), abs=10)
    assert estimate_first_work([3, 4, 5, 6]) > estimate_first_work([]) + 100


def test_the_attributions_have_the_slopes_signs_and_sum_to_the_shift_of_the_mean(model):
    points = model.embedding.embed_counts(simulate_work(np.random.default_rng(3), 900), np.full(CHUNK_COUNT, 1000.0))
    years = model.attribute_years(points)
    assert np.median(years[SLOPES != 0]) > 10 * abs(np.median(years[SLOPES == 0]))
    kernels = [np.exp(-model.embedding.compute_distances(rows)) for rows in (points, 0 * points)]
    shift = (kernels[0] - kernels[1]) @ model.coefficients @ model.embedding.reference.work_years
    assert years.sum() == pytest.approx(shift.mean(), rel=0.02)


def test_a_splice_is_found_and_undivided_works_seldom_have_a_break(model, calibration):
    rng = np.random.default_rng(4)

    def find_break(*parts):
        years = predict_years(model, np.concatenate([simulate_work(rng, *part) for part in parts]))
        split = find_best_split(years, np.full(len(years), 1000.0), calibration.intervals)
        return split.position if compute_split_p_value(split, calibration.split_statistics) <= 0.05 else None

    assert find_break((-800, 7), (200, 12)) == 7
    assert sum(find_break((year, 20)) is not None for year in rng.uniform(-1000, 1000, 100)) <= 10


def test_early_features_are_archaic_only_in_a_late_text(reference):
    works = np.ones(WORK_COUNT, bool)
    late_rates, early_rates = 6 * np.exp(SLOPES), 6 * np.exp(-SLOPES)
    imitation = np.maximum(late_rates, early_rates)
    assert find_archaic_features(reference, works, imitation, 5000, 1000).tolist() == [0, 3, 6, 9, 12, 15]
    assert not len(find_archaic_features(reference, works, late_rates, 5000, 1000))
    assert not len(find_archaic_features(reference, works, 3 * early_rates, 5000, -1000))
