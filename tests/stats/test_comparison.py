import numpy as np
import pandas as pd
import pytest
from scipy import stats

from vikara.stats.comparison import compute_rate_ratios, judge_differences, pool_samples, summarize_sample
from vikara.stats.multiple_testing import compute_adaptive_q_values


def build_sample(counts, section_size=100.0, relative_margin=None, items=None):
    """`counts` has a row for each item and a column for each section."""
    counts = np.array(counts)
    item_index, section_index = (np.repeat(index.ravel(), counts.ravel()) for index in np.indices(counts.shape))
    sizes, rates = np.broadcast_to(section_size, counts.shape[1]).astype(float), None
    if relative_margin is not None:
        rate = pd.Series(1000 * counts.sum(axis=1) / sizes.sum())
        bounds = {"low": rate * (1 - relative_margin), "high": rate * (1 + relative_margin)}
        rates = pd.DataFrame({"words": sizes.sum(), "rate": rate, **bounds})
    return summarize_sample(items or list(map(str, range(len(counts)))), item_index, section_index, sizes, rates)


def compare_samples(first, second, level=0.05):
    return judge_differences(compute_rate_ratios(first, second).assign(kind="feature"), ("a", "b"), level)


def spread_hits(count, section_count, clump=1):
    return np.bincount(np.arange(count) // clump, minlength=section_count)


def test_with_many_sections_and_no_clumping_the_test_is_the_binomial_mid_p_test():
    row = compare_samples(build_sample([spread_hits(30, 5000)]), build_sample([spread_hits(20, 10_000)])).iloc[0]
    assert (row.higher_in, row.first_count, row.ratio) == ("first", 30, pytest.approx(1 / 3))
    assert row.p == pytest.approx(stats.binom.cdf([19, 20], 50, 2 / 3).sum(), rel=0.02)
    shares = [2 * ratio / (1 + 2 * ratio) for ratio in (row.ratio_low, row.ratio_high)]
    mid_p_values = [stats.binom.cdf([19, 20], 50, share).mean() for share in shares]
    assert mid_p_values == pytest.approx([0.975, 0.025], abs=1e-4)


def test_hits_in_many_hymns_are_a_finding_and_as_many_in_one_hymn_are_not():
    first = build_sample(np.zeros((2, 400), int))
    second = build_sample([spread_hits(8, 200), spread_hits(8, 200, clump=8)])
    table = compare_samples(first, second)
    assert table.higher_in.tolist() == ["second", "neither"]
    assert table.p[0] == pytest.approx(1 / 3**8, rel=0.2)


def test_a_difference_within_the_detectors_systematic_error_is_no_finding():
    first, second = [np.full(1000, 5)], [np.tile([5, 6], 500)]
    assert compare_samples(build_sample(first), build_sample(second)).higher_in[0] == "second"
    assert compare_samples(build_sample(first, 100, 0.2), build_sample(second, 100, 0.2)).higher_in[0] == "neither"


def test_absent_and_unmeasured_items():
    first = build_sample([spread_hits(40, 50), *np.zeros((3, 50), int)], relative_margin=0)
    first.table.loc["3"] = np.nan
    second = build_sample([spread_hits(count, 50) for count in (0, 40, 0, 9, 30)])
    table = compare_samples(pool_samples([first, first]), second)
    assert table.higher_in.tolist() == ["first", "second", "neither", "neither", "second"]
    assert table.ratio.tolist() == pytest.approx([0, np.nan, np.nan, np.nan, np.nan], nan_ok=True)
    assert table.p.notna().tolist() == [True, True, False, False, True]


def test_pooling_texts_equals_summarizing_their_sections_together():
    counts = np.random.default_rng(0).poisson(2, (3, 40))
    pooled = pool_samples([build_sample(counts[:, :15]), build_sample(counts[:, 15:])])
    pd.testing.assert_frame_equal(pooled.table, build_sample(counts).table)


@pytest.mark.parametrize(("first_count", "second_count"), [(60, 60), (10, 200)])
def test_random_groups_of_clumped_sections_seldom_give_a_finding(first_count, second_count):
    rng, trial_count, finding_count = np.random.default_rng(0), 40, 0
    for _ in range(trial_count):
        sizes = rng.integers(50, 500, first_count + second_count)
        counts = rng.poisson(10 ** rng.uniform(-4, -1, (100, 1)) * sizes * rng.gamma(0.5, 2, (100, len(sizes))))
        parts = (slice(first_count), slice(first_count, None))
        table = compare_samples(*(build_sample(counts[:, part], sizes[part]) for part in parts))
        finding_count += (table.higher_in != "neither").any()
    assert finding_count <= stats.binom.ppf(0.95, trial_count, 0.05)


def test_a_direction_never_contradicts_its_interval_at_any_level():
    rng = np.random.default_rng(1)
    first, second = (build_sample(rng.poisson(mean, (200, 30))) for mean in (1, 1.5))
    table = compare_samples(first, second, level=0.5)
    assert (table.higher_in == "second").any()
    assert (table.ratio_low[table.higher_in == "second"] > 1).all()
    assert ((table.p < 0.05) == ((table.ratio_low > 1) | (table.ratio_high < 1))).all()


def test_q_values_are_scaled_by_the_share_of_true_null_hypotheses():
    p_values = pd.Series([0.001, *[0.3] * 6, 0.9, np.nan])  # the share is 2 × (1 + 1) / 8
    assert compute_adaptive_q_values(p_values).tolist() == pytest.approx([0.004, *[0.3] * 6, 0.9, np.nan], nan_ok=True)
