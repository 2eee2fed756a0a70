from math import sqrt

import numpy as np
import pandas as pd
import pytest

from vikara.patterns.catalogue import load_catalogue
from vikara.stats import complexity


def compute_index(sequence, slots=(("a", "b"),)):
    return complexity.compute_effective_number(np.array(sequence), ["a", "b", "c"], list(map(list, slots)))


def test_effective_numbers():
    assert compute_index([0, 1] * 40) == pytest.approx(2)
    assert compute_index([0, 2] * 60) == pytest.approx(1)
    assert compute_index([0, 1, 1, 1, 1] * 20) == pytest.approx(0.2**-0.2 * 0.8**-0.8)
    assert compute_index([0, 1, 2, 2, 2] * 20, [["a", "b"], ["c"]]) == pytest.approx(2**0.4)


def test_an_index_is_missing_without_a_full_sample_or_one_of_its_features():
    assert np.isnan(compute_index([0, 1] * 24))
    assert np.isnan(compute_index([0, 1] * 40, [["a", "unknown"]]))


def test_an_index_does_not_grow_with_the_length_of_a_text_whose_chapters_differ():
    rng, ids = np.random.default_rng(0), list("abcdefghij")
    chapters = [rng.choice(rng.choice(10, 3, replace=False), 1000) for _ in range(30)]
    short, long = (complexity.compute_effective_number(np.concatenate(chapters[:n]), ids, [ids]) for n in (1, 30))
    assert long == pytest.approx(short, rel=0.05)


def test_first_persons_that_are_labelled_by_convention_do_not_enter_the_verbal_index():
    catalogue = load_catalogue()
    names = ["present_indicative", "subjunctive", "first_person_hortative"]
    feature_index = np.tile(list(map(catalogue.get_index, names)), 60)
    token_index = np.repeat(2 * np.arange(60), 3) + np.tile([0, 1, 1], 60)
    assert complexity.compute_inflection_indices(catalogue, token_index, feature_index)["verbal"] == pytest.approx(1)


def test_indices_by_period():
    values = pd.DataFrame({"verbal": [4.0, 5, 6, 9, np.nan]})
    early, late = complexity.summarize_by_period(values, pd.Series(list("aaabb"))).itertuples()
    margin = 4.3027 / sqrt(3)
    assert (early.texts, early.mean, early.low, early.high) == pytest.approx((3, 5, 5 - margin, 5 + margin), abs=1e-4)
    assert (late.texts, late.mean) == (1, 9) and np.isnan(late.low)


def test_the_correlation_has_an_exact_p_value_with_holms_adjustment():
    values = pd.DataFrame({"verbal": [1, 2, 3, 4, 5], "nominal": [2, 1, 3, 4, 5], "endings": [1, 2, 3, 4, np.nan]})
    table = complexity.correlate_with_date(values, pd.Series(range(5)))
    assert table.spearman_rho.tolist() == pytest.approx([1, 0.9, np.nan], nan_ok=True)
    assert table.spearman_p.tolist() == pytest.approx([2 / 120, 10 / 120, np.nan], abs=0.005, nan_ok=True)
    assert table.holm_p.tolist() == pytest.approx([4 / 120, 10 / 120, np.nan], abs=0.008, nan_ok=True)


FLAT, FALLING, RISING = [1, 2, 3, 4, 5, 5, 4, 3, 2, 1], range(10, 0, -1), range(10)


@pytest.mark.parametrize(
    ("endings", "compounding", "expected"),
    [
        (FALLING, RISING, "Complexity moves: the variety of noun endings (ρ = −1.00, p = 0.0002) falls; compounding"),
        (FALLING, FLAT, "Complexity is lost"),
        (FLAT, RISING, "Complexity grows"),
        (FLAT, FLAT, "Complexity is shown neither"),
    ],
)
def test_the_answer_follows_the_tests(endings, compounding, expected):
    values = pd.DataFrame({"endings": endings, "compounding": compounding})
    correlations = complexity.correlate_with_date(values, pd.Series(range(10)))
    assert complexity.state_complexity_answer(correlations, 0.05).startswith(expected)
