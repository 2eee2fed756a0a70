"""The candidate instances of features that a detector finds in a text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.inference.model_config import DetectorKind

DETECTION_THRESHOLD = 0.5


class Candidates(NamedTuple):
    """Rows sorted by token and feature. A token that fuses two instances has two rows, the more probable first."""

    token_index: NDArray[np.int32]
    feature: NDArray[np.int16]
    probability: NDArray[np.float32]
    detected: NDArray[np.bool_]

    @classmethod
    def from_unsorted(cls, token_index: Any, feature: Any, probability: Any, detected: Any) -> Candidates:
        """Sort candidates that are given in any order."""
        cells = encode_cells(token_index, feature)
        order = np.argsort(cells, kind="stable")
        is_repeat = np.diff(cells[order], prepend=-1) == 0
        tied = np.flatnonzero(is_repeat | np.roll(is_repeat, -1))  # few, and sorting on two keys is slow
        order[tied] = order[tied[np.lexsort((-np.asarray(probability)[order[tied]], cells[order[tied]]))]]
        dtypes = (np.int32, np.int16, np.float32, bool)
        columns = (token_index, feature, probability, detected)
        return cls(*(np.asarray(column, dtype)[order] for column, dtype in zip(columns, dtypes, strict=True)))

    @classmethod
    def concatenate(cls, parts: Sequence[Candidates]) -> Candidates:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def select_rows(self, rows: NDArray[Any] | slice) -> Candidates:
        return Candidates._make(column[rows] for column in self)

    def get_ranks(self) -> NDArray[np.int64]:
        """Return 0 for a token's first candidate of a feature, 1 for its second, and so on."""
        rows = np.arange(len(self.token_index))
        is_first = np.diff(encode_cells(self.token_index, self.feature), prepend=-1) != 0
        return rows - np.maximum.accumulate(rows * is_first)

    def compute_keys(self) -> NDArray[np.int64]:
        """Return ascending integers that encode each row's token, feature and rank."""
        return encode_cells(self.token_index, self.feature) << 16 | self.get_ranks()


def encode_cells(token_index: Any, feature: Any) -> NDArray[np.int64]:
    return np.asarray(token_index, np.int64) << 15 | np.asarray(feature, np.int64)


@dataclass(frozen=True)
class DetectionResult:
    """The result for a text, or for a block of one."""

    word_counts: NDArray[np.float32]  # by token: the estimated number of grammatical words
    is_input: NDArray[np.bool_]  # by token: true, unless it is outside a `cls` model's sample
    candidates: dict[DetectorKind, Candidates]
    missing: frozenset[str]  # the ids of the features that cannot be measured in this edition
    is_overlap: NDArray[np.bool_]  # by token of the whole text: whether the model was trained on it
    mantra: NDArray[np.bool_] | None = None  # by token; None if the model marks no mantras
    confidence: NDArray[np.float32] | None = None  # by token: the model's; None if no model was run

    @property
    def is_sampled(self) -> bool:
        return not self.is_input.all()

    def select_tokens(self, mask: NDArray[np.bool_]) -> DetectionResult:
        """Return the result for the tokens in `mask`. Candidates keep their indices in the whole text."""
        return replace(
            self,
            word_counts=self.word_counts[mask],
            is_input=self.is_input[mask],
            candidates={kind: rows.select_rows(mask[rows.token_index]) for kind, rows in self.candidates.items()},
            mantra=None if self.mantra is None else self.mantra[mask],
            confidence=None if self.confidence is None else self.confidence[mask],
        )
