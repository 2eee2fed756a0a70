"""Vectorized lookup of words by hash. The lemmatizer's tables store these hashes, so they must not change.

Words are fixed-width byte strings with one byte for each letter, which NumPy processes four times as fast as Unicode.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index, enumerate_ranges
from vikara.inference.letters import HASH_BASE, STOPS
from vikara.text.tokenizer import to_code_points

MAX_WORD_LENGTH = 32  # letters; of a longer word, only the last ones are analysed
STRING_DTYPE = np.dtype(f"S{MAX_WORD_LENGTH}")
_CODE_POINT_OF_BYTE = to_code_points("".join(map(chr, range(128))) + "āīūṛṝḷḹṅñṭḍṇśṣṃḥḻïü\u0310\ufffd")
_BYTE_OF_CODE_POINT = np.full(_CODE_POINT_OF_BYTE[:-1].max() + 2, len(_CODE_POINT_OF_BYTE) - 1, np.uint8)
_BYTE_OF_CODE_POINT[_CODE_POINT_OF_BYTE[:-1]] = np.arange(len(_CODE_POINT_OF_BYTE) - 1)
_MULTIPLIERS = np.cumprod(np.full(MAX_WORD_LENGTH // 8, HASH_BASE, np.uint64))

type Strings = NDArray[np.bytes_]


class HashTable(NamedTuple):
    """A multimap from 32-bit keys to the rows of a structured array, sorted by key."""

    keys: NDArray[np.uint32]
    rows: NDArray[Any]

    def find_ranges(self, hashes: NDArray[np.uint64]) -> tuple[Index, Index]:
        """Return the first row and the number of rows for each of `hashes`."""
        keys = to_keys(hashes)
        first = self.keys.searchsorted(keys)
        return first, self.keys.searchsorted(keys, "right") - first

    def find_rows(self, hashes: NDArray[np.uint64]) -> tuple[Index, NDArray[Any]]:
        """Return, for each row that matches one of `hashes`, the index of that hash and the row."""
        query_index, row_index = enumerate_ranges(*self.find_ranges(hashes))
        return query_index, self.rows.take(row_index)


def to_keys(hashes: NDArray[np.uint64]) -> NDArray[np.uint32]:
    return (hashes >> np.uint64(32)).astype(np.uint32)


def encode_letters(code_points: NDArray[np.uint32]) -> NDArray[np.uint8]:
    return _BYTE_OF_CODE_POINT.take(code_points, mode="clip")


def encode_string(string: str) -> bytes:
    return encode_letters(to_code_points(string)).tobytes()


def encode_strings(strings: Sequence[str]) -> Strings:
    return encode_letters(np.array(strings, f"U{MAX_WORD_LENGTH}").view(np.uint32)).view(STRING_DTYPE)


def decode_strings(strings: Strings) -> list[str]:
    matrix = to_letter_matrix(strings)
    is_letter = np.pad(matrix > 0, ((0, 0), (0, 1)), constant_values=True)
    letters = np.pad(matrix, ((0, 0), (0, 1)), constant_values=ord("\n"))[is_letter]
    return _CODE_POINT_OF_BYTE.take(letters).tobytes().decode("utf-32-le").split("\n")[:-1]


def to_letter_matrix(strings: Strings) -> NDArray[np.uint8]:
    """Return `strings` as rows of MAX_WORD_LENGTH bytes, padded with 0."""
    return np.ascontiguousarray(strings, STRING_DTYPE).view(np.uint8).reshape(-1, MAX_WORD_LENGTH)


def match_bytes(letters: NDArray[np.uint8], alphabet: str) -> NDArray[np.bool_]:
    """Return whether each of the encoded `letters` is in `alphabet`."""
    table = np.zeros(256, np.uint8)
    table[encode_letters(to_code_points(alphabet))] = 1
    return np.frombuffer(letters.tobytes().translate(table.tobytes()), bool).reshape(letters.shape)


def hash_strings(strings: Strings, context: Any = 0) -> NDArray[np.uint64]:
    """Return a 64-bit hash of each string together with its non-negative integer `context`."""
    chunks = to_letter_matrix(strings).view(np.uint64)
    hashes = (chunks ^ chunks >> np.uint64(29)) @ _MULTIPLIERS
    hashes ^= hashes >> np.uint64(31)
    hashes += np.asarray(context).astype(np.uint64) * _MULTIPLIERS[2]
    hashes ^= hashes >> np.uint64(29)
    return hashes * _MULTIPLIERS[0]


def hash_spellings(words: Strings) -> NDArray[np.uint64]:
    """Hash forms or lemmas so that editions' spellings agree: any nasal before a stop, ch for cch, and ch for ś."""
    words = words.astype(STRING_DTYPE)
    letters = words.view(np.uint8)
    rows = np.flatnonzero((letters[:-1] == ord("c")) & (letters[1:] == ord("h"))) // MAX_WORD_LENGTH
    if len(rows):
        words[rows] = np.strings.replace(np.strings.replace(words[rows], b"cch", b"ch"), b"ch", encode_string("ś"))
    nasals = np.flatnonzero(match_bytes(letters[:-1], "ṅñṇnm"))
    letters[nasals[match_bytes(letters[nasals + 1], STOPS + "ś")]] = encode_string("ṃ")[0]
    return hash_strings(words)


def factorize_strings(strings: Strings) -> tuple[list[str], Index]:
    """Return the distinct strings, decoded, and the index of each of `strings` among them."""
    representatives, codes = factorize_values(hash_strings(strings))
    return decode_strings(strings[representatives]), codes


def factorize_values(values: NDArray[np.integer]) -> tuple[Index, Index]:
    """Return the index of one occurrence of each distinct value, and each value's rank among the distinct ones."""
    distinct, codes = np.unique(values, return_inverse=True)  # without return_index, it may use an unstable sort
    representatives = np.zeros(len(distinct), np.intp)
    representatives[codes] = np.arange(len(codes))
    return representatives, codes
