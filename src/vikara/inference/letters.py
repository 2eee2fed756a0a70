"""Operations on an array of code points."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from vikara.text.tokenizer import to_code_points

STOPS = "kgcjṭḍtdpb"
CANDRABINDU = "\u0310"
SILENT = "0123456789" + CANDRABINDU  # pluti marks, and the mark that makes m̐ an anusvāra
DCS_SPELLING = {"ḻ": "ḍ", "ï": "i", "ü": "u"}
HASH_BASE = 0x9E3779B97F4A7C15


class SpanHasher:
    """Hashes any spans of a sequence at once, from the prefix sums of a polynomial modulo 2⁶⁴."""

    def __init__(self, values: NDArray[np.uint32]) -> None:
        powers = np.cumprod(np.full(len(values), HASH_BASE, np.uint64))
        self._inverses = np.cumprod(np.full(len(values), pow(HASH_BASE, -1, 1 << 64), np.uint64))
        self._prefixes = np.append(np.uint64(0), np.cumsum(values * powers))

    def hash_spans(self, start: NDArray[np.integer], stop: NDArray[np.integer]) -> NDArray[np.uint64]:
        return (self._prefixes.take(stop) - self._prefixes.take(start)) * self._inverses.take(start)


def match_letters(letters: NDArray[np.uint32], alphabet: str) -> NDArray[np.bool_]:
    """Return whether each of the code points in `letters` is in `alphabet`."""
    return _build_membership_table(alphabet).take(letters, mode="clip")


def respell_letters(letters: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Return a copy of `letters` in the DCS's spelling, letter for letter. The m of m̐ becomes ṃ."""
    result = letters.copy()
    for letter, replacement in DCS_SPELLING.items():
        result[letters == ord(letter)] = ord(replacement)
    result[:-1][(letters[:-1] == ord("m")) & (letters[1:] == ord(CANDRABINDU))] = ord("ṃ")
    return result


@cache
def _build_membership_table(alphabet: str) -> NDArray[np.bool_]:
    table = np.zeros(max(map(ord, alphabet)) + 2, bool)
    table[to_code_points(alphabet)] = True
    return table
