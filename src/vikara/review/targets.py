"""The candidates of a target, which is a catalogue feature or a query, in one text."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vikara.core.arrays import Index, Mask
from vikara.inference.annotation_cache import load_annotation
from vikara.inference.cache import detect_features
from vikara.inference.detector import Detector
from vikara.inference.query_rates import compute_query_rate
from vikara.inference.query_rows import is_query
from vikara.inference.query_search import TextMatches, count_grammatical_words
from vikara.inference.rates import Rate, compute_rates
from vikara.patterns.analysis_index import Probabilities
from vikara.patterns.gold import MATCH_THRESHOLD, match_features
from vikara.patterns.query_engine import Query, match_query
from vikara.patterns.query_parser import parse_query
from vikara.review.sampling import count_earlier_duplicates
from vikara.review.word_spans import NO_WORD, FeatureWordLocator, get_word_spans
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

_QUOTED_OR_SPACE = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\s+""")


@dataclass(frozen=True, eq=False)
class AnalysedText:
    """A text with its predicted annotation, which is loaded on first use."""

    detector: Detector
    text: Text

    @cached_property
    def table(self) -> AnnotationTable:
        return load_annotation(self.detector.tagger, self.text)

    @cached_property
    def word_counts(self) -> Probabilities:
        """The number of grammatical words in each token."""
        return count_grammatical_words(self.table).astype(np.float32)


@dataclass(frozen=True, eq=False)
class TargetMatches:
    """Candidates at any probability, in text order. Offsets count characters of normalized tokens."""

    target: str  # as `normalize_target` returns it
    model_hash: str
    rate: Rate  # before review
    probability: Probabilities
    detected: Mask
    first_token: Index
    last_token: Index
    first_word: Index  # NO_WORD if unknown
    last_word: Index
    target_word: Index
    start: Index  # of the first word, in the first token
    first_word_end: Index
    end: Index  # of the last word, in the last token

    @cached_property
    def ordinal(self) -> Index:
        """The number of earlier candidates that have the same token and offsets."""
        return count_earlier_duplicates(
            (self.first_token.astype(np.int64) << 32) + (self.start << 16) + self.first_word_end
        )


def normalize_target(target: str) -> str:
    """Return the key under which judgements of `target` are stored: in NFC, with no spaces outside quoted values."""
    return _QUOTED_OR_SPACE.sub(r"\1", unicodedata.normalize("NFC", target))


def parse_target(detector: Detector, target: str) -> Query | Detector:
    """Return the query that `target` states or, if it is a feature id, a detector of that feature alone."""
    if is_query(target) or not target.strip().isidentifier():
        return parse_query(target, detector.catalogue)
    return detector.select_feature(target.strip())


def find_target_matches(analysed: AnalysedText, target: Query | Detector) -> TargetMatches:
    """Return the candidates of a result of `parse_target`. The detected ones are those that `vikara count` counts."""
    return _match_query(analysed, target) if isinstance(target, Query) else _match_feature(analysed, target)


def _match_query(analysed: AnalysedText, query: Query) -> TargetMatches:
    text, table, tagger = analysed.text, analysed.table, analysed.detector.tagger
    first_word, last_word, target_word, probability = match_query(query, table)
    first_token, last_token = (table.columns["token_index"][words].astype(np.intp) for words in (first_word, last_word))
    positions = (first_token, last_token, first_word, last_word)
    matches = TextMatches(query, analysed.word_counts, query.is_measurable(text), probability, *positions)
    return TargetMatches(
        normalize_target(query.text),
        tagger.fingerprint,
        compute_query_rate(matches, tagger.config.query_calibration),
        probability,
        matches.detected,
        *positions,
        target_word,
        *get_word_spans(text, table, first_token, first_word),
        get_word_spans(text, table, last_token, last_word)[1],
    )


def _match_feature(analysed: AnalysedText, detector: Detector) -> TargetMatches:
    (feature,), text = detector.catalogue.features, analysed.text
    detections = detect_features(detector, text)
    token_index, _, probability, detected = detections.candidates[detector.kind]
    tokens, table = token_index.astype(np.intp), analysed.table if detector.tagger.config.has_analyses else None
    if table is not None and feature.gold and detector.get_decider(feature.id) == "patterns":
        # A rule proposes no candidate for what it misses, so the analyser's candidates let misses be sampled.
        word_index, _, word_probability = match_features([feature], table)
        word_tokens = table.columns["token_index"][word_index]
        is_new = ~np.isin(word_tokens, tokens)
        tokens = np.concatenate([tokens, word_tokens[is_new]])
        probability = np.concatenate([probability, np.minimum(word_probability[is_new], MATCH_THRESHOLD)])
        detected = np.concatenate([detected, np.zeros(is_new.sum(), bool)])
        order = np.argsort(tokens, kind="stable")
        tokens, probability, detected = tokens[order], probability[order], detected[order]
    words = np.full(len(tokens), NO_WORD, np.intp)
    if table is not None:
        words = FeatureWordLocator(detector, text, table).locate_words(feature.id, tokens)
    start, end = get_word_spans(text, table, tokens, words)
    (rate,) = compute_rates(detector, detections)
    positions = (tokens, tokens, words, words, words, start, end, end)
    return TargetMatches(feature.id, detector.tagger.fingerprint, rate, probability, detected, *positions)
