"""Find, in a few passes over a token, which of many regexes may match it.

RE2 runs a set of regexes as one automaton. It gets a relaxed version of each, and `regex` decides on the few tokens
that pass. So a short text compiles only the regexes that it needs.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
import re2
from numpy.typing import NDArray

from vikara.patterns.relaxation import MATCH_ALL, RelaxedRegex, relax_regex

MAX_SET_SIZE = 25_000  # characters of regex in one automaton, whose states multiply as it grows
MAX_AUTOMATON_BYTES = 64 << 20  # bytes of states that one automaton may keep
WILDCARD = re.compile(r"[.\]]\)?[*+{]")  # a repeated class multiplies the states of all the regexes beside it


class RegexPrefilter:
    def __init__(self, sources: Sequence[str]) -> None:
        self._relaxed = [relax_regex(source) for source in sources]
        self._sets = [(indices, self._compile_set(indices)) for indices in _iter_groups(self._relaxed)]

    def is_exact(self, regex_index: int) -> bool:
        """Return whether every token that passes the filter for this regex also matches it."""
        return self._relaxed[regex_index].exact

    def iter_candidates(self, tokens: Sequence[str]) -> Iterator[tuple[int, NDArray[np.intp]]]:
        """Yield the index of each regex that may match some of `tokens`, with the indices of those tokens."""
        encoded = [token.encode() for token in tokens]
        for indices, automaton in self._sets:
            passed = [matched or () for matched in map(automaton.Match, encoded)]
            set_indices = np.fromiter(chain.from_iterable(passed), np.int16)
            token_indices = np.repeat(np.arange(len(tokens)), np.fromiter(map(len, passed), np.intp, len(passed)))
            groups = np.split(
                token_indices[np.argsort(set_indices, kind="stable")], np.cumsum(np.bincount(set_indices))[:-1]
            )
            yield from ((index, group) for index, group in zip(indices, groups, strict=False) if len(group))

    def _compile_set(self, indices: list[int]) -> re2.Set:
        """Return the automaton for these regexes. One that RE2 rejects is replaced by MATCH_ALL."""
        options = re2.Options()
        options.max_mem, options.log_errors = MAX_AUTOMATON_BYTES, False
        automaton = re2.Set.SearchSet(options)
        for index in indices:
            try:
                automaton.Add(self._relaxed[index].pattern)
            except re2.error:
                self._relaxed[index] = MATCH_ALL
                automaton.Add(MATCH_ALL.pattern)
        try:
            automaton.Compile()
        except re2.error:
            for index in indices:
                self._relaxed[index] = MATCH_ALL
            return self._compile_set(indices)
        return automaton


def _iter_groups(relaxed_regexes: Sequence[RelaxedRegex]) -> Iterator[list[int]]:
    has_wildcard = [bool(WILDCARD.search(relaxed.pattern)) for relaxed in relaxed_regexes]
    group: list[int] = []
    size = 0
    for index in sorted(range(len(relaxed_regexes)), key=has_wildcard.__getitem__):
        weight = len(relaxed_regexes[index].pattern) * (2 if has_wildcard[index] else 1)
        if group and (size + weight > MAX_SET_SIZE or has_wildcard[index] != has_wildcard[group[0]]):
            yield group
            group, size = [], 0
        group.append(index)
        size += weight
    if group:
        yield group
