import numpy as np
import pytest

from vikara.inference.count_calibration import WorkObservations, estimate_count, fit_count_calibration


def simulate_works(random, count):
    """Simulate a recall of 0.8 with a 3% deviation between works, and one false positive in 2,000 words."""
    words = random.integers(3000, 60000, count).astype(float)
    true = random.poisson(words * random.choice([0, 0.002, 0.02], count))
    found, false = random.binomial(true, random.normal(0.8, 0.024, count)), random.poisson(words / 2000)
    return WorkObservations(
        (found + false).astype(float), true.astype(float), words, float((true - found + false).sum())
    )


def test_planted_errors_are_recovered_and_intervals_cover_new_works():
    random = np.random.default_rng(0)
    correction = fit_count_calibration(simulate_works(random, 80))
    assert correction.gain == pytest.approx(0.8, abs=0.02)
    assert correction.false_alarms == pytest.approx(1 / 2000, rel=0.15)

    new = simulate_works(random, 1000)
    best, low, high = np.transpose([estimate_count(*row, correction) for row in zip(new.score, new.words, strict=True)])
    assert ((low <= new.instances) & (new.instances <= high)).mean() >= 0.95
    assert np.median(((high - low) / 2)[new.instances > 500] / new.instances[new.instances > 500]) < 0.15
    assert best[new.instances == 0].sum() < 0.2 * new.score[new.instances == 0].sum()
