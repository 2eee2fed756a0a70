"""The rates and other statistics of one text of a corpus."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from vikara.inference.candidates import DetectionResult
from vikara.inference.detector import Detector
from vikara.inference.rates import Rate, compute_rates
from vikara.review.rates import apply_review
from vikara.stats.comparison import SampleCounts, summarize_sample
from vikara.stats.complexity import compute_inflection_indices
from vikara.stats.dispersion import SLICE_COUNT, compute_clumping, compute_dispersion
from vikara.stats.sections import assign_sampling_units
from vikara.stats.settings import AnalysisSettings
from vikara.text.document import Text
from vikara.workflows.occurrences import Occurrences, get_detected_features


class TextStatistics(NamedTuple):
    rates: pd.DataFrame  # by detector and feature
    words: float
    own_words: float  # outside the passages that an earlier text has
    indices: dict[str, float]  # of inflectional complexity, outside those passages
    sample: SampleCounts  # for comparisons


def measure_text(
    detector: Detector,
    text: Text,
    detections: DetectionResult,
    token_mask: NDArray[np.bool_],
    is_repeated: NDArray[np.bool_],
    options: AnalysisSettings,
) -> TextStatistics:
    """Return the statistics of the tokens of `text` in `token_mask`. `is_repeated` marks those of an earlier text."""
    selected, own_mask = detections.select_tokens(token_mask), token_mask & ~is_repeated
    tables = {kind: tabulate_rates(compute_rates(detector, selected, kind, options.per)) for kind in detector.kinds}
    own_rates = tabulate_rates(compute_rates(detector, detections.select_tokens(own_mask), per=options.per))
    if options.review:
        unrevised = compute_rates(detector, selected, per=options.per)
        revised = tabulate_rates(apply_review(options.review, detector, text, unrevised))
        factor = revised.rate / tables[detector.kind].rate
        own_rates["rate"] = (own_rates.rate * factor).where(np.isfinite(factor), revised.rate)
        tables[detector.kind] = revised
    rates = tables[detector.kind]

    features = get_detected_features(detector, [selected])
    token_offsets = np.r_[0, token_mask.cumsum()]
    bounds = np.searchsorted(token_offsets, np.arange(SLICE_COUNT + 1) * token_offsets[-1] / SLICE_COUNT)
    slices = (
        features.count_spans(bounds).astype(float),
        np.diff(np.r_[0, np.cumsum(detections.word_counts * token_mask, dtype=float)][bounds]),
    )
    for table in tables.values():
        table["share"] = table.rate / table.rate.sum()
    rates["own_rate"] = own_rates.rate
    rates["dispersion"] = compute_dispersion(*slices)
    rates["clumping"] = np.where(rates["count"] > 0, compute_clumping(*slices), np.nan)

    _, token_index, feature_index = features.select_tokens(own_mask)
    return TextStatistics(
        pd.concat(tables, names=["detector"]),
        rates.words.max(),
        own_rates.words.max(),
        compute_inflection_indices(detector.catalogue, token_index, feature_index),
        summarize_occurrences(text, features, detections.word_counts, token_mask, rates),
    )


def tabulate_rates(rates: Sequence[Rate]) -> pd.DataFrame:
    """Return `rates` as a table of floats, indexed by feature."""
    return pd.DataFrame(rates).set_index("feature").astype(float)


def summarize_occurrences(
    text: Text,
    occurrences: Occurrences,
    word_counts: NDArray[np.floating],
    token_mask: NDArray[np.bool_],
    rates: pd.DataFrame | None,
) -> SampleCounts:
    """Return the statistics of the `occurrences` in `token_mask` by sampling unit; `rates` is their corrected rates."""
    units = assign_sampling_units(text, token_mask)
    labels, token_index, label_index = occurrences.select_tokens(token_mask)
    sizes = np.bincount(units[token_mask], word_counts[token_mask]).astype(float)
    return summarize_sample(labels, label_index, units[token_index], sizes, rates)
