"""Rates of queries per 1,000 words, with intervals."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Mask
from vikara.inference.query_intervals import estimate_query_count
from vikara.inference.query_search import TextMatches
from vikara.inference.rates import Rate, RateUnit
from vikara.patterns.analysis_index import Probabilities
from vikara.patterns.gold import MATCH_THRESHOLD


def compute_query_rate(
    matches: TextMatches,
    calibration: Mapping[str, float],
    per: RateUnit = "grammatical",
    token_mask: Mask | None = None,
) -> Rate:
    """Return the rate of `matches`, over the tokens in `token_mask` if it is given. A match counts where it begins."""
    probability, word_counts = matches.probability, matches.word_counts
    if token_mask is not None:
        probability, word_counts = probability[token_mask[matches.first_token]], word_counts[token_mask]
    totals = sum_probabilities(probability, np.zeros(len(probability), np.intp), 1)
    (rate,) = convert_totals(matches.query.text, totals, word_counts, calibration, per)
    return rate if matches.is_measurable else Rate(rate.feature, rate.words, None, None, None, None)


def sum_probabilities(probability: Probabilities, groups: NDArray[np.integer], group_count: int) -> NDArray[np.float64]:
    """Return a row for each group: its sum of `probability` p, its sum of p(1 - p) and its number of detections."""
    terms = (probability, probability * (1 - probability), probability >= MATCH_THRESHOLD)
    return np.stack([np.bincount(groups, term, group_count) for term in terms], axis=1, dtype=np.float64)


def convert_totals(
    name: str,
    totals: NDArray[np.float64],
    word_counts: NDArray[np.floating],
    calibration: Mapping[str, float],
    per: RateUnit,
) -> list[Rate]:
    """Return a rate called `name` for each row of `sum_probabilities`. `word_counts` has an entry for each token."""
    grammatical = max(round(word_counts.sum(dtype=np.float64)), min(len(word_counts), 1))
    words = len(word_counts) if per == "written" else grammatical
    if not words:
        return [Rate(name, 0, None, None, None, None)] * len(totals)
    score, variance, count = totals.T
    columns = [
        [None] * len(totals) if values is None else (1000 * values / words).tolist()
        for values in estimate_query_count(score, variance, count, grammatical, calibration)
    ]
    return [Rate(name, words, *row) for row in zip(count.astype(int).tolist(), *columns, strict=True)]
