"""Hashes of letter n-grams (shingles) that do not depend on an edition's spacing or spelling."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.text.document import Text

BLOCK_SIZE = 1 << 20
# One byte for each letter. Editions differ in nasals, sibilants before a pause, cch and ch, the consonant ḻ, and pluti.
_SKELETON = str.maketrans("ṃṅñṇnśṣḥḻḍṭāīūṛṝḷḹïü", "mmmmmsssDDTAIURQLKJW", "ch'3\u0310")


class Shingles(NamedTuple):
    start: NDArray[np.int32]  # offset in the letter stream
    hash: NDArray[np.uint64]


class ShingleHasher:
    """Hashes the letter stream of a text. Stored models contain these hashes, so they must not change."""

    def __init__(self, text: Text) -> None:
        skeletons = [word.translate(_SKELETON).encode() for word in text.vocabulary]
        bounds = np.append(np.int32(0), np.fromiter(map(len, skeletons), np.int32)[text.ids].cumsum(dtype=np.int32))
        self.starts, self.ends = bounds[:-1], bounds[1:]  # each token's span in the letter stream
        self._stream = bytearray()
        for first in range(0, len(text), BLOCK_SIZE):
            self._stream += b"".join(map(skeletons.__getitem__, text.ids[first : first + BLOCK_SIZE].tolist()))

    def hash_shingles(self, length: int, one_in: int = 1) -> Shingles:
        """Return the shingles of `length` letters, a multiple of 8, whose hash is divisible by `one_in`."""
        starts, hashes = [np.empty(0, np.int32)], [np.empty(0, np.uint64)]
        total = len(self._stream) - length + 1
        for first in range(0, total, BLOCK_SIZE):
            block_hashes = np.zeros(min(BLOCK_SIZE, total - first), np.uint64)
            for offset in range(first, first + length, 8):
                block_hashes ^= np.ndarray(
                    len(block_hashes), "<u8", self._stream, offset, strides=(1,)
                )  # 8 letters at each offset
                block_hashes *= np.uint64(0x9E3779B97F4A7C15)
                block_hashes ^= block_hashes >> np.uint64(32)
            sampled = np.flatnonzero(block_hashes % np.uint64(one_in) == 0)
            starts.append((sampled + first).astype(np.int32))
            hashes.append(block_hashes[sampled])
        return Shingles(np.concatenate(starts), np.concatenate(hashes))
