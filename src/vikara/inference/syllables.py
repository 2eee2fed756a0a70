"""The compact encoder's input: each syllable as hashed n-grams of the sounds around its vowel.

Models store these hashes, so they must not change.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vikara.inference.letters import HASH_BASE, SILENT, STOPS, SpanHasher, match_letters, respell_letters
from vikara.inference.subwords import SubwordEncoding
from vikara.sanskrit.phonology import VOWELS
from vikara.text.tokenizer import to_code_points

BUCKET_BITS = 24
SECOND_LETTER_FACTOR = 1 << 14  # shifts the second letter of kh or ai, which is one sound with the first

# By the number of sounds that an n-gram has from the vowel on: how many sounds before the vowel it may start.
LEFT_CONTEXTS = {0: (3, 4, 6, 9), 1: (2, 4, 5, 8), 2: (2, 3, 6, 12)}
FIXED_NGRAM_COUNT = 4
NGRAMS_PER_SYLLABLE = FIXED_NGRAM_COUNT + sum(map(len, LEFT_CONTEXTS.values()))
PADDING = "   "


class SyllableNgramTokenizer:
    """Numbers the n-grams whose hash is in `buckets` from 1. Any other n-gram gets the unknown id 0."""

    FILE = "runs.npy"

    def __init__(self, buckets: NDArray[np.uint32]) -> None:
        self.buckets = buckets
        self._ids = np.zeros(1 << BUCKET_BITS, np.int32)
        self._ids[buckets] = np.arange(1, len(buckets) + 1)

    @classmethod
    def load(cls, model_directory: Path) -> SyllableNgramTokenizer:
        return cls(np.load(model_directory / cls.FILE))

    def save(self, model_directory: Path) -> None:
        np.save(model_directory / self.FILE, self.buckets)

    def encode(self, tokens: Sequence[str]) -> SubwordEncoding:
        hashed = hash_syllable_ngrams(tokens)
        return hashed._replace(ids=self._ids.take(hashed.ids).astype(np.int64))


def hash_syllable_ngrams(tokens: Sequence[str]) -> SubwordEncoding:
    """A syllable is a vowel with the consonants after it; a token's first syllable also has those before it."""
    sounds, offsets, is_vowel = _encode_sounds(to_code_points(f"{PADDING}{' '.join(tokens)}{PADDING}"))
    spaces = np.flatnonzero(sounds == ord(" "))[len(PADDING) - 1 : 1 - len(PADDING)]
    has_no_vowel = np.diff(np.cumsum(is_vowel)[spaces]) == 0
    is_vowel[spaces[1:][has_no_vowel] - 1] = True  # as in `hy`, whose last sound takes the vowel's role
    vowel = np.flatnonzero(is_vowel)
    token_index = np.searchsorted(spaces, vowel) - 1
    previous, following = np.append(spaces[0], vowel[:-1]), np.append(vowel[1:], spaces[-1])
    token_start = spaces[token_index]

    spans = [(vowel, vowel + 2), (vowel, following + 1), (previous + 1, vowel + 1), (vowel - 1, vowel + 3)]
    kinds = list(range(FIXED_NGRAM_COUNT))
    for right_context, left_contexts in LEFT_CONTEXTS.items():
        spans += [(np.maximum(vowel - left, token_start), vowel + right_context) for left in left_contexts]
        kinds += [FIXED_NGRAM_COUNT + right_context] * len(left_contexts)
    end = offsets[np.minimum(following, spaces[token_index + 1])] - offsets[token_start] - 1

    hasher = SpanHasher(sounds)
    hashes = np.stack([hasher.hash_spans(start, stop) for start, stop in spans])
    hashes += np.array(kinds, np.uint64)[:, None] << np.uint64(40)
    hashes ^= hashes >> np.uint64(29)
    hashes *= np.uint64(HASH_BASE)
    hashes >>= np.uint64(64 - BUCKET_BITS)
    return SubwordEncoding(np.ascontiguousarray(hashes.view(np.int64).T), token_index, end)


def _encode_sounds(letters: NDArray[np.uint32]) -> tuple[NDArray[np.uint32], NDArray[np.int64], NDArray[np.bool_]]:
    """Return a code for each sound or space, the offset of its first letter, and whether it is a vowel."""

    def follows_letter(alphabet: str) -> NDArray[np.bool_]:
        return np.roll(match_letters(letters, alphabet), 1)

    is_second = ((letters == ord("h")) & follows_letter(STOPS + "ḻ")) | (
        match_letters(letters, "iu") & follows_letter("a")
    )
    sounds = respell_letters(letters) + np.roll(letters * is_second * SECOND_LETTER_FACTOR, -1)
    offsets = np.flatnonzero(~is_second & ~(match_letters(letters, SILENT) & ~follows_letter(" ")))
    return sounds[offsets], offsets, match_letters(letters[offsets], VOWELS + "ïü")
