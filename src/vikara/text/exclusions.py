"""The spans of a source that are not analysed, each with its reason."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Reason(StrEnum):
    """Why a span is excluded. The values are the keys of `Text.excluded_word_counts`, and users see them."""

    METADATA = "metadata"
    HEADING = "heading"
    COLOPHON = "colophon"
    REFERENCE = "reference"
    NOTE = "note"
    APPARATUS = "apparatus"
    BRACKETS = "brackets"
    SPEAKER = "speaker"
    OTHER_LANGUAGE = "other_language"
    OTHER_SCRIPT = "other_script"
    OTHER_COLUMN = "other_column"
    TRANSLATION = "translation"
    ANALYSIS = "analysis"
    COMMENTARY = "commentary"
    ROOT_TEXT = "root_text"


class ExcludedSpan(NamedTuple):
    start: int  # offsets in the source
    end: int
    reason: Reason
    word_count: int


@dataclass(frozen=True)
class Exclusions:
    """Excluded spans as columns, sorted by start and disjoint. Offsets refer to `Text.raw_source`."""

    starts: Sequence[int] = ()
    ends: Sequence[int] = ()
    reasons: Sequence[str] = ()


def count_excluded_words(spans: Sequence[ExcludedSpan]) -> dict[str, int]:
    """Return the word count of each reason that excludes any word in `spans`, largest first."""
    counts: Counter[str] = Counter()
    for span in spans:
        counts[span.reason.value] += span.word_count
    return dict((+counts).most_common())


def merge_spans(spans: Sequence[ExcludedSpan]) -> Exclusions:
    """Return `spans` as disjoint columns. Where two overlap, the one that starts first keeps the overlap."""
    starts: list[int] = []
    ends: list[int] = []
    reasons: list[str] = []
    for start, end, reason, _ in sorted(spans):
        if ends and start <= ends[-1] and reason == reasons[-1]:
            ends[-1] = max(end, ends[-1])
        elif not ends or end > ends[-1]:
            starts.append(max(start, ends[-1]) if ends else start)
            ends.append(end)
            reasons.append(reason.value)
    return Exclusions(starts, ends, reasons)
