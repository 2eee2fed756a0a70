"""A cache of the regex matches in each distinct token."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index, expand_ranges
from vikara.patterns.prefilter import RegexPrefilter
from vikara.patterns.search import Search, find_match_ends
from vikara.sanskrit.sandhi import ONSET_MARKER, ONSET_MARKER_COUNTS, classify_onset

MAX_CACHED_TOKENS = 1_000_000
MAX_END = np.iinfo(np.int16).max


class RegexMatches(NamedTuple):
    """The matches of one regex in consecutive tokens, in order."""

    token: Index
    end: NDArray[np.int16]


class TokenMatchCache:
    """Runs each regex once on each distinct token. `locations` has the file and feature of each search."""

    def __init__(self, locations: Mapping[Search, str]) -> None:
        self._locations = list(locations.items())
        self._prefilter = RegexPrefilter([search.pattern for search in locations])
        self._clear_cache()

    def _clear_cache(self) -> None:
        self._token_ids: dict[str, int] = {}
        self._first_row = np.zeros(1, np.intp)  # by token, into the rows of its matches
        self._rows = np.zeros((2, 0), np.int16)  # regex and end

    def search_tokens(self, vocabulary: Sequence[str], ids: Index) -> dict[Search, RegexMatches]:
        """Return the matches of each search in the tokens `ids`, which index `vocabulary`."""
        tokens, ids = _add_onset_markers(vocabulary, ids)
        if len(self._token_ids) > MAX_CACHED_TOKENS:
            self._clear_cache()
        self._add_tokens([token for token in tokens if token not in self._token_ids])
        token_ids = np.fromiter(map(self._token_ids.__getitem__, tokens), np.intp, len(tokens))[ids]
        first = self._first_row[token_ids]
        counts = self._first_row[token_ids + 1] - first
        token_indices = np.repeat(np.arange(len(ids)), counts)
        rows = expand_ranges(first, counts)
        regexes = self._rows[0][rows]
        order = np.argsort(regexes, kind="stable")
        token_indices, ends = token_indices[order], self._rows[1][rows[order]]
        stops = np.cumsum(np.bincount(regexes, minlength=len(self._locations))).tolist()
        spans = zip(self._locations, [0, *stops], stops, strict=False)
        return {search: RegexMatches(token_indices[start:stop], ends[start:stop]) for (search, _), start, stop in spans}

    def _add_tokens(self, tokens: list[str]) -> None:
        if not tokens:
            return
        found = [np.zeros((3, 0), np.intp)]
        for regex_index, candidates in self._prefilter.iter_candidates(tokens):
            search, location = self._locations[regex_index]
            token_indices, ends = candidates, np.zeros_like(candidates)
            if search.counted or not self._prefilter.is_exact(regex_index):
                indices, offsets = find_match_ends(search, list(map(tokens.__getitem__, candidates.tolist())), location)
                token_indices, ends = candidates[indices], np.minimum(offsets, MAX_END)
            found.append(np.array([token_indices, np.full_like(token_indices, regex_index), ends]))
        rows = np.concatenate(found, axis=1)
        counts = np.bincount(rows[0], minlength=len(tokens))
        self._rows = np.hstack([self._rows, rows[1:, np.argsort(rows[0], kind="stable")].astype(np.int16)])
        self._first_row = np.append(self._first_row, self._first_row[-1] + np.cumsum(counts))
        self._token_ids.update(
            zip(tokens, range(len(self._token_ids), len(self._token_ids) + len(tokens)), strict=True)
        )


def _add_onset_markers(vocabulary: Sequence[str], ids: Index) -> tuple[list[str], Index]:
    """Return the distinct tokens with their onset markers appended, and the index of each of `ids` among them."""
    table = np.array([(0,) * len(ONSET_MARKER_COUNTS["a"]), *ONSET_MARKER_COUNTS.values()])
    row = {final: index for index, final in enumerate(ONSET_MARKER_COUNTS, 1)}
    finals = np.array([row.get(token[-1], 0) for token in vocabulary], np.intp)
    onsets = np.fromiter(map(classify_onset, vocabulary), np.intp, len(vocabulary))
    marker_counts = table[finals[ids], np.append(onsets[ids[1:]], np.int64(0))]
    radix = int(table.max()) + 1
    distinct, ids = np.unique(ids * radix + marker_counts, return_inverse=True)
    return [vocabulary[key // radix] + ONSET_MARKER * (key % radix) for key in distinct.tolist()], ids
