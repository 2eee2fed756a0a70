"""Frequency lists: the matches of a query, grouped by the values of some attributes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index, expand_ranges
from vikara.core.errors import VikaraError
from vikara.inference.annotation_cache import iter_annotation_blocks
from vikara.inference.query_rates import convert_totals, sum_probabilities
from vikara.inference.query_search import count_grammatical_words, select_target_analyses
from vikara.inference.rates import Rate, RateUnit
from vikara.patterns.analysis_index import Probabilities, get_analysis_index
from vikara.patterns.query_attributes import STRING_COLUMNS, validate_attribute
from vikara.patterns.query_engine import Query, match_query
from vikara.sanskrit.tagset import FEATS_VALUES, parse_feats
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

if TYPE_CHECKING:
    from vikara.inference.onnx_tagger import OnnxTagger

GROUP_ATTRIBUTES = (*STRING_COLUMNS, "upos", "feats", *FEATS_VALUES, "mantra")
NO_VALUE = "_"

type GroupKey = tuple[str, ...]


def parse_group_attributes(names: str | Sequence[str]) -> list[str]:
    """Return the attributes in `names`, which may be separated by commas. Raise VikaraError for an unknown one."""
    attributes = list(dict.fromkeys(",".join([names] if isinstance(names, str) else names).replace(",", " ").split()))
    try:
        for attribute in attributes or [repr("")]:
            validate_attribute(attribute, GROUP_ATTRIBUTES)
    except ValueError as error:
        raise VikaraError(f"group by: {error}") from None
    return attributes


def count_groups(
    tagger: OnnxTagger,
    text: Text,
    query: Query,
    attributes: Sequence[str],
    calibration: Mapping[str, float],
    per: RateUnit = "grammatical",
) -> list[tuple[GroupKey, Rate]]:
    """Return the values of `attributes` and the rate of each group that has a detection, most frequent first.

    The values are those of the query's target, or of all the words of a match that has none, joined by spaces.
    """
    attributes = parse_group_attributes(attributes)
    query.require_measurable(text)
    group_ids: dict[GroupKey, int] = defaultdict(count().__next__)
    totals, word_counts = np.zeros((0, 3)), np.zeros(len(text))
    for start, table in iter_annotation_blocks(tagger, text):
        word_counts[start : start + len(table.columns["token"])] = count_grammatical_words(table)
        groups, probability = _group_matches(query, table, attributes, group_ids)
        previous, totals = totals, sum_probabilities(probability, groups, len(group_ids))
        totals[: len(previous)] += previous
    keys = list(group_ids)
    order = sorted(np.flatnonzero(totals[:, 2]).tolist(), key=lambda id: (-totals[id, 2], -totals[id, 0], keys[id]))
    rates = convert_totals(query.text, totals[order], word_counts, calibration, per)
    return [(keys[group], rate) for group, rate in zip(order, rates, strict=True)]


def get_attribute_values(table: AnnotationTable, attribute: str, indices: Index, of_rows: bool) -> NDArray[Any]:
    """Return the strings of `attribute` for the analysis rows `indices`, or for the best analyses of those words."""
    column = "feats" if attribute in FEATS_VALUES else STRING_COLUMNS.get(attribute, attribute)
    if of_rows:
        codes = get_analysis_index(table).get_codes(column)[indices]
    else:
        codes = table.columns[column][table.columns["token_index"][indices] if column == "token" else indices]
    labels = ["false", "true"] if attribute == "mantra" else table.labels[column]
    if attribute in FEATS_VALUES:
        labels = [parse_feats(feats).get(attribute, NO_VALUE) for feats in labels]
    return np.array(labels, object)[codes.astype(np.intp)]


def join_span_values(values: NDArray[Any], lengths: Index) -> list[str]:
    """Return the consecutive runs of `values` that have these `lengths`, each joined by spaces."""
    strings, stops = values.tolist(), lengths.cumsum()
    return [
        " ".join(strings[start:stop]) for start, stop in zip((stops - lengths).tolist(), stops.tolist(), strict=True)
    ]


def _group_matches(
    query: Query, table: AnnotationTable, attributes: Sequence[str], group_ids: dict[GroupKey, int]
) -> tuple[Index, Probabilities]:
    """Return a group id and a probability for each pair of a match and a group. New keys are added to `group_ids`."""
    matches = match_query(query, table)
    match_index, rows, probability = select_target_analyses(query, table, matches)
    values = [get_attribute_values(table, name, rows, of_rows=True).tolist() for name in attributes]

    spans = np.setdiff1d(np.arange(len(matches.probability)), match_index)
    token_index = table.columns["token_index"]
    for name, column in zip(attributes, values, strict=True):
        first, last = matches.first_word[spans], matches.last_word[spans]
        words = expand_ranges(first, last - first + 1)
        lengths = last - first + 1
        if name == "word":  # a token is named once, however many of its words match
            lengths = token_index[last] - token_index[first] + 1
            words = token_index.searchsorted(expand_ranges(token_index[first], lengths))
        column += join_span_values(get_attribute_values(table, name, words, of_rows=False), lengths)

    groups = np.fromiter(map(group_ids.__getitem__, zip(*values, strict=True)), np.intp)
    pairs, pair_index = np.unique(groups << 32 | np.concatenate([match_index, spans]), return_inverse=True)
    sums = np.bincount(pair_index, np.concatenate([probability, matches.probability[spans]]))
    return pairs >> 32, np.minimum(sums, 1).astype(np.float32)
