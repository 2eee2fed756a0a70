"""Split running text into tokens. Each distinct chunk between spaces is processed once; the rest is array work."""

import re
from array import array
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.text.accents import get_accent_flags
from vikara.text.masked_source import DANDAS
from vikara.text.normalization import is_normal, normalize_token
from vikara.text.schemes import Scheme
from vikara.text.token_stream import Boundary

_SPACE, _NEWLINE, _PUNCTUATION, _FULL_STOP = 1, 2, 4, 8
_LAST_SPACE = 0x3000
_CHARACTER_CLASSES = np.array([chr(code).isspace() for code in range(_LAST_SPACE + 2)], np.uint8)
_CHARACTER_CLASSES[ord("\n")] |= _NEWLINE
_CHARACTER_CLASSES[[ord(sign) for sign in DANDAS + "?!—"]] = _PUNCTUATION
_CHARACTER_CLASSES[ord(".")] = _FULL_STOP  # punctuation only before a space: some editions put a dot between words
_is_vowelless = re.compile("[b-df-hj-np-tv-zṅñṭḍṇśṣṃḥ]+").fullmatch


class TokenKind(IntEnum):
    WORD = 0
    ABBREVIATION = 1
    OTHER_SCRIPT = 2
    FRAGMENT = 3  # consonants only; in an edition with references or notes it is an abbreviation


class Tokens(NamedTuple):
    ids: NDArray[np.int32]
    start: NDArray[np.int32]
    end: NDArray[np.int32]
    kind: NDArray[np.int32]
    accent_flags: NDArray[np.int32]


def to_code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


class Tokenizer(dict[str, int]):
    """Maps each chunk to its number, and stores a row for each of the chunk's tokens."""

    def __init__(self, scheme: Scheme, is_siglum: Callable[[str], bool]) -> None:
        self.scheme, self.is_siglum = scheme, is_siglum
        self.vocabulary: dict[str, int] = {}
        self.rows = array("i")  # the fields of Tokens, with offsets in the chunk
        self.first_row = array("i", [0])

    def split_text(self, text: str) -> tuple[Tokens, NDArray[np.uint8]]:
        """Return the tokens of `text`, and the Boundary before each. `text` is taken to start a line."""
        classes = _CHARACTER_CLASSES.take(to_code_points(f" {text} "), mode="clip")
        is_space = (classes & _SPACE).view(np.bool_)
        chunk_start = np.flatnonzero(is_space[:-1] > is_space[1:]).astype(np.int32)
        chunks = np.fromiter(map(self.__getitem__, text.split()), np.int32, len(chunk_start))
        first_row = np.frombuffer(self.first_row, np.int32)
        sizes = first_row[chunks + 1] - first_row[chunks]
        rows = np.repeat(first_row[chunks] - (np.cumsum(sizes) - sizes), sizes) + np.arange(sizes.sum())
        ids, start, end, kind, flags = np.frombuffer(self.rows, np.int32).reshape(-1, len(Tokens._fields))[rows].T
        shift = np.repeat(chunk_start, sizes)
        tokens = Tokens(ids, start + shift, end + shift, kind, flags)
        return tokens, _find_boundaries(classes[1:], is_space[1:], tokens)

    def __missing__(self, chunk: str) -> int:
        vocabulary = self.vocabulary
        if self.scheme.keeps_normal_spelling and len(chunk) > 2 and is_normal(chunk):
            self.rows.extend((vocabulary.setdefault(chunk, len(vocabulary)), 0, len(chunk), 0, 0))
        else:
            for match in self.scheme.token_pattern.finditer(chunk):
                token, kind, flags = self._read_token(match[0])
                self.rows.extend((vocabulary.setdefault(token, len(vocabulary)), *match.span(), kind, flags))
        self.first_row.append(len(self.rows) // len(Tokens._fields))
        self[chunk] = number = len(self)
        return number

    def _read_token(self, spelling: str) -> tuple[str, TokenKind, int]:
        roman = self.scheme.romanize_token(spelling)
        token = normalize_token(roman)
        if not token:
            return "", TokenKind.OTHER_SCRIPT, 0
        if not spelling.islower() and self.is_siglum(spelling):
            return token, TokenKind.ABBREVIATION, 0
        if _is_vowelless(token) and not (len(token) > 1 and token[-1] in "yv"):  # tv and hy are words
            return token, TokenKind.FRAGMENT, 0
        return token, TokenKind.WORD, get_accent_flags(roman) if token != roman else 0


def _find_boundaries(classes: NDArray[np.uint8], is_space: NDArray[np.bool_], tokens: Tokens) -> NDArray[np.uint8]:
    def count_before_tokens(mask: NDArray[np.bool_]) -> NDArray[np.int64]:
        """Return how many marked characters lie between each token and the one before it."""
        offsets = np.flatnonzero(mask)
        rows = np.searchsorted(tokens.start, offsets, "right")
        is_outside = offsets >= np.append(np.int32(0), tokens.end)[rows]
        return np.bincount(rows[is_outside], minlength=len(tokens.start) + 1)[:-1]

    newline_counts = count_before_tokens(classes == _SPACE | _NEWLINE)
    newline_counts[:1] += 1
    is_closed = count_before_tokens((classes[:-1] == _PUNCTUATION) | ((classes[:-1] == _FULL_STOP) & is_space[1:])) > 0
    boundaries = np.where(newline_counts > 1, Boundary.PARAGRAPH, Boundary.LINE * newline_counts + is_closed)
    return boundaries.astype(np.uint8)
