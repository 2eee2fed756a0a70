"""Word boundaries in a stream of letters, and the vowel fusions at them.

A boundary is the position just past a word's last letter. Where two words share a vowel, as `ca` and `iti` do in
`ceti`, the vowel belongs to the first word, and the boundary's fusion is the initial vowel that the second has lost.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.inference.letters import STOPS, match_letters
from vikara.sanskrit.phonology import VOWELS
from vikara.text.tokenizer import to_code_points

FUSIONS = ("", "a", "ā", "i", "ī", "u", "ū", "ṛ", "e", "ai", "o", "au")  # 0 is no fusion
SLOT_COUNT = 2  # words that may end in one subword; slot 0 is the last of them
OFFSET_COUNT = 8  # a word ends this many letters, at most, before the end of its subword
SPACE = ord(" ")


class LetterStream(NamedTuple):
    """Tokens as code points, with a space before and after each."""

    letters: NDArray[np.uint32]
    token_starts: NDArray[np.int64]
    token_ends: NDArray[np.int64]

    @classmethod
    def from_tokens(cls, tokens: Sequence[str]) -> LetterStream:
        letters = to_code_points(f" {' '.join(tokens)} ")
        spaces = np.flatnonzero(letters == SPACE)
        return cls(letters, spaces[:-1] + 1, spaces[1:])


class GoldBoundaries(NamedTuple):
    """One entry for each annotated word."""

    position: NDArray[np.int64]  # in the letter stream
    fusion: NDArray[np.int64]  # an index into FUSIONS
    is_aligned: NDArray[np.bool_]  # false for all words of a token whose annotation does not fit its letters


def get_initial_vowel(form: str) -> int:
    """Return the index in FUSIONS of the vowel that `form` starts with, or 0 if it starts with a consonant."""
    return next((FUSIONS.index(start) for start in (form[:2], form[:1]) if start in FUSIONS), 0)


def locate_gold_boundaries(
    stream: LetterStream, token_index: NDArray[np.integer], end: NDArray[np.integer], initial_vowel: NDArray[np.integer]
) -> GoldBoundaries:
    """Return the boundaries of annotated words, given each word's token, end offset and `get_initial_vowel`."""
    letters = stream.letters
    is_last = np.diff(token_index, append=-1) != 0
    position = np.where(is_last, stream.token_ends[token_index], stream.token_starts[token_index] + end)
    position = np.minimum(position, stream.token_ends[token_index])
    splits_aspirate = (letters[position] == ord("h")) & match_letters(letters[position - 1], STOPS)
    position = position - splits_aspirate  # tac|chrutvā and tad|dhi

    is_fused = match_letters(letters[position - 1], VOWELS) & ~match_letters(letters[position], VOWELS + "'")
    fusion = np.roll(initial_vowel, -1) * (is_fused & ~is_last)
    start = np.where(np.roll(is_last, 1), stream.token_starts[token_index], np.roll(position, 1))
    is_empty = position + (np.roll(fusion, 1) > 0) <= start
    return GoldBoundaries(position, fusion.astype(np.int64), ~np.isin(token_index, token_index[is_empty]))
