"""Filter and sort the candidates of several texts as arrays, and build rows for only the ones that are shown."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np
import regex

from vikara.core.arrays import Index, Mask
from vikara.core.storage import compute_digest
from vikara.inference.detector import Detector
from vikara.inference.query_rows import ANALYSIS_ATTRIBUTES, describe_matches
from vikara.patterns.query_engine import Query, QueryMatches
from vikara.patterns.query_parser import parse_query
from vikara.report.passages import CONTEXT_TOKEN_COUNT, get_match_context
from vikara.review.session import ReviewSession
from vikara.review.store import Judgement
from vikara.review.word_spans import NO_WORD
from vikara.server.responses import Json
from vikara.server.workspace import ReadyText
from vikara.text.document import Text
from vikara.text.schemes import INDIC

type Selection = Literal["hits", "candidates", "doubtful", "judged"]
type SortOrder = Literal[
    "position", "-position", "left", "-left", "match", "-match", "right", "-right", "probability", "-probability"
]
type Reviews = list[tuple[ReadyText, ReviewSession]]

WIDE_CONTEXT_TOKEN_COUNT = 14
ALPHABET = (
    "a ā i ī u ū ṛ ṝ ḷ ḹ e ai o au ṃ ḥ k kh g gh ṅ c ch j jh ñ ṭ ṭh ḍ ḍh ṇ t th d dh n p ph b bh m y r l v ś ṣ s h"
)
_LETTER_RANKS = {letter: chr(rank + 1) for rank, letter in enumerate(ALPHABET.split())}
_LETTER = re.compile("|".join(sorted(_LETTER_RANKS, key=len, reverse=True)))
_search_forms: WeakKeyDictionary[Text, list[str]] = WeakKeyDictionary()


def select_candidates(reviews: Reviews, selection: Selection, search: str, order: SortOrder) -> tuple[Index, Index]:
    """Return the index in `reviews` and the candidate index of each line of the concordance, in `order`."""
    selected = [np.flatnonzero(_filter_candidates(review, selection, search)) for _, review in reviews]
    review_indices = np.repeat(np.arange(len(selected)), list(map(len, selected)))
    candidates, column = np.concatenate([np.zeros(0, np.intp), *selected]), order.removeprefix("-")
    keys = np.arange(len(candidates), dtype=float)
    if len(candidates) and column == "probability":
        keys = np.concatenate([r.matches.probability[rows] for (_, r), rows in zip(reviews, selected, strict=True)])
    elif len(candidates) and column != "position":
        words = [
            word for (_, r), rows in zip(reviews, selected, strict=True) for word in _get_sort_words(r, rows, column)
        ]
        ranks = {word: rank for rank, word in enumerate(sorted(set(words), key=_get_collation_key))}
        keys = np.fromiter(map(ranks.__getitem__, words), float, len(words))
    permutation = np.argsort(-keys if order.startswith("-") else keys, kind="stable")
    return review_indices[permutation], candidates[permutation]


def iter_rows(
    ready: ReadyText, review: ReviewSession, target: str, candidates: Index, is_wide: bool = False
) -> Iterator[Json]:
    """Yield the passage, the analysis and the judgement of each of the ascending `candidates` of one text.

    `is_wide` gives the longer context, with line breaks, that a reviewer needs.
    """
    width = WIDE_CONTEXT_TOKEN_COUNT if is_wide else CONTEXT_TOKEN_COUNT
    matches, revision = review.matches, compute_revision(review)
    for index, analysis in zip(candidates.tolist(), _describe_words(ready, review, target, candidates), strict=True):
        first_token, last_token = int(matches.first_token[index]), int(matches.last_token[index])
        start, end = int(matches.start[index]), int(matches.end[index])
        yield get_match_context(ready.text, first_token, last_token, start, end, width, is_wide)._asdict() | {
            "text": ready.entry.id,
            "revision": revision,
            "candidate": index,
            "token": first_token,
            "reference": ready.text.get_citation(first_token),
            "probability": round(float(matches.probability[index]), 4),
            "analysis": analysis,
            "judgement": describe_judgement(review.judgements.get(index)),
        }


def compute_revision(review: ReviewSession) -> str:
    """Return a digest that changes when a candidate index could denote another passage, as after a restart."""
    matches = review.matches
    return compute_digest(review.text.fingerprint, matches.first_token.tobytes(), matches.start.tobytes())


def describe_judgement(judgement: Judgement | None) -> Json | None:
    return {"id": judgement.id, "verdict": judgement.verdict, "origin": judgement.origin} if judgement else None


def _describe_words(ready: ReadyText, review: ReviewSession, target: str, candidates: Index) -> list[Json | None]:
    """Return the analysis with which each candidate matches, or None if its word is unknown."""
    matches, detector = review.matches, ready.analysed.detector
    is_located = matches.first_word[candidates] != NO_WORD
    columns = (matches.first_word, matches.last_word, matches.target_word, matches.probability)
    located = QueryMatches._make(column[candidates[is_located]] for column in columns)
    values = (
        describe_matches(parse_as_query(detector, target), ready.analysed.table, located)
        if is_located.any()
        else iter(())
    )
    return [dict(zip(ANALYSIS_ATTRIBUTES, next(values), strict=True)) if found else None for found in is_located]


@lru_cache(4)
def parse_as_query(detector: Detector, target: str) -> Query:
    """Return `target` as a query. A feature id becomes a query for the words that have the feature."""
    is_feature = target.strip() in detector.catalogue.ids
    return parse_query(f'[feature="{target.strip()}"]' if is_feature else target, detector.catalogue)


def _filter_candidates(review: ReviewSession, selection: Selection, search: str) -> Mask:
    matches, text = review.matches, review.text
    if selection == "judged":
        is_selected = np.isin(np.arange(len(matches.detected)), list(review.judgements))
    else:
        is_selected = np.where(matches.detected, selection != "doubtful", selection != "hits")
    for term in search.split():
        if text not in _search_forms:
            _search_forms[text] = _remove_diacritics("\n".join(text.vocabulary)).split("\n")
        term = _remove_diacritics(INDIC.romanize_token(term) or term)
        has_term = np.array([term in form for form in _search_forms[text]], bool)[text.ids]
        counts = np.cumulative_sum(has_term, include_initial=True)
        stops = np.minimum(matches.last_token + CONTEXT_TOKEN_COUNT + 1, len(text))
        is_selected &= counts[stops] > counts[np.maximum(matches.first_token - CONTEXT_TOKEN_COUNT, 0)]
    return is_selected


def _remove_diacritics(value: str) -> str:
    return regex.sub(r"[\p{M}\p{Cf}]", "", unicodedata.normalize("NFD", value.lower()))


def _get_sort_words(review: ReviewSession, candidates: Index, column: str) -> list[str]:
    """Return, for each candidate, the matched word or the letters that adjoin the match on the side `column`."""
    matches, text = review.matches, review.text

    def get_tokens(indices: Index) -> list[str]:
        ids = np.where((indices >= 0) & (indices < len(text)), text.ids.take(indices, mode="clip"), -1)
        return [text.vocabulary[index] if index >= 0 else "" for index in ids.tolist()]

    edge_tokens = (matches.last_token if column == "right" else matches.first_token)[candidates]
    offsets = (values[candidates].tolist() for values in (matches.start, matches.first_word_end, matches.end))
    rows = zip(
        get_tokens(edge_tokens), get_tokens(edge_tokens + (1 if column == "right" else -1)), *offsets, strict=True
    )
    match column:
        case "left":
            return [token[:start] or neighbour for token, neighbour, start, _, _ in rows]
        case "right":
            return [token[end:] or neighbour for token, neighbour, _, _, end in rows]
    return [token[start:stop] for token, _, start, stop, _ in rows]


def _get_collation_key(word: str) -> str:
    """Return a string that sorts as `word` does in a Sanskrit dictionary."""
    return "".join(map(_LETTER_RANKS.__getitem__, _LETTER.findall(word)))
