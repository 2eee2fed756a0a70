"""All tokens of a source as columns, while the reader decides which of them are text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from vikara.text.exclusions import ExcludedSpan, Reason
from vikara.text.masked_source import Span

_REASONS: list[Reason | None] = [None, *Reason]


class Boundary(IntEnum):
    """The strongest separator before a token. A LINE boundary without punctuation is weaker than CLOSED_LINE."""

    NONE = 0
    CLAUSE = 1  # a daṇḍa or other sentence punctuation
    LINE = 2
    CLOSED_LINE = 3
    PARAGRAPH = 4


@dataclass(eq=False)
class TokenStream:
    vocabulary: list[str]
    ids: NDArray[np.int32]
    start: NDArray[np.int32]  # offsets in the source
    end: NDArray[np.int32]
    boundary: NDArray[np.uint8]
    accent_flags: NDArray[np.uint8]
    reason_codes: NDArray[np.uint8] = field(init=False)  # 0 for a token that is kept

    def __post_init__(self) -> None:
        self.reason_codes = np.zeros(len(self.ids), np.uint8)

    def exclude_rows(self, rows: NDArray[np.int64] | NDArray[np.bool_] | slice, reason: Reason) -> None:
        """Exclude `rows` for `reason`. A token that is already excluded keeps its reason."""
        codes = self.reason_codes[rows]
        self.reason_codes[rows] = np.where(codes, codes, _REASONS.index(reason))

    def has_reason(self, reason: Reason | None) -> NDArray[np.bool_]:
        """Return a mask of the tokens excluded for `reason`, or of those that are kept if it is None."""
        return np.asarray(self.reason_codes == _REASONS.index(reason))

    def get_kept_rows(self) -> NDArray[np.int64]:
        return np.flatnonzero(self.reason_codes == 0)

    def get_tokens(self, rows: NDArray[np.int64] | slice) -> list[str]:
        return [self.vocabulary[index] for index in self.ids[rows].tolist()]

    def get_segment_indices(self, boundary: Boundary) -> NDArray[np.int32]:
        """Return each token's segment number, where a segment starts at `boundary` or a stronger one."""
        return np.cumsum(self.boundary >= boundary, dtype=np.int32)

    def match_spans(self, spans: Sequence[Span]) -> NDArray[np.bool_]:
        """Return a mask of the tokens that start inside any of `spans`."""
        starts, ends = np.sort(np.array(spans, np.int32).reshape(-1, 2), axis=0).T
        return np.searchsorted(starts, self.start, "right") > np.searchsorted(ends, self.start, "right")

    def match_tokens(self, pattern: re.Pattern[str]) -> NDArray[np.bool_]:
        """Return a mask of the tokens in which `pattern` occurs. A line feed matches the end of a token."""
        joined, matches = "\n".join([*self.vocabulary, ""]), np.zeros(len(self.vocabulary), np.bool_)
        index = position = 0
        for match in pattern.finditer(joined):
            index, position = index + joined.count("\n", position, match.start()), match.start()
            matches[index] = True
        return matches[self.ids]

    def get_excluded_spans(self) -> list[ExcludedSpan]:
        """Return a span for each run of tokens that are excluded for the same reason."""
        firsts = np.flatnonzero(np.diff(self.reason_codes, prepend=np.uint8(0), append=np.uint8(0)))
        return [
            ExcludedSpan(int(self.start[first]), int(self.end[stop - 1]), reason, stop - first)
            for first, stop in zip(firsts[:-1].tolist(), firsts[1:].tolist(), strict=True)
            if (reason := _REASONS[self.reason_codes[first]])
        ]
