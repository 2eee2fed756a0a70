"""Split the surface of a word (its letters as printed) into a core and the ending that sandhi may have changed."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from vikara.core.arrays import Index
from vikara.inference.letters import SILENT, match_letters, respell_letters
from vikara.inference.morphology.boundaries import FUSIONS, SPACE, LetterStream
from vikara.inference.morphology.lookup import (
    MAX_WORD_LENGTH,
    STRING_DTYPE,
    Strings,
    encode_letters,
    encode_string,
    encode_strings,
    match_bytes,
    to_letter_matrix,
)
from vikara.sanskrit.phonology import VOWELS

CONSONANTS = "kgṅcjñṭḍṇtdnpbmyrlvśṣshṃḥ"
MAX_SPAN_LENGTH = MAX_WORD_LENGTH - 4  # leaves room for a restored initial vowel and a longer ending


class SandhiContext(IntEnum):
    """What follows a word. It determines which endings the printed one can stand for."""

    VOICELESS = 0  # or a pause
    VOICED = 1
    VOWEL = 2
    FUSED = 3


class WordSpans(NamedTuple):
    """Words as ranges of a letter stream, with the fusion (an index into FUSIONS) at each of their boundaries."""

    start: Index
    end: Index
    fusion_before: Index
    fusion_after: Index

    def select_rows(self, rows: NDArray[np.integer] | NDArray[np.bool_]) -> WordSpans:
        return WordSpans(*(column[rows] for column in self))


class Surfaces(NamedTuple):
    core: Strings  # up to the last vowel, with a fused or elided initial vowel restored
    ending: Strings  # the last vowel and the consonants after it, or a final semivowel
    context: Index  # a SandhiContext


def get_sandhi_contexts(stream: LetterStream, spans: WordSpans) -> Index:
    following = stream.letters.take(spans.end + (stream.letters[spans.end] == SPACE), mode="clip")
    conditions = [spans.fusion_after > 0, match_letters(following, VOWELS), match_letters(following, "gjḍdbnmyrlvh'")]
    return np.select(conditions, [SandhiContext.FUSED, SandhiContext.VOWEL, SandhiContext.VOICED], 0)


def slice_letters(letters: NDArray[np.uint32], start: Index, end: Index) -> Strings:
    """Return the strings letters[start:end], each cut to its last MAX_SPAN_LENGTH letters."""
    start = np.maximum(start, end - MAX_SPAN_LENGTH)
    matrix = sliding_window_view(np.pad(encode_letters(letters), (0, MAX_WORD_LENGTH)), MAX_WORD_LENGTH)[start]
    matrix *= np.arange(MAX_WORD_LENGTH, dtype=np.int8) < (end - start).astype(np.int8)[:, None]
    return matrix.view(STRING_DTYPE)[:, 0]


def extract_surfaces(stream: LetterStream, spans: WordSpans) -> Surfaces:
    """Return the core, ending and context of each of `spans`, in the DCS's spelling."""
    letters = respell_letters(stream.letters)
    letters[letters == ord("'")] = ord("a")
    is_sounded = ~match_letters(letters, SILENT)
    position = np.cumsum(is_sounded) - is_sounded
    start = spans.start + (spans.fusion_before == FUSIONS.index("ṛ")) * (letters[spans.start] == ord("r"))
    strings = slice_letters(letters[is_sounded], position[np.minimum(start, spans.end)], position[spans.end])
    is_fused = spans.fusion_before > 0
    strings[is_fused] = np.strings.add(encode_strings(FUSIONS)[spans.fusion_before[is_fused]], strings[is_fused])
    return Surfaces(*split_endings(strings), get_sandhi_contexts(stream, spans))


def split_endings(words: Strings) -> tuple[Strings, Strings]:
    """Return the core and the ending of each word: devaḥ has dev and aḥ, and dhāmny has dhāmn and y."""
    matrix, length = to_letter_matrix(words), np.strings.str_len(words)
    rows = np.arange(len(words))
    is_semivowel = match_bytes(matrix[rows, length - 1], "yvr") & ~match_bytes(matrix[rows, length - 2], VOWELS)
    core_length = np.where(is_semivowel, length - 1, np.strings.str_len(strip_last_syllable(words)))
    return np.strings.slice(words, core_length), np.strings.slice(words, core_length, length)


def strip_last_syllable(words: Strings) -> Strings:
    """Remove each word's last vowel and the consonants after it."""
    return np.strings.rstrip(np.strings.rstrip(words, encode_string(CONSONANTS)), encode_string(VOWELS))
