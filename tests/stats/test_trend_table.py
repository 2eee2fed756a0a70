import numpy as np
import pandas as pd
import pytest
from scipy import stats

from vikara.stats.analysis import sort_by_date
from vikara.stats.simulation import DATES, VARIATIONS, WORDS, simulate_counts, simulate_trend_tests
from vikara.stats.trend_table import build_trend_table


def compute_trends(rates, dates=DATES, words=WORDS, genre=None, margin=50, variant_groups=()):
    texts = pd.DataFrame({"earliest": dates - margin, "latest": dates + margin, "own_words": words})
    texts = sort_by_date(texts.assign(period=None, genre=genre).rename(index=str))
    rates = pd.DataFrame(rates, dtype=float).rename(index=str)
    return build_trend_table(
        texts, rates, rates.mul(texts.own_words / 1000, axis=0), list(variant_groups), draw_count=40
    )


def sample_noise(seed, spread=0.2):
    return np.random.default_rng(seed).lognormal(0, spread, 20)


@pytest.mark.parametrize("variation", VARIATIONS)
def test_corpora_without_a_trend_seldom_give_any_finding(variation):
    corpus_count = 80
    result = simulate_trend_tests(WORDS, DATES, np.zeros(20), VARIATIONS[variation], corpus_count)
    assert result["false_discovery_rate"] * corpus_count <= stats.binom.ppf(0.99, corpus_count, 0.05)


def test_planted_trends_are_found():
    slopes = np.repeat([-0.3, 0.2, 0], [10, 10, 30])
    result = simulate_trend_tests(WORDS, DATES, slopes, VARIATIONS["mild (gamma, CV 0.3)"], 20)
    assert result["power"] > 0.9
    assert result["false_discovery_rate"] < 0.05


def test_features_that_die_out_or_appear_late_are_found_among_many_that_do_neither():
    rates = {f"steady{seed}": 5 * sample_noise(seed, 0.6) for seed in range(40)}
    rates["dies"] = np.r_[0.8, 0.5, 1.1, 0.9, 0.3, 0.2, np.zeros(14)]
    rates["appears"] = np.r_[np.zeros(15), 0.6, 0.8, 5, 4, 4]
    rates["one_late_text"] = np.r_[sample_noise(0)[:19], 200]
    table = compute_trends(rates)
    assert table.direction[table.direction != "none"].to_dict() == {"dies": "falling", "appears": "rising"}
    assert table.texts_attested["dies"] == 6


def test_the_slope_is_per_century_and_the_curve_runs_through_the_rates():
    row = compute_trends({"halves": 8 * 0.5 ** ((DATES + 1350) / 500)}).loc["halves"]
    assert row.slope == pytest.approx(np.log(0.5) / 5, rel=1e-3)
    assert (row.fitted_date, row.fitted_rate) == pytest.approx((-1350, 8), rel=1e-3)
    assert row.slope_low < row.slope < row.slope_high
    assert row.survives_drop_one and row.survives_dates
    assert pd.isna(row.survives_genre)


def test_a_difference_between_genres_does_not_survive_the_genre_check():
    genre = np.where(np.arange(20) < 10, "verse", "prose")
    rates = {
        "of_genre": np.where(genre == "verse", 9, 1) * sample_noise(3),
        "of_date": np.exp(-DATES / 400) * sample_noise(4, 0.1),
    }
    table = compute_trends(rates, genre=genre)
    assert table.direction.tolist() == ["falling", "falling"]
    assert table.survives_genre.tolist() == [False, True]


def test_a_trend_that_rests_on_two_texts_does_not_survive_losing_one():
    row = compute_trends({"late": np.r_[np.zeros(18), 5, 9]}).loc["late"]
    assert row.direction == "rising"
    assert not row.survives_drop_one
    assert row.drop_one_text in ("18", "19")


def test_a_trend_does_not_survive_dates_that_could_be_anything():
    row = compute_trends({"rises": np.exp(DATES / 500) * sample_noise(5)}, margin=5000).loc["rises"]
    assert row.direction == "rising"
    assert row.date_support < 0.5
    assert not row.survives_dates


def test_a_share_can_fall_while_the_rate_shows_nothing():
    slot, share = 6 * np.exp(DATES / 1000), 0.1 * np.exp(-DATES / 1000)
    old = slot * share * sample_noise(6, 0.05)
    row = compute_trends({"old": old, "new": slot - old}, variant_groups=[["old", "new"]]).loc["old"]
    assert row.direction == "none"
    assert row.rival_slope == pytest.approx(-0.1, abs=0.01)
    assert row.rival_q < 0.01


def test_what_cannot_be_tested_is_missing_and_says_why():
    table = compute_trends(
        {"never": np.zeros(20), "accent": np.r_[3, 2, np.full(18, np.nan)], "plain": np.tile([1, 2], 10)}
    )
    assert (table.direction == "none").all()
    assert table.p.isna().tolist() == [True, True, False]
    assert "Too rare" in table.note["never"]
    assert "Fewer than 5" in table.note["accent"]


@pytest.mark.parametrize(
    ("dates", "reason"), [(DATES[:3], "Too few texts"), (np.full(6, np.nan), "No text has"), (np.ones(6), "same date")]
)
def test_a_corpus_that_cannot_show_trends_says_why(dates, reason):
    row = compute_trends({"any": 1 + np.arange(len(dates))}, dates, WORDS[: len(dates)]).loc["any"]
    assert row.direction == "none"
    assert reason in row.note
    assert row[["slope", "p", "ols_p", "spearman_p"]].isna().all()


def test_a_direction_never_contradicts_its_interval():
    rng = np.random.default_rng(0)
    counts = simulate_counts(WORDS, DATES, np.full(60, -0.2), VARIATIONS["heavy-tailed (log-normal, σ 1.5)"], rng)
    table = compute_trends(1000 * counts / WORDS[:, None])
    assert (table.slope_high[table.direction == "falling"] < 0).all()
    unconfirmed = table[(table.q <= 0.05) & (table.slope_high >= 0)]
    assert len(unconfirmed) and set(unconfirmed.direction) == {"none"}
    assert (unconfirmed.note != "").all()


def test_a_course_that_turns_back_has_a_shape_and_no_direction():
    trough = np.interp(DATES, [-1350, -700, -100, 850], [9, 2.5, 1, 5]) * sample_noise(7, 0.1)
    levelling = np.interp(DATES, [-1350, -700, -100, 850], [9, 2.5, 1, 1.5]) * sample_noise(8, 0.1)
    table = compute_trends({"trough": trough, "peak": 12 - trough, "levelling": levelling})
    assert (table.q <= 0.05).all()
    assert table["shape"].tolist() == ["u_shaped", "peaked", ""]
    assert table.direction.tolist() == ["none", "none", "falling"]
    assert "rises again" in table.note["trough"]


def test_a_trend_that_an_annotation_convention_affects_says_so():
    assert "subjunctive_non_first_person" in compute_trends({"subjunctive": np.exp(-DATES / 400)}).note.item()
