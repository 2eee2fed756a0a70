"""The paper's detection and agreement rates, period by period (its Tables 2 and 3)."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from vikara.evaluation.agreement import compute_agreement, compute_detection_rate
from vikara.stats.paper_tests import run_anova

ALL_TEXTS_LABEL = "All texts"


def summarize_detection(
    rates: pd.DataFrame, periods: pd.Series, kind: str, learned_features: Collection[str]
) -> pd.DataFrame:
    """Return a row for each period and one for all texts, with the ANOVA of the texts' detection rates.

    `rates` is indexed by text, detector and feature. Agreement is between uncorrected rates, on the
    `learned_features` only: patterns decide the others for every detector, so they would agree trivially.
    """
    hit_counts, rate = rates["count"].unstack("detector"), (rates["count"] / rates.words).unstack("detector")
    is_learned = rate.index.get_level_values("feature").isin(learned_features)
    text = hit_counts.index.get_level_values("text")
    members = [(str(period), texts.index) for period, texts in periods.groupby(periods, observed=True)]
    rows = []
    for period, texts in [*members, (ALL_TEXTS_LABEL, periods.index)]:
        cells, pairs = hit_counts[text.isin(texts)], rate[text.isin(texts) & is_learned]
        row = {"period": period, "texts": len(texts), "cells": cells[kind].count()}
        row |= {f"detection_{name}": compute_detection_rate(cells[name].dropna().to_numpy()) for name in cells}
        if {"patterns", "neural"} <= set(pairs):
            agreement = compute_agreement(pairs.patterns.to_numpy(), pairs.neural.to_numpy())
            row |= {"agreement": agreement.rate, "positive": agreement.positive, "negative": agreement.negative}
            row |= {"pearson_r": agreement.pearson_r, "compared_cells": agreement.cells}
        rows.append(row)
    by_text = hit_counts[kind].dropna().groupby("text").agg(lambda counts: compute_detection_rate(counts.to_numpy()))
    groups = [by_text.reindex(texts).dropna().to_numpy(np.float64) for _, texts in members]
    rows[-1]["anova_f"], rows[-1]["anova_p"] = run_anova(groups)
    return pd.DataFrame(rows)
