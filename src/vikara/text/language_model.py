"""Two linear classifiers over hashed character n-grams. Their scores are log-odds that add up over a passage."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vikara.core.storage import compute_digest
from vikara.sanskrit.phonology import DIACRITIC_LETTERS

BUCKET_BITS = 18
NGRAM_LENGTHS = (2, 3, 4, 5)
WEIGHT_SCALE = 64  # a stored int8 weight is the coefficient times this
WEIGHTS_PATH = Path(__file__).parents[1] / "bundled" / "language_model.npz"

_PADDING = " " * (max(NGRAM_LENGTHS) - 1)  # no n-gram spans two tokens
_BATCH_SIZE = 4096  # tokens; a batch stays in the processor's cache
_ALPHABET = " abcdefghijklmnopqrstuvwxyz'3" + DIACRITIC_LETTERS
_LETTER_CODES = np.full(max(map(ord, _ALPHABET)) + 2, 255, np.uint8)
_LETTER_CODES[[ord(letter) for letter in _ALPHABET]] = np.arange(1, len(_ALPHABET) + 1)


class Classifier(IntEnum):
    FOREIGN = 0  # any other language against Sanskrit, on normalized tokens
    EUROPEAN = 1  # English, German or French against Sanskrit in any Latin scheme, on lower-cased tokens


def hash_ngrams(tokens: Sequence[str]) -> tuple[NDArray[np.int64], Iterator[NDArray[np.int64]]]:
    """Return the first position of each of `tokens`, and for each n-gram length the bucket at every position."""
    padded = _PADDING + _PADDING.join(tokens) + " " * 8
    letters = _LETTER_CODES.take(np.frombuffer(padded.encode("utf-32-le", "surrogatepass"), np.uint32), mode="clip")
    sizes = np.fromiter(map(len, tokens), np.int64, len(tokens)) + len(_PADDING)
    windows = np.ndarray(int(sizes.sum()), "<u8", letters, strides=(1,)).copy()  # 8 letters at each position

    def hash_windows(length: int) -> NDArray[np.int64]:
        hashes = windows & np.uint64((1 << 8 * length) - 1)
        hashes *= np.uint64(0x9E3779B97F4A7C15)
        hashes >>= np.uint64(64 - BUCKET_BITS)
        return hashes.view(np.int64)

    return np.cumsum(sizes) - sizes, map(hash_windows, NGRAM_LENGTHS)


@cache
def load_weights() -> NDArray[np.int8]:
    """Return the bundled weights, with a row for each Classifier."""
    with np.load(WEIGHTS_PATH) as arrays:
        return np.asarray(arrays["weights"])


@cache
def get_weights_digest() -> str:
    return compute_digest(WEIGHTS_PATH.read_bytes())


def score_tokens(tokens: Sequence[str], classifier: Classifier = Classifier.FOREIGN) -> NDArray[np.float32]:
    """Return the log-odds that each of `tokens` is not Sanskrit."""
    scores = np.zeros(len(tokens), np.float32)
    for first in range(0, len(tokens), _BATCH_SIZE):
        starts, buckets = hash_ngrams(tokens[first : first + _BATCH_SIZE])
        weights = load_weights()[classifier]
        totals = sum((weights.take(indices) for indices in buckets), np.int16(0))
        scores[first : first + _BATCH_SIZE] = np.add.reduceat(totals, starts, dtype=np.int32) / WEIGHT_SCALE
    return scores
