"""Which reference works share text with a passage, by sampled hashes of its letter n-grams (shingles)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.stats.text_reuse import SHINGLE_LENGTH
from vikara.text.document import Text
from vikara.text.shingles import ShingleHasher

type Hashes = NDArray[np.uint64]

SAMPLING_INTERVAL = 16  # one shingle in this many is compared
STORED_SAMPLING_INTERVAL = 256  # one in this many is stored in a profile
MIN_SHARED_FRACTION = 0.02  # of a chunk's shingles, for it to be left out with the other work: about two verses
MIN_IDENTITY_FRACTION = 0.15  # editions differ, and the reference may have only a part of the work
MIN_IDENTITY_COUNT = 3


class ShingleIndex(NamedTuple):
    keys: NDArray[np.uint32]
    key_works: NDArray[np.uint16]  # the index of each key's work

    @classmethod
    def from_hashes(cls, work_hashes: Sequence[Hashes]) -> ShingleIndex:
        keys = list(map(_compute_keys, work_hashes))
        return cls(np.concatenate(keys), np.repeat(np.arange(len(keys), dtype=np.uint16), list(map(len, keys))))

    def identify_work(self, hashes: Hashes) -> int | None:
        """Return the index of the work that has the most of `hashes`, or None if none has enough."""
        keys = _compute_keys(hashes)
        counts = np.bincount(self.key_works[np.isin(self.keys, keys)], minlength=1)
        is_enough = counts.max() >= max(MIN_IDENTITY_COUNT, MIN_IDENTITY_FRACTION * len(keys))
        return int(counts.argmax()) if is_enough else None


def hash_text(text: Text) -> Hashes:
    """Return the sorted, distinct hashes of a sample of the shingles of `text`."""
    return np.unique(ShingleHasher(text).hash_shingles(SHINGLE_LENGTH, SAMPLING_INTERVAL).hash)


def find_shared_text(chunk_hashes: Sequence[Hashes], work_hashes: Sequence[Hashes]) -> NDArray[np.bool_]:
    """Return whether each chunk (row) has MIN_SHARED_FRACTION of its hashes in each work (column)."""
    sizes, hashes = np.array(list(map(len, chunk_hashes))), np.concatenate(chunk_hashes)
    order = hashes.argsort()
    hashes, chunk_index = hashes[order], np.repeat(np.arange(len(sizes)), sizes)[order]
    columns = []
    for known in work_hashes:
        is_known = np.searchsorted(known, hashes, "right") > np.searchsorted(known, hashes)
        columns.append(np.bincount(chunk_index[is_known], minlength=len(sizes)) > MIN_SHARED_FRACTION * sizes)
    return np.column_stack(columns)


def _compute_keys(hashes: Hashes) -> NDArray[np.uint32]:
    return (hashes[hashes % np.uint64(STORED_SAMPLING_INTERVAL) == 0] >> np.uint64(32)).astype(np.uint32)
