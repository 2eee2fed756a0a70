"""Gold conditions: what a feature is in terms of annotation. They compile to the predicates that queries use."""

from collections.abc import Sequence
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, field_validator

from vikara.core.arrays import Index, Mask, find_run_maxima
from vikara.patterns.analysis_index import Probabilities, get_analysis_index
from vikara.patterns.query_engine import AnchorsMatch, WordPattern
from vikara.patterns.query_errors import QueryError
from vikara.patterns.word_predicates import (
    AllOf,
    AnyOf,
    HasNeighbour,
    HasTags,
    IsMantra,
    LabelMatches,
    Not,
    WordPredicate,
)
from vikara.text.annotation import AnnotationTable

MAX_NEIGHBOUR_OFFSET = 100
MIN_CANDIDATE_PROBABILITY = 0.01
MATCH_THRESHOLD = 0.5


class Condition(BaseModel):
    """Holds for a word or compound member if every key that is given holds."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    tags: list[str] = []
    without: list[str] = []
    pos: str | None = None
    lemma: str | None = None
    form: str | None = None
    unsandhied: str | None = None
    mantra: bool | None = None
    not_work: str | None = None
    near: list[Neighbour] = []
    not_near: list[Neighbour] = []
    query: str | None = None

    @field_validator("query")
    @classmethod
    def _validate_query(cls, query: str | None) -> str | None:
        try:
            if query is not None:
                _compile_query(query)
        except QueryError as error:
            raise ValueError(f"position {error.position + 1}: {error.cause}") from error
        return query

    @cached_property
    def predicate(self) -> WordPredicate:
        operands: list[WordPredicate] = []
        if self.tags or self.without:
            operands.append(HasTags(frozenset(self.tags), frozenset(self.without)))
        sources = {"upos": self.pos, "lemma": self.lemma, "surface": self.form, "form": self.unsandhied}
        operands += [
            LabelMatches(column, source, partial=column in ("surface", "form"), location="gold condition")
            for column, source in sources.items()
            if source is not None
        ]
        if self.not_work is not None:
            operands.append(Not(LabelMatches("work", self.not_work, location="gold condition")))
        if self.mantra is not None:
            operands.append(IsMantra() if self.mantra else Not(IsMantra()))
        operands += [HasNeighbour(other.predicate, *other.offsets) for other in self.near]
        operands += [Not(HasNeighbour(other.predicate, *other.offsets)) for other in self.not_near]
        if self.query is not None:
            operands.append(_compile_query(self.query))
        return AllOf(*operands)


class Neighbour(Condition):
    """A condition on any word of the same sentence between two offsets."""

    offsets: tuple[int, int]

    @field_validator("offsets")
    @classmethod
    def _validate_offsets(cls, offsets: tuple[int, int]) -> tuple[int, int]:
        if not -MAX_NEIGHBOUR_OFFSET <= offsets[0] <= offsets[1] <= MAX_NEIGHBOUR_OFFSET:
            raise ValueError(f"write the lower offset first, and keep both within ±{MAX_NEIGHBOUR_OFFSET}")
        return offsets


class GoldDefinition(Protocol):
    @property
    def gold(self) -> Sequence[Condition]: ...


def compile_conditions(conditions: Sequence[Condition]) -> WordPredicate:
    """Return the predicate that holds where any of `conditions` does."""
    return AnyOf(*(condition.predicate for condition in conditions))


def match_features(
    features: Sequence[GoldDefinition], table: AnnotationTable
) -> tuple[NDArray[np.int32], NDArray[np.int16], Probabilities]:
    """Return a word index, an index into `features` and a probability for each candidate instance in `table`.

    There is one row for each grammatical word that has a feature with at least MIN_CANDIDATE_PROBABILITY; a compound
    is represented by its most probable member. Rows are sorted by feature, then by word.
    """
    instances = [_match_instances(feature.gold, table, MIN_CANDIDATE_PROBABILITY) for feature in features]
    return (
        np.concatenate([np.zeros(0, np.int32), *(words for words, _ in instances)], dtype=np.int32),
        np.repeat(np.arange(len(features), dtype=np.int16), [len(words) for words, _ in instances]),
        np.concatenate([np.zeros(0, np.float32), *(probability for _, probability in instances)]),
    )


def match_gold_words(conditions: Sequence[Condition], table: AnnotationTable) -> Mask:
    """Return whether each word of `table` meets any of `conditions`."""
    words, probability = compile_conditions(conditions).match_words(get_analysis_index(table))
    matches = np.zeros(len(table.columns["token_index"]), bool)
    matches[words[probability >= MATCH_THRESHOLD]] = True
    return matches


def match_gold_tokens(conditions: Sequence[Condition], table: AnnotationTable) -> Mask:
    """Return whether each token of `table` has a word that meets any of `conditions`."""
    matches = np.zeros(len(table.columns["token"]), bool)
    matches[table.columns["token_index"][match_gold_words(conditions, table)]] = True
    return matches


def find_gold_instances(conditions: Sequence[Condition], table: AnnotationTable) -> Index:
    """Return one word index for each grammatical word that meets any of `conditions`: its last member that does."""
    return _match_instances(conditions, table, MATCH_THRESHOLD)[0]


def _match_instances(
    conditions: Sequence[Condition], table: AnnotationTable, min_probability: float
) -> tuple[Index, Probabilities]:
    index = get_analysis_index(table)
    words, probability = compile_conditions(conditions).match_words(index)
    if not len(words):
        return words, probability
    best = find_run_maxima(index.grammatical_word.take(words), probability)
    best = best[probability.take(best) >= min_probability]
    return words.take(best), probability.take(best)


def _compile_query(text: str) -> WordPredicate:
    from vikara.patterns.query_parser import parse_query  # lark is slow to import, and most catalogues have no query

    pattern = parse_query(text).pattern
    is_single_word = isinstance(pattern, WordPattern) and not pattern.spans_token
    return pattern.predicate if isinstance(pattern, WordPattern) and is_single_word else AnchorsMatch(pattern)
