"""Hashes of the gold examples that a model was trained or tuned on, by which evaluation excludes them."""

import hashlib
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.text.annotation import AnnotationTable

type Hashes = NDArray[np.uint64]

SEEN_EXAMPLES_FILE = "seen_examples.npz"
FORMAT_VERSION = 1
NO_HASHES = np.zeros(0, np.uint64)


class SeenExamples(NamedTuple):
    """`trained` covers a user's annotation only; the model's overlap index recognizes the DCS's train split."""

    trained: Hashes = NO_HASHES
    tuned: Hashes = NO_HASHES

    @classmethod
    def load(cls, model_directory: Path) -> Self:
        """Return the hashes in `model_directory`, or none if it has no such file."""
        path = model_directory / SEEN_EXAMPLES_FILE
        if not path.exists():
            return cls()
        try:
            with np.load(path) as arrays:
                return cls(arrays["trained"], arrays["tuned"])
        except (ValueError, KeyError, EOFError, BadZipFile) as error:
            raise VikaraError(f"{path}: the file is damaged; copy the model again") from error

    def save(self, model_directory: Path) -> None:
        np.savez(model_directory / SEEN_EXAMPLES_FILE, version=FORMAT_VERSION, trained=self.trained, tuned=self.tuned)

    def merge_with(self, other: SeenExamples) -> SeenExamples:
        return SeenExamples(np.union1d(self.trained, other.trained), np.union1d(self.tuned, other.tuned))


def hash_tokens(tokens: Iterable[str]) -> int:
    """Return a 64-bit hash of normalized `tokens` that does not depend on the spaces between them."""
    return int.from_bytes(hashlib.sha256("".join(tokens).encode()).digest()[:8])


def hash_sentences(table: AnnotationTable) -> Hashes:
    """Return `hash_tokens` of each sentence of `table`."""
    tokens = table.text.words
    offsets = np.searchsorted(table.columns["sentence"], np.arange(len(table.columns["work"]) + 1))
    return np.array([hash_tokens(tokens[start:stop]) for start, stop in pairwise(offsets.tolist())], np.uint64)
