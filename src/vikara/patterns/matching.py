"""Match regex rules and weigh their cues (the paper's Algorithm 1), as array operations on blocks of tokens."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index, Mask
from vikara.patterns.catalogue import Catalogue
from vikara.patterns.match_cache import RegexMatches, TokenMatchCache
from vikara.patterns.schema import Cue, Feature, Rule, Weighting
from vikara.patterns.search import Search
from vikara.sanskrit.metre import Scansion
from vikara.text.document import Text

BLOCK_TOKENS = 200_000
Columns = Sequence[NDArray[Any]]  # as in Matches


@dataclass(frozen=True)
class Matches:
    """One row for each match, sorted by token. A token that fuses two instances has two rows."""

    token_index: NDArray[np.int32]  # in the text
    feature: NDArray[np.int16]  # index in the catalogue
    confidence: NDArray[np.float32]
    kept: Mask  # the confidence reaches the threshold
    end: NDArray[np.int16]  # offset in the normalized token just past the match

    def __len__(self) -> int:
        return len(self.token_index)


class Matcher:
    """Matches the rules of a catalogue. It caches the regex matches of the distinct tokens of every text."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._cache = TokenMatchCache(
            {search: catalogue.describe_feature(f) for f in catalogue.features for search in f.searches}
        )
        rules = [rule for feature in catalogue.features for rule in (feature, *feature.rules)]
        offsets = [abs(offset) for f in catalogue.features for cue in f.cues for offset in cue.offsets or ()]
        templates = [2 * len(template) for rule in rules for template in rule.weights]  # some tokens have no vowel
        self._context_width = 1 + max([catalogue.weighting.window, *offsets, *templates])

    def match(self, text: Text, start: int = 0, stop: int | None = None) -> Matches:
        """Return the matches in the tokens from `start` to `stop`. Their cues may lie outside that range."""
        stop = len(text) if stop is None else min(stop, len(text))
        blocks = [
            self._match_block(text, first, min(first + BLOCK_TOKENS, stop))
            for first in range(start, stop, BLOCK_TOKENS)
        ]
        blocks = blocks or [_sort_matches([])]
        return Matches(*(np.concatenate([getattr(block, f.name) for block in blocks]) for f in fields(Matches)))

    def _match_block(self, text: Text, start: int, stop: int) -> Matches:
        weighting = self.catalogue.weighting
        span = slice(max(start - self._context_width, 0), stop + self._context_width)
        block = _BlockMatcher(text, span, self._cache, weighting)
        rows: list[Columns] = []
        for feature_index, feature in enumerate(self.catalogue.features):
            if not (feature.has_rules and feature.is_measurable(text)):
                continue
            tokens, ends = block.find_instances(feature)
            if (inside := (tokens >= start - span.start) & (tokens < stop - span.start)).any():
                tokens, ends = tokens[inside], ends[inside]
                confidence = block.compute_confidence(feature, tokens)
                kept = confidence >= weighting.threshold
                rows.append((tokens + span.start, np.full(len(tokens), feature_index), confidence, kept, ends))
        return _sort_matches(rows)


class _BlockMatcher:
    """Evaluates rules on the tokens in `span`, for which it holds the matches of every regex."""

    def __init__(self, text: Text, span: slice, cache: TokenMatchCache, weighting: Weighting) -> None:
        used, self._ids = np.unique(text.ids[span], return_inverse=True)
        vocabulary = [text.vocabulary[i] for i in used.tolist()]
        self._regex_matches = cache.search_tokens(vocabulary, self._ids)
        self._scansion = Scansion(vocabulary, self._ids)
        self._accented = np.zeros(len(self._ids), bool) if text.accented is None else text.accented[span]
        self._weighting = weighting

    def find_instances(self, feature: Feature) -> RegexMatches:
        """Return, for each token, the matches of the first rule of `feature` that holds there."""
        if not feature.rules:
            return self._filter_by_context(feature, self._regex_matches[feature.build_search(feature)])
        taken = np.zeros(len(self._ids), bool)
        parts = []
        for rule in feature.rules:
            matches = self._regex_matches[feature.build_search(rule)]
            parts.append(self._filter_by_context(rule, _select_matches(matches, ~taken[matches.token])))
            taken[parts[-1].token] = True
        return self._filter_by_context(feature, RegexMatches(*map(np.concatenate, zip(*parts, strict=True))))

    def compute_confidence(self, feature: Feature, tokens: Index) -> NDArray[np.float64]:
        weighting = self._weighting
        confidence = np.full(len(tokens), weighting.base)
        for cues, step in ((feature.positive, weighting.positive), (feature.negative, -weighting.negative)):
            for cue in cues:
                confidence += step * self._has_cue(cue, tokens)
        # Rounding keeps 0.6 + 0.4 - 0.6 from falling just short of a threshold of 0.4.
        return np.clip(confidence, weighting.floor, weighting.ceiling).round(9)

    def _filter_by_context(self, rule: Rule, matches: RegexMatches) -> RegexMatches:
        """Return the `matches` for which the conditions of `rule` on accent, neighbours and metre hold."""
        if not len(matches.token):
            return matches
        if rule.accented is not None:
            matches = _select_matches(matches, self._accented[matches.token] == rule.accented)
        for cue in rule.near:
            matches = _select_matches(matches, self._has_cue(cue, matches.token))
        for cue in rule.not_near:
            matches = _select_matches(matches, ~self._has_cue(cue, matches.token))
        if rule.weights:
            matches = _select_matches(
                matches,
                np.any([self._scansion.match_template(template, matches.token) for template in rule.weights], axis=0),
            )
        return matches

    def _has_cue(self, cue: Cue, tokens: Index) -> Mask:
        """Return whether `cue` is found near each of `tokens`."""
        first, last = cue.offsets or (-self._weighting.window, self._weighting.window)
        hits = self._regex_matches[Search(cue.pattern)].token

        def count_between(first: int, last: int) -> Index:
            return hits.searchsorted(tokens + last, "right") - hits.searchsorted(tokens + first)

        return count_between(first, last) > (count_between(0, 0) if first <= 0 <= last else 0)


def _select_matches(matches: RegexMatches, keep: Mask) -> RegexMatches:
    return RegexMatches(matches.token[keep], matches.end[keep])


def _sort_matches(rows: list[Columns]) -> Matches:
    dtypes = (np.int32, np.int16, np.float32, np.bool_, np.int16)
    columns: Columns = [
        np.concatenate([np.zeros(0, dtype), *(row[i] for row in rows)], dtype=dtype) for i, dtype in enumerate(dtypes)
    ]
    order = np.argsort(columns[0], kind="stable")
    return Matches(*(column[order] for column in columns))
