"""Every trend statistic for every feature, as one table."""

import numpy as np
import pandas as pd

from vikara.stats.paper_tests import run_paper_tests
from vikara.stats.shares import compute_variant_totals
from vikara.stats.trend_shape import classify_shapes
from vikara.stats.trends import (
    MIN_HIT_COUNT,
    MIN_TEXT_COUNT,
    check_interval_sign,
    compute_date_support,
    estimate_date_effects,
    find_trends,
    run_drop_one_tests,
)

MIN_DATE_SUPPORT = 0.95  # the share of draws of the dates under which a trend must pass

SHAPE_NOTES = {
    "u_shaped": "The rate falls and then rises again, so it has no single direction.",
    "peaked": "The rate rises and then falls again, so it has no single direction.",
}
INTERVAL_NOTE = "The rank test finds a trend, but the slope's interval does not confirm it, so no direction is given."
# Conventions of the DCS's annotation that depend on the age of a text. A model that is trained on it repeats them.
CONVENTION_NOTES = {
    ("subjunctive", "imperative"): "First persons in -āni, -āva and -āma are annotated as subjunctive in Vedic texts "
    "and as imperative in later ones, so part of this trend is circular. Compare {}_non_first_person.",
    ("perfect", "imperfect"): "The annotation of some Vedic prose labels imperfects such as abravīt as perfects, so "
    "part of this trend may be a convention. Check the passages.",
    ("future_periphrastic",): "Forms such as dātā are annotated mostly as agent nouns in Vedic texts and as futures "
    "in later ones, so part of this trend may be circular. Check the passages.",
}


def explain_missing_trends(dates: pd.Series) -> str | None:
    """Return why texts with these `dates` allow no trend test, or None if they allow one."""
    if dates.isna().all():
        return "No text has dates, so there are rates but no trends. Give each text's dates in a corpus list."
    if dates.count() < MIN_TEXT_COUNT:
        return (
            f"Too few texts for trends: {dates.count()} dated, and at least {MIN_TEXT_COUNT} are needed to tell "
            "change over time from differences between texts. Add texts, divide them into dated parts, or compare two."
        )
    if dates.nunique() == 1:
        return "All the texts have the same date, so there are rates but no trends."
    return None


def build_trend_table(
    texts: pd.DataFrame,
    rates: pd.DataFrame,
    counts: pd.DataFrame,
    variant_groups: list[list[str]],
    level: float = 0.05,
    draw_count: int = 100,
    seed: int = 0,
) -> pd.DataFrame:
    """Return a row for each feature, with the columns of trends.csv.

    `texts` is sorted by date, with `date`, `earliest`, `latest`, `period`, `genre` and `own_words`. The paper's tests
    take the `rates` of whole texts. The count model takes the `counts` outside passages that an earlier text has.
    """
    reason = explain_missing_trends(texts.date)
    dated = texts[texts.date.notna() & (reason is None)]
    counts, words, dates = counts.loc[dated.index], dated.own_words, dated.date
    rng = np.random.default_rng(seed)
    table = find_trends(counts, words, dates, level, rng)
    is_significant = table.q <= level
    shapes = classify_shapes(counts.loc[:, is_significant], words, dates, table.overdispersion)
    shapes = shapes.reindex(table.index, fill_value="")
    table["direction"] = table.direction.where(shapes == "", "none")
    table["texts"] = counts[words > 0].count()
    table["texts_attested"] = (counts >= 1).sum()

    signs = table.sign[table.direction != "none"]
    trend_counts = counts[signs.index]
    has_genre = dated.genre.notna()
    by_genre = estimate_date_effects(counts[has_genre], words[has_genre], dates[has_genre], level, rng, dated.genre)
    table = table.join(by_genre[["slope", "slope_low", "slope_high", "p", "q"]].add_prefix("genre_"))
    passes_genre = (by_genre.p <= level) & (by_genre.sign == table.sign) & check_interval_sign(by_genre, table.sign)
    table["survives_genre"] = _mask_untested(passes_genre, by_genre.p[signs.index])
    table = table.join(run_drop_one_tests(trend_counts, words, dates, signs, rng))
    table["survives_drop_one"] = _mask_untested(table.drop_one_p <= level, table.drop_one_p)
    table["date_support"] = compute_date_support(trend_counts, words, dated, signs, level, draw_count, rng)
    table["survives_dates"] = _mask_untested(table.date_support >= MIN_DATE_SUPPORT, table.date_support)

    totals = compute_variant_totals(counts, variant_groups)
    share_effects = estimate_date_effects(counts[totals.columns], totals, dates, level, rng)
    table = table.join(share_effects[["slope", "p", "q"]].add_prefix("rival_"))
    table = table.join(run_paper_tests(rates.loc[dated.index], texts.period))
    untested_note = np.where(
        table.texts < MIN_TEXT_COUNT,
        f"Fewer than {MIN_TEXT_COUNT} dated texts can show this feature.",
        f"Too rare to test: that takes {MIN_HIT_COUNT} hits, and texts of different dates that can show it.",
    )
    conventions = {name: note.format(name) for names, note in CONVENTION_NOTES.items() for name in names}
    table["note"] = np.select(
        [table.p.isna(), shapes != "", is_significant & (table.direction == "none"), table.direction != "none"],
        [
            reason or untested_note,
            shapes.map(SHAPE_NOTES),
            INTERVAL_NOTE,
            [conventions.get(f, "") for f in table.index],
        ],
        "",
    )
    table["shape"] = shapes
    return table.drop(columns="sign").rename_axis("feature")


def _mask_untested(passes: pd.Series, statistic: pd.Series) -> pd.Series:
    """Return `passes` as nullable booleans, missing for the features that have no `statistic`."""
    return passes.astype("boolean").where(statistic.reindex(passes.index).notna())
