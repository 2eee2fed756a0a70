"""Regex replacements that correct one source. Token offsets still refer to the unmodified source."""

from collections.abc import Mapping

import numpy as np
import regex
from numpy.typing import NDArray

from vikara.core.errors import VikaraError

TIMEOUT_SECONDS = 10  # for one repair on a million characters


class RepairedText:
    """A text after each of `repairs` (regex to replacement) is applied in turn, with a map to the original offsets."""

    def __init__(self, text: str, repairs: Mapping[str, str], name: str) -> None:
        self.text = text
        self._edits: list[NDArray[np.int32]] = []
        for pattern, template in repairs.items():
            try:
                self._apply_repair(pattern, template)
            except (regex.error, IndexError, TimeoutError) as error:
                raise VikaraError(
                    f"{name}: the repair {pattern!r} failed ({error}); correct it in the corpus list"
                ) from error

    def _apply_repair(self, pattern: str, template: str) -> None:
        edits = [(0, 0, 0)]  # each replacement's start and end, and the end of the span that it replaced

        def record_edit(match: regex.Match[str]) -> str:
            replacement = match.expand(template) if "\\" in template else template
            start = match.start() + edits[-1][1] - edits[-1][2]
            edits.append((start, start + len(replacement), match.end()))
            return replacement

        self.text = regex.sub(pattern, record_edit, self.text, flags=regex.MULTILINE, timeout=TIMEOUT_SECONDS)
        self._edits.append(np.array(edits, np.int32))

    def map_to_original(self, offsets: NDArray[np.int32], ends: bool = False) -> NDArray[np.int32]:
        """Return `offsets` as they were before the repairs; `ends` says that they are ends of spans.

        Text that a repair deleted beside a span falls outside it.
        """
        for edits in reversed(self._edits):
            start, end, old_end = edits.T
            edit_count = np.searchsorted(start, offsets) if ends else np.searchsorted(end, offsets, "right")
            last = np.maximum(edit_count - 1, 0)
            shifted = offsets + (old_end - end)[last]
            if ends:  # an end inside a replacement maps to the end of what was replaced
                offsets = np.maximum(shifted, old_end[last])
            else:  # a start inside a replacement maps to its start
                offsets = shifted - np.maximum(
                    offsets - np.append(start, np.int64(np.iinfo(np.int32).max))[last + 1], 0
                )
        return offsets.astype(np.int32)
