"""Expected values are worked out from the textbook formulas, on numbers small enough to check on paper."""

from math import atan, pi, sqrt

import numpy as np
import pandas as pd
import pytest

from vikara.stats.clustering import cluster_texts
from vikara.stats.paper_tests import run_paper_tests


def compute_statistics(rates, periods):
    periods = pd.Series(pd.Categorical(list(periods), ordered=True))
    return run_paper_tests(pd.DataFrame({"feature": rates}, dtype=float), periods).iloc[0]


def test_regression_and_rank_correlation():
    # Positions 0-3: Sxx = 5, Sxy = 7, Syy = 14. With two degrees of freedom, p = 1 - |r|.
    row = compute_statistics([1, 3, 2, 6], "aabb")
    assert (row.ols_slope, row.ols_r2, row.ols_p) == pytest.approx((1.4, 0.7, 1 - sqrt(0.7)))
    assert (row.spearman_rho, row.spearman_p) == pytest.approx((1 - 6 * 2 / (4 * 15), 0.2))


def test_effect_size_and_anova():
    # Means 2 and 4, variances 2 and 8. Between-group squares are 4, and within-group 10 on two degrees of freedom.
    row = compute_statistics([1, 3, 2, 6], "aabb")
    assert row.cohen_d_periods == pytest.approx(2 / sqrt(5))
    assert (row.anova_f, row.anova_p) == pytest.approx((0.8, 1 - sqrt(0.8 / 2.8)))
    assert np.isnan(row.cohen_d_ends)


def test_the_last_five_against_the_first_five():
    row = compute_statistics([1, 2, 3, 4, 5, 99, 6, 7, 8, 9, 10], "aaabbbbbccc")
    assert row.cohen_d_ends == pytest.approx(5 / sqrt(2.5))
    assert row.cohen_d_periods == pytest.approx(7)


def test_a_direction_needs_both_tests():
    assert compute_statistics([9, 8, 6, 7, 4, 3, 1, 2], "aaaabbbb").paper_direction == "falling"
    by_rank_alone = compute_statistics([1, 2, 3, 4, 5, 6, 7, 900], "aaaabbbb")
    assert by_rank_alone.spearman_p < 0.05 < by_rank_alone.ols_p
    assert by_rank_alone.paper_direction == "none"


def test_a_text_that_cannot_show_the_feature_keeps_its_position():
    # Positions 0, 1, 3: Sxx = 14/3, Sxy = 5, Syy = 6, so t² = 25/3 on one degree of freedom.
    row = compute_statistics([1, 1, np.nan, 4], "aabb")
    assert row.ols_slope == pytest.approx(15 / 14)
    assert row.ols_p == pytest.approx(1 - 2 / pi * atan(sqrt(25 / 3)))


def test_a_constant_has_no_compute_statistics():
    assert compute_statistics([0, 0, 0, 0], "aabb").drop("paper_direction").isna().all()


def test_components_of_two_features_follow_from_their_correlation():
    rates = pd.DataFrame({"x": [1, 2, 3, 4], "y": [10, 30, 20, 40], "flat": 1, "gap": [1, 2, np.nan, 4]})
    result = cluster_texts(rates, 2)  # r = 0.8, so the eigenvalues are 1.8 and 0.2
    assert result.explained == pytest.approx([0.9, 0.1])
    assert result.loadings.pc1.to_dict() == pytest.approx({"x": sqrt(0.5), "y": sqrt(0.5)})
    assert result.coordinates.pc1.tolist() == pytest.approx([-sqrt(3.6), 0, 0, sqrt(3.6)])


def test_ward_joins_near_texts_first():
    line = np.array([0, 10, 1, 12])  # standard deviation √28.1875; the two pairs' centres are 10.5 apart
    result = cluster_texts(pd.DataFrame({"x": line, "y": line}, list("abcd")), 2)
    assert result.coordinates.cluster.tolist() == [1, 2, 1, 2]
    assert set(result.leaves[:2]) in ({"a", "c"}, {"b", "d"})
    heights = sorted(max(heights) * sqrt(28.1875 / 2) for _, heights in result.links)
    assert heights == pytest.approx([1, 2, 10.5 * sqrt(2)])


def test_two_texts_have_no_components():
    assert cluster_texts(pd.DataFrame({"x": [1, 2], "y": [3, 1]}), 2) is None
