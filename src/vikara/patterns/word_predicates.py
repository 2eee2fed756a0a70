"""Predicates on one word: the part of a query between square brackets, and the keys of a gold condition."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index, find_run_maxima, find_run_starts
from vikara.patterns.analysis_index import AnalysisIndex, Probabilities
from vikara.patterns.search import find_matching_strings
from vikara.sanskrit.tagset import parse_feats

LITERAL_ALTERNATIVES = re.compile(r"[\w'|]*")
MAX_PROBABILITY = 1 - 1e-9  # keeps log(1 - p) finite, and is 1 as a float32


class Selection(NamedTuple):
    """The rows for which a predicate may hold, in ascending order."""

    rows: Index
    weights: Probabilities | None = None  # the probability that it holds for each row; None if it is certain

    def get_weights(self) -> Probabilities:
        return np.ones(len(self.rows), np.float32) if self.weights is None else self.weights


class WordPredicate(ABC):
    cost = 0  # a conjunction tests its cheapest operands first

    @abstractmethod
    def select_rows(self, index: AnalysisIndex, rows: Index | None) -> Selection:
        """Return those of `rows`, or of all rows for None, for which the predicate may hold."""

    def match_words(self, index: AnalysisIndex, rows: Index | None = None) -> tuple[Index, Probabilities]:
        """Return the words that may match, each with the summed probability of its matching rows."""
        rows, weights = self.select_rows(index, rows)
        words, probability = index.word_of_row.take(rows), index.probability.take(rows)
        if not len(rows):
            return words, probability
        starts = find_run_starts(words)
        sums = np.add.reduceat(probability if weights is None else probability * weights, starts)
        return words.take(starts), np.minimum(sums, 1, out=sums)


def filter_rows(rows: Index | None, values: NDArray[Any]) -> Selection:
    """Return the `rows` whose `values`, which are booleans or probabilities, are not zero."""
    kept = values.nonzero()[0]
    return Selection(kept if rows is None else rows.take(kept), None if values.dtype == bool else values.take(kept))


@dataclass(frozen=True)
class LabelMatches(WordPredicate):
    """The regex `source` matches the whole label in `column`, or is found in it if `partial` is set."""

    column: str
    source: str
    partial: bool = False
    key: str | None = None  # for the column `feats`: the key whose value is tested; an absent key has the value ""
    location: str = field(default="query", compare=False)  # for an error message

    @cached_property
    def literals(self) -> frozenset[str] | None:
        """The accepted labels, if `source` only lists them."""
        is_literal = not self.partial and LITERAL_ALTERNATIVES.fullmatch(self.source)
        return frozenset(self.source.split("|")) if is_literal else None

    @property
    def cost(self) -> int:  # type: ignore[override]
        if self.column in ("feats", "upos"):
            return 1 if self.column == "feats" else 2
        return 0 if self.literals else 3 if self.column == "lemma" else 4

    def find_accepted(self, labels: Sequence[str]) -> list[int]:
        if self.key:
            labels = [_parse_feats_cached(feats).get(self.key, "") for feats in labels]
        if (literals := self.literals) is not None:
            return [position for position, label in enumerate(labels) if label in literals]
        return find_matching_strings(self.source if self.partial else rf"^(?:{self.source})$", labels, self.location)

    def select_rows(self, index: AnalysisIndex, rows: Index | None) -> Selection:
        if self.column == "work" and "work" not in index.table.columns:  # predictions belong to no known work
            return Selection(np.zeros(0, np.intp))
        column = index.get_column(self.column)
        if self.literals is not None and not self.key:
            return Selection(column.select_literal_rows(self.literals, rows))
        return Selection(column.select_rows(self, rows))


@dataclass(frozen=True)
class HasTags(WordPredicate):
    """FEATS has all `required` tags and no `excluded` one. A tag is `Key=Value`, or `Key` for any value."""

    required: frozenset[str]
    excluded: frozenset[str]
    cost = 1

    def find_accepted(self, labels: Sequence[str]) -> list[int]:
        tag_sets = enumerate(map(_parse_tags, labels))
        return [position for position, tags in tag_sets if self.required <= tags and self.excluded.isdisjoint(tags)]

    def select_rows(self, index: AnalysisIndex, rows: Index | None) -> Selection:
        return Selection(index.get_column("feats").select_rows(self, rows))


_parse_feats_cached = cache(parse_feats)


@cache
def _parse_tags(feats: str) -> frozenset[str]:
    return frozenset([*feats.split("|"), *parse_feats(feats)])


class WordProbability(WordPredicate):
    """A predicate that depends on the word, and not on which of its analyses is right."""

    cost = 5

    @abstractmethod
    def compute_probability(self, index: AnalysisIndex, words: Index) -> Probabilities:
        """Return the probability that the predicate holds for each of `words`, which ascend."""

    def select_rows(self, index: AnalysisIndex, rows: Index | None) -> Selection:
        words = index.word_of_row if rows is None else index.word_of_row.take(rows)
        return filter_rows(rows, self.compute_probability(index, words))


class IsMantra(WordProbability):
    def compute_probability(self, index: AnalysisIndex, words: Index) -> Probabilities:
        columns = index.table.columns
        return columns.get("mantra_probability", columns["mantra"])[words].astype(np.float32)


@dataclass(frozen=True)
class HasNeighbour(WordProbability):
    """`predicate` holds for another word of the sentence, from `first_offset` to `last_offset` words away."""

    predicate: WordPredicate
    first_offset: int
    last_offset: int

    def compute_probability(self, index: AnalysisIndex, words: Index) -> Probabilities:
        sentences = index.table.sentence_of_word[words]
        lower, upper = index.sentence_offsets[sentences], index.sentence_offsets[sentences + 1]
        starts = np.minimum(np.maximum(words + self.first_offset, lower), upper)
        stops = np.minimum(np.maximum(words + self.last_offset + 1, lower), upper)
        neighbours, probability = self.predicate.match_words(index, index.get_rows(starts, stops))
        log_absent = np.log1p(-np.minimum(probability, MAX_PROBABILITY, dtype=np.float64))
        sums = np.cumulative_sum(log_absent, include_initial=True)

        def sum_range(starts: Index, stops: Index) -> NDArray[np.float64]:
            return sums[neighbours.searchsorted(np.maximum(starts, stops))] - sums[neighbours.searchsorted(starts)]

        total = sum_range(starts, np.minimum(stops, words)) + sum_range(np.maximum(starts, words + 1), stops)
        return (-np.expm1(total)).astype(np.float32)


class AllOf(WordPredicate):
    """Every operand holds. With no operands, any word matches."""

    def __init__(self, *operands: WordPredicate) -> None:
        self.operands = sorted(operands, key=lambda operand: operand.cost)
        self.cost = max((operand.cost for operand in operands), default=0)

    def select_rows(self, index: AnalysisIndex, rows: Index | None) -> Selection:
        weights = None
        for operand in self.operands:
            selected, operand_weights = operand.select_rows(index, rows)
            if weights is None or rows is None:
                weights = operand_weights
            else:
                weights = weights[rows.searchsorted(selected)] * (1 if operand_weights is None else operand_weights)
            rows = selected
            if not len(rows):
                break
        return Selection(np.arange(len(index.word_of_row)) if rows is None else rows, weights)


class AnyOf(WordPredicate):
    """Some operand holds. Where several may hold for one row, the most probable gives its weight."""

    def __init__(self, *operands: WordPredicate) -> None:
        self.operands = operands
        self.cost = max((operand.cost for operand in operands), default=0)

    def select_rows(self, index: AnalysisIndex, rows: Index | None) -> Selection:
        parts = [part for operand in self.operands if len((part := operand.select_rows(index, rows)).rows)]
        if len(parts) <= 1:
            return parts[0] if parts else Selection(np.zeros(0, np.intp))
        rows = np.concatenate([part.rows for part in parts])
        order = rows.argsort(kind="stable")
        rows, weights = rows[order], np.concatenate([part.get_weights() for part in parts])[order]
        best = find_run_maxima(rows, weights)
        return Selection(rows[best], weights[best])


class Not(WordPredicate):
    def __init__(self, operand: WordPredicate) -> None:
        self.operand, self.cost = operand, max(operand.cost, 2)

    def select_rows(self, index: AnalysisIndex, rows: Index | None) -> Selection:
        excluded = self.operand.select_rows(index, rows)
        weights = np.ones(len(index.word_of_row if rows is None else rows), np.float32)
        weights[excluded.rows if rows is None else rows.searchsorted(excluded.rows)] -= excluded.get_weights()
        return filter_rows(rows, weights > 0 if excluded.weights is None else weights)
