"""Match a query against an AnnotationTable. Gold annotation is the case in which every probability is 0 or 1.

A match begins at a word, stays within its sentence, and is as short as it can be. Words are taken to be independent:
a sequence has the product of its words' probabilities, and alternatives have 1 - (1 - p)(1 - q).
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from vikara.core.arrays import Index
from vikara.core.errors import VikaraError
from vikara.patterns.analysis_index import AnalysisIndex, Probabilities, get_analysis_index
from vikara.patterns.word_predicates import WordPredicate, WordProbability
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

NO_TARGET = -1


@dataclass(frozen=True, eq=False)
class WordPattern:
    predicate: WordPredicate
    is_target: bool = False  # marked with @
    spans_token: bool = False  # it tests only the written token, and so consumes all the words of that token


@dataclass(frozen=True)
class Concatenation:
    parts: tuple[Pattern, ...]


@dataclass(frozen=True)
class Alternation:
    branches: tuple[Pattern, ...]


@dataclass(frozen=True)
class Repetition:
    body: Pattern
    min_count: int
    max_count: int


type Pattern = WordPattern | Concatenation | Alternation | Repetition


@dataclass(frozen=True)
class Query:
    text: str
    pattern: Pattern
    target: WordPattern | None  # the word marked with @, or the only word of the query
    needs_accents: bool = False

    def is_measurable(self, text: Text) -> bool:
        return not self.needs_accents or text.accented is not None

    def require_measurable(self, text: Text) -> None:
        if not self.is_measurable(text):
            raise VikaraError(f"{text.name}: it has no accents, which {self.text} needs; use an edition that has them")


class QueryMatches(NamedTuple):
    """One entry for each word at which a match may begin, in text order."""

    first_word: Index
    last_word: Index  # of the most probable way to match
    target_word: Index  # NO_TARGET if the query or this match has none
    probability: Probabilities


class _Suffix(NamedTuple):
    """For each candidate word, how the rest of a pattern matches from there."""

    probability: Probabilities
    best_probability: Probabilities  # of the most probable way to match
    last_word: Index
    target_word: Index


def match_query(query: Query, table: AnnotationTable) -> QueryMatches:
    """Return every match of `query` in `table` that has a probability above 0."""
    return match_pattern(query.pattern, get_analysis_index(table))


def match_pattern(pattern: Pattern, index: AnalysisIndex) -> QueryMatches:
    if isinstance(pattern, WordPattern) and not pattern.spans_token:
        words, probability = pattern.predicate.match_words(index)
        return QueryMatches(words, words, words, probability)
    matcher = _SequenceMatcher(pattern, index)
    suffix = matcher.prepend_pattern(pattern, None)
    assert suffix is not None, "the parser refuses a pattern that matches no words"
    found = np.flatnonzero(suffix.probability)
    first_words = matcher.words[found]
    target_words = first_words if isinstance(pattern, WordPattern) else suffix.target_word[found]
    return QueryMatches(first_words, suffix.last_word[found], target_words, suffix.probability[found])


@dataclass(frozen=True)
class AnchorsMatch(WordProbability):
    """The word is the target of a match of `pattern`, or the first word of a match that has no target."""

    pattern: Pattern

    def compute_probability(self, index: AnalysisIndex, words: Index) -> Probabilities:
        matches = match_pattern(self.pattern, index)
        anchors = np.where(matches.target_word == NO_TARGET, matches.first_word, matches.target_word)
        probability = np.zeros(index.word_count, np.float32)
        np.maximum.at(probability, anchors, matches.probability)
        return probability[words]


class _SequenceMatcher:
    """Evaluates a pattern from its end to its start, on the words of the sentences that can hold a match."""

    def __init__(self, pattern: Pattern, index: AnalysisIndex) -> None:
        self._index, sentence_of_word = index, index.table.sentence_of_word
        parts = pattern.parts if isinstance(pattern, Concatenation) else (pattern,)
        self.words, self._rows = np.arange(index.word_count), None
        for part in sorted((p for p in parts if isinstance(p, WordPattern)), key=lambda p: p.predicate.cost):
            sentences = np.flatnonzero(np.bincount(sentence_of_word[part.predicate.match_words(index, self._rows)[0]]))
            self._rows = index.get_rows(index.sentence_offsets[sentences], index.sentence_offsets[sentences + 1])
            is_candidate = np.zeros(len(index.sentence_offsets), bool)
            is_candidate[sentences] = True
            self.words = np.flatnonzero(is_candidate[sentence_of_word])
        self._sentence_stops = index.sentence_offsets[sentence_of_word[self.words] + 1]
        self._probabilities: dict[WordPattern, Probabilities] = {}

    def prepend_pattern(self, pattern: Pattern, rest: _Suffix | None) -> _Suffix | None:
        """Return how `pattern` followed by `rest` matches. None stands for a suffix that needs no more words."""
        match pattern:
            case WordPattern():
                return self._prepend_word(pattern, rest)
            case Concatenation(parts):
                for part in reversed(parts):
                    rest = self.prepend_pattern(part, rest)
                return rest
            case Alternation(branches):
                result = self.prepend_pattern(branches[0], rest)
                for branch in branches[1:]:
                    result = _combine_alternatives(result, self.prepend_pattern(branch, rest))
                return result
            case Repetition(body, min_count, max_count):
                result = rest
                for _ in range(max_count - min_count):
                    result = _combine_alternatives(rest, self.prepend_pattern(body, result))
                for _ in range(min_count):
                    result = self.prepend_pattern(body, result)
                return result

    def _prepend_word(self, pattern: WordPattern, rest: _Suffix | None) -> _Suffix:
        words, stops = self.words, self.words + 1
        if pattern not in self._probabilities:
            matching, probability = pattern.predicate.match_words(self._index, self._rows)
            self._probabilities[pattern] = np.zeros(len(words), np.float32)
            self._probabilities[pattern][words.searchsorted(matching)] = probability
        probability = self._probabilities[pattern]
        if pattern.spans_token:
            tokens, offsets = self._index.table.columns["token_index"][words], self._index.token_offsets
            probability, stops = (probability > 0) * np.float32(1) * (offsets[tokens] == words), offsets[tokens + 1]
        if rest is None:
            targets = words if pattern.is_target else np.full(len(words), NO_TARGET)
            return _Suffix(probability, probability, stops - 1, targets)
        probability = probability * (stops < self._sentence_stops)
        following = np.minimum(np.arange(len(words)) + stops - words, len(words) - 1)
        total, best, last_words, targets = _Suffix._make(column[following] for column in rest)
        return _Suffix(probability * total, probability * best, last_words, words if pattern.is_target else targets)


def _combine_alternatives(first: _Suffix | None, second: _Suffix | None) -> _Suffix | None:
    if first is None or second is None:
        return None
    is_tie = second.best_probability == first.best_probability
    prefers_second = (second.best_probability > first.best_probability) | is_tie & (second.last_word < first.last_word)
    return _Suffix(
        first.probability + second.probability - first.probability * second.probability,
        np.maximum(first.best_probability, second.best_probability),
        np.where(prefers_second, second.last_word, first.last_word),
        np.where(prefers_second, second.target_word, first.target_word),
    )
