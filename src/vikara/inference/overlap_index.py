"""Recognize the passages that a model was trained on. It makes fewer errors there, so rates need less correction."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vikara.text.document import Text
from vikara.text.shingles import ShingleHasher, Shingles

SHINGLE_LENGTH = 32  # letters, which is longer than a formulaic phrase
SAMPLING_INTERVAL = 128  # so about one shingle in twenty tokens is looked up


class TrainingOverlapIndex:
    """The sorted hashes of a sample of the training text's shingles."""

    FILE = "familiar.npy"

    def __init__(self, hashes: NDArray[np.uint32]) -> None:
        self.hashes = hashes

    @classmethod
    def from_texts(cls, texts: Iterable[Text]) -> TrainingOverlapIndex:
        samples = (ShingleHasher(text).hash_shingles(SHINGLE_LENGTH, SAMPLING_INTERVAL) for text in texts)
        return cls(np.unique(np.concatenate(list(map(_truncate_hashes, samples)))))

    @classmethod
    def load(cls, model_directory: Path) -> TrainingOverlapIndex:
        return cls(np.load(model_directory / cls.FILE))

    def save(self, model_directory: Path) -> None:
        np.save(model_directory / self.FILE, self.hashes)

    def match_tokens(self, text: Text) -> NDArray[np.bool_]:
        """Return, for each token, whether the sampled shingle before it or the one after it is in the index."""
        if not len(self.hashes):
            return np.zeros(len(text), bool)
        hasher = ShingleHasher(text)
        shingles = hasher.hash_shingles(SHINGLE_LENGTH, SAMPLING_INTERVAL)
        hashes = _truncate_hashes(shingles)
        is_known = self.hashes.take(np.searchsorted(self.hashes, hashes), mode="clip") == hashes
        is_known_interval = np.append(False, is_known) | np.append(is_known, False)
        first_token = np.searchsorted(hasher.ends, shingles.start)
        return np.repeat(is_known_interval, np.diff(first_token, prepend=0, append=len(text)))


EMPTY_OVERLAP_INDEX = TrainingOverlapIndex(np.zeros(0, np.uint32))


def _truncate_hashes(shingles: Shingles) -> NDArray[np.uint32]:
    return (shingles.hash >> np.uint64(32)).astype(np.uint32)
