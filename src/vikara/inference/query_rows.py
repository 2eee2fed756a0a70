"""The rows of `count` and `find` for queries, and concordances, for the commands and the Python API."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from vikara.core.arrays import Index, expand_ranges, find_run_maxima
from vikara.core.errors import VikaraError
from vikara.inference.annotation_cache import iter_annotation_blocks
from vikara.inference.detector import Detector
from vikara.inference.query_groups import count_groups, get_attribute_values, join_span_values
from vikara.inference.query_rates import compute_query_rate
from vikara.inference.query_search import search_text, select_target_analyses
from vikara.inference.rates import RateUnit
from vikara.inference.rows import COUNT_COLUMNS, FIND_COLUMNS, iter_candidates, validate_min_probability
from vikara.patterns.analysis_index import Probabilities
from vikara.patterns.gold import MATCH_THRESHOLD
from vikara.patterns.query_engine import Query, QueryMatches, match_query
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

if TYPE_CHECKING:
    from vikara.inference.onnx_tagger import OnnxTagger

type Row = tuple[Any, ...]

ANALYSIS_ATTRIBUTES = ("form", "lemma", "upos", "feats")
QUERY_FIND_COLUMNS = (*FIND_COLUMNS, *ANALYSIS_ATTRIBUTES)
QUERY_DETECTOR = "neural"
ALL_WORDS = "[]"


def is_query(feature: str) -> bool:
    """Return whether `feature`, given in place of a feature id, is written as a query."""
    return feature.lstrip().startswith(("[", "(", "@", '"'))


def validate_concordance_options(width: int, min_probability: float | None) -> None:
    if width < 0:
        raise VikaraError(f"a context of {width} words cannot be shown; give 0 or more")
    validate_min_probability(min_probability)


def get_count_columns(group_by: Sequence[str]) -> tuple[str, ...]:
    """Return the columns of `count`, with the attributes `group_by` after `feature`."""
    return (*COUNT_COLUMNS[:2], *group_by, *COUNT_COLUMNS[2:])


def iter_query_count_rows(
    tagger: OnnxTagger, text: Text, queries: Sequence[Query], per: RateUnit, group_by: Sequence[str] = ()
) -> Iterator[Row]:
    """Yield a row of `get_count_columns(group_by)` for each of `queries`, or for each of its groups."""
    calibration = tagger.config.query_calibration
    if group_by:
        for query in queries:
            for values, rate in count_groups(tagger, text, query, group_by, calibration, per):
                yield (text.name, query.text, *values, *rate[1:], QUERY_DETECTOR)
    else:
        for matches in search_text(tagger, text, queries):
            yield (text.name, *compute_query_rate(matches, calibration, per), QUERY_DETECTOR)


def iter_feature_concordance_rows(
    detector: Detector, text: Text, width: int, min_probability: float | None = None
) -> Iterator[Row]:
    """Yield a row of FIND_COLUMNS for each instance of the detector's one feature, with `width` tokens of context."""
    (feature,) = detector.catalogue.features
    if not feature.is_measurable(text):
        raise VikaraError(
            f"{text.name}: it has no {feature.requires}, so it cannot show {feature.id}; use an edition that has them"
        )
    for candidates in iter_candidates(detector, text, min_probability):
        tokens = candidates.token_index.astype(np.intp)
        yield from _iter_context_rows(text, tokens, tokens, candidates.probability, width)


def iter_query_concordance_rows(
    tagger: OnnxTagger, text: Text, query: Query, width: int, min_probability: float | None = None
) -> Iterator[Row]:
    """Yield a row of QUERY_FIND_COLUMNS for each detected match, or for each from `min_probability` up."""
    query.require_measurable(text)
    for start, table in iter_annotation_blocks(tagger, text):
        matches = match_query(query, table)
        is_shown = matches.probability >= (MATCH_THRESHOLD if min_probability is None else min_probability)
        matches = QueryMatches._make(column[is_shown] for column in matches)
        if not is_shown.any():
            continue
        tokens = table.columns["token_index"].astype(np.intp) + start
        rows = _iter_context_rows(
            text, tokens[matches.first_word], tokens[matches.last_word], matches.probability, width
        )
        yield from map(tuple.__add__, rows, describe_matches(query, table, matches), strict=True)


def describe_matches(query: Query, table: AnnotationTable, matches: QueryMatches) -> Iterator[Row]:
    """Yield the ANALYSIS_ATTRIBUTES of each match. A target shows its most probable analysis among those that match."""
    lengths = matches.last_word - matches.first_word + 1
    words = expand_ranges(matches.first_word, lengths)
    match_index, rows, probability = select_target_analyses(query, table, matches)
    best = find_run_maxima(match_index, probability)
    target_positions = (lengths.cumsum() - lengths + matches.target_word - matches.first_word)[match_index[best]]
    columns = []
    for name in ANALYSIS_ATTRIBUTES:
        values = get_attribute_values(table, name, words, of_rows=False)
        values[target_positions] = get_attribute_values(table, name, rows[best], of_rows=True)
        columns.append(join_span_values(values, lengths))
    return zip(*columns, strict=True)


def _iter_context_rows(text: Text, first: Index, last: Index, probability: Probabilities, width: int) -> Iterator[Row]:
    """Yield a row of FIND_COLUMNS for each span from token `first` to token `last`."""
    if not len(first):
        return
    width = min(width, len(text))
    starts, stops = np.maximum(first - width, 0), np.minimum(last + width + 1, len(text))
    covered = np.maximum.accumulate(stops)
    new_starts = np.maximum(starts, np.concatenate([starts[:1], covered[:-1]]))
    tokens = expand_ranges(new_starts, covered - new_starts)
    spellings = text.get_spellings(tokens)
    bounds = (tokens.searchsorted(bound).tolist() for bound in (starts, first, last + 1, stops))
    columns = (text.line[first].tolist(), text.get_references(first), probability.tolist(), *bounds)
    for line, reference, value, left, start, stop, right in zip(*columns, strict=True):
        parts = (" ".join(spellings[left:start]), " ".join(spellings[start:stop]), " ".join(spellings[stop:right]))
        yield (text.name, line, reference, *parts, round(value, 4))
