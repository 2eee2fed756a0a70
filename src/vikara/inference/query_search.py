"""Match queries against the predicted annotation of a text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index, Mask, expand_ranges
from vikara.inference.annotation_cache import iter_annotation_blocks
from vikara.patterns.analysis_index import Probabilities, get_analysis_index
from vikara.patterns.gold import MATCH_THRESHOLD
from vikara.patterns.query_engine import NO_TARGET, Query, QueryMatches, match_query
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

if TYPE_CHECKING:
    from vikara.inference.onnx_tagger import OnnxTagger


@dataclass(frozen=True)
class TextMatches:
    """The candidate matches of one query, in text order. Word indices refer to the table of `load_annotation`."""

    query: Query
    word_counts: NDArray[np.float32]  # the grammatical words in each token of the text
    is_measurable: bool  # False if the query needs accents that the text lacks
    probability: Probabilities
    first_token: Index
    last_token: Index
    first_word: Index
    last_word: Index

    @property
    def detected(self) -> Mask:
        return self.probability >= MATCH_THRESHOLD


def search_text(tagger: OnnxTagger, text: Text, queries: Sequence[Query]) -> list[TextMatches]:
    """Return the matches of each of `queries` in `text`, at any probability above 0."""
    empty_block = (np.zeros(0, np.float32), *np.zeros((4, 0), np.intp))
    blocks = [[empty_block] for _ in queries]
    word_counts, word_offset = np.zeros(len(text), np.float32), 0
    for start, table in iter_annotation_blocks(tagger, text):
        token_index = table.columns["token_index"]
        word_counts[start : start + len(table.columns["token"])] = count_grammatical_words(table)
        for query, query_blocks in zip(queries, blocks, strict=True):
            first, last, _, probability = match_query(query, table)
            tokens = (token_index[first] + start, token_index[last] + start)
            query_blocks.append((probability, *tokens, first + word_offset, last + word_offset))
        word_offset += len(token_index)
    return [
        TextMatches(query, word_counts, query.is_measurable(text), *map(np.concatenate, zip(*parts, strict=True)))
        for query, parts in zip(queries, blocks, strict=True)
    ]


def count_grammatical_words(table: AnnotationTable) -> NDArray[np.float64]:
    """Return the number of grammatical words that end in each token of `table`."""
    return np.bincount(table.columns["token_index"], table.ends_word, len(table.columns["token"]))


def select_target_analyses(
    query: Query, table: AnnotationTable, matches: QueryMatches
) -> tuple[Index, Index, Probabilities]:
    """Return, for each analysis with which a match's target matches: the match, the row and their joint probability."""
    index = get_analysis_index(table)
    if query.target is None or query.target.spans_token:
        return np.zeros(0, np.intp), np.zeros(0, np.intp), np.zeros(0, np.float32)
    with_target = np.flatnonzero(matches.target_word != NO_TARGET)
    targets = matches.target_word[with_target]
    distinct = np.unique(targets)
    selection = query.target.predicate.select_rows(index, index.get_rows(distinct, distinct + 1))
    words, weights = index.word_of_row[selection.rows], index.probability[selection.rows] * selection.get_weights()
    starts = words.searchsorted(targets)
    lengths = words.searchsorted(targets, "right") - starts
    positions, match_index = expand_ranges(starts, lengths), with_target.repeat(lengths)
    share = weights[positions] / np.minimum(np.bincount(match_index, weights[positions]), 1)[match_index]
    return match_index, selection.rows[positions], (share * matches.probability[match_index]).astype(np.float32)
