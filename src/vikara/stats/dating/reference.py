"""The counts of dated works that a dating model is fitted to."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import FloatArray, Mask, find_run_starts

CHUNK_LENGTH = 1000  # words


class ReferenceWork(NamedTuple):
    id: str
    title: str
    family: str  # recensions of one work, and works of one author, have the same family
    earliest: int  # years BCE are negative
    latest: int


@dataclass(frozen=True)
class ReferenceCounts:
    """Arrays with a row for each chunk of the reference works. A work's chunks are consecutive and in text order."""

    works: list[ReferenceWork]
    features: list[str]
    lemmas: list[str]
    variant_groups: list[list[int]]  # indices of the features that are rival forms of one slot
    counts: NDArray[np.integer]  # a column for each of `features`, then for each of `lemmas`
    words: FloatArray
    work_index: NDArray[np.integer]
    shares_text: Mask  # a column for each work: whether the chunk has passages that are also in that work

    @cached_property
    def work_years(self) -> FloatArray:
        """The middle of each work's range."""
        return np.array([(work.earliest + work.latest) / 2 for work in self.works])

    @cached_property
    def work_rates(self) -> FloatArray:
        """Rates per 1,000 words, with a row for each work."""
        starts = find_run_starts(self.work_index)
        totals = np.add.reduceat(self.counts, starts, dtype=float)
        return 1000 * totals / np.add.reduceat(self.words, starts)[:, None]

    @cached_property
    def work_families(self) -> NDArray[np.str_]:
        return np.array([work.family for work in self.works])

    def mask_independent_chunks(self, families: Collection[str]) -> Mask:
        """Return the chunks that neither belong to `families` nor share passages with a work of theirs."""
        is_left_out = np.isin(self.work_families, list(families))
        return ~is_left_out[self.work_index] & ~self.shares_text[:, is_left_out].any(axis=1)
