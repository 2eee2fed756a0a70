"""Run one regex over many strings, with a timeout."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import batched, chain
from typing import NamedTuple

import numpy as np
import regex

from vikara.core.arrays import Index
from vikara.core.errors import VikaraError

# Both limits count CPU time, so load on the machine does not trigger them. A normal search takes microseconds.
TIMEOUT_PER_STRING = 1.0
TIMEOUT_PER_CHARACTER = 0.0001
BATCH_SIZE = 16  # searches between two readings of the clock
START_ANCHOR = re.compile(r"(?<![\[\\])\^")
ONSET_LOOKAHEAD = re.compile(r"\(\?=((?:\\n)+)\)")
# Syntax that may match a line feed, or that depends on the direction of the scan or on the edges of the string.
NEEDS_SINGLE_STRING = re.compile(r"[*+?}]\+|\[\^(?!\\s)|(?<!\[\^)\\[^w\W]|\(\?[^:|=!<]|\(\*|\[:|\{[^\d,]|[\x00-\n]")
MAX_QUOTED_LENGTH = 60


class Search(NamedTuple):
    """The part of a rule that depends on one token alone."""

    pattern: str
    exceptions: tuple[str, ...] = ()
    counted: bool = False  # True to find every match with its end; a cue needs only the first


def adapt_anchors(source: str) -> str:
    """Return `source` with `$` matching before the line feeds that encode the next token's onset, and `^` not after."""
    return "(?m)" + START_ANCHOR.sub(r"\\A", source)


def compile_regex(source: str, location: str) -> regex.Pattern[str]:
    """Return the compiled `source`. `location` names its file and feature in an error message."""
    try:
        return _compile_cached(adapt_anchors(source))
    except (regex.error, RecursionError, OverflowError) as error:
        cause = getattr(error, "msg", "too large")
        raise VikaraError(f"{location}: bad regex ({cause}) in {_quote_regex(source)}; correct the pattern") from error


@lru_cache(maxsize=4096)
def _compile_cached(source: str) -> regex.Pattern[str]:
    return regex.compile(source, cache_pattern=False)


def find_matching_strings(source: str, strings: Sequence[str], location: str) -> list[int]:
    """Return the indices of the `strings` in which the regex `source` is found.

    The scan runs backwards, since most regexes test an ending and so fail at a string's last letter.
    """
    if (found := _scan_lines(source, strings, "(?mr).*(?:{})")) is not None:
        return found[0].tolist()
    return list(_find_next_ends(source, strings, dict.fromkeys(range(len(strings)), 0), location))


def find_match_ends(search: Search, tokens: Sequence[str], location: str) -> tuple[Index, Index]:
    """Return, for every match of `search` in `tokens`, the token's index and the offset just past the match."""
    indices, ends = _find_all_ends(search.pattern, tokens, location, search.counted)
    for exception in search.exceptions:
        excluded, _ = _find_all_ends(exception, [tokens[index] for index in indices.tolist()], location, False)
        indices, ends = np.delete(indices, excluded), np.delete(ends, excluded)
    return indices, ends


def _find_all_ends(source: str, tokens: Sequence[str], location: str, counted: bool) -> tuple[Index, Index]:
    """Return the token index and the end of each match. Unless `counted`, later matches in a token may be left out."""
    if (scanned := _scan_lines(source, tokens, "(?m){}")) is not None:
        return scanned
    found = _find_next_ends(source, tokens, dict.fromkeys(range(len(tokens)), 0), location)
    indices, ends = list(found), list(found.values())
    while counted and (starts := {index: end for index, end in found.items() if end < len(tokens[index])}):
        next_ends = _find_next_ends(source, tokens, starts, location)
        found = {index: end for index, end in next_ends.items() if end > starts[index]}
        indices += found
        ends += found.values()
    return np.array(indices, np.intp), np.array(ends, np.intp)


def _scan_lines(source: str, strings: Sequence[str], template: str) -> tuple[Index, Index] | None:
    """Return the string index and the end of each match of `template` around `source`, in one scan of all `strings`.

    The strings are joined as lines, which is several times as fast as a search in each. None means that they must be
    searched one by one: `source` could match across lines, a match is empty, or the scan timed out.
    """
    if not strings:
        return np.zeros(0, np.intp), np.zeros(0, np.intp)
    if NEEDS_SINGLE_STRING.search(ONSET_LOOKAHEAD.sub("", source)):
        return None
    line_source = template.format(ONSET_LOOKAHEAD.sub(r"(?=\\n\1)", source))  # one more line feed ends each string
    try:
        matches = _compile_cached(line_source).finditer("\n".join([*strings, ""]), timeout=TIMEOUT_PER_STRING)
        starts, ends = np.fromiter(chain.from_iterable(match.span() for match in matches), np.intp).reshape(-1, 2).T
    except TimeoutError, regex.error:
        return None
    if not len(starts):
        return starts, ends
    if (starts == ends).any():
        return None
    offsets = np.cumulative_sum(np.fromiter(map(len, strings), np.intp, len(strings)) + 1, include_initial=True)
    indices = offsets.searchsorted(starts, "right") - 1
    return indices, ends - offsets[indices]


def _find_next_ends(source: str, strings: Sequence[str], starts: dict[int, int], location: str) -> dict[int, int]:
    """Search `strings[index]` from the offset `starts[index]`, and return the end of each match by index."""
    if not starts:
        return {}
    pattern = compile_regex(source, location)
    ends: dict[int, int] = {}
    deadline = time.thread_time() + TIMEOUT_PER_STRING
    try:
        for batch in batched(starts.items(), BATCH_SIZE, strict=False):
            character_count = 0
            for index, start in batch:
                string = strings[index]
                character_count += len(string)
                try:
                    match = pattern.search(string, start, None, False, False, TIMEOUT_PER_STRING)  # keywords are slow
                except TimeoutError:
                    match = _retry_search(pattern, string, start)
                if match:
                    ends[index] = match.end()
            deadline += TIMEOUT_PER_CHARACTER * character_count
            if time.thread_time() > deadline:
                raise TimeoutError
    except TimeoutError as error:
        remedy = "look for a repetition inside a repetition, such as (a+)+"
        raise VikaraError(f"{location}: the regex {_quote_regex(source)} timed out; {remedy}") from error
    return ends


def _retry_search(pattern: regex.Pattern[str], string: str, start: int) -> regex.Match[str] | None:
    """Repeat a search until this thread has spent the time itself: the timer of `regex` also counts other threads."""
    deadline = time.thread_time() + TIMEOUT_PER_STRING / 2
    while time.thread_time() < deadline:
        with suppress(TimeoutError):
            return pattern.search(string, start, timeout=TIMEOUT_PER_STRING)
    raise TimeoutError


def _quote_regex(source: str) -> str:
    return f"'{source}'" if len(source) <= MAX_QUOTED_LENGTH else f"'{source[:MAX_QUOTED_LENGTH]}…'"
