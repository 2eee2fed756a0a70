"""Dates as plain records, for the command and the Python API."""

from collections.abc import Iterator
from typing import Any

from vikara.workflows.dating.sections import SectionDate, SectionDates
from vikara.workflows.dating.texts import Evidence, TextDate

DATE_COLUMNS = ("file", "words", "year", "low", "high", "flags", "nearest")
SECTION_COLUMNS = (*SectionDate._fields, "break_p", "is_break", "flags")
EVIDENCE_COLUMNS = ("file", *Evidence._fields)


def format_date_row(date: TextDate) -> tuple[Any, ...]:
    """Return the DATE_COLUMNS of `date`."""
    nearest = "; ".join(work.title for work in date.nearest)
    return date.file, date.words, date.year, date.low, date.high, " ".join(date.flags), nearest


def iter_section_rows(dates: SectionDates) -> Iterator[tuple[Any, ...]]:
    """Yield the SECTION_COLUMNS of each section. Only the section after the best split has a `break_p`."""
    for index, section in enumerate(dates.sections):
        change = dates.change if dates.change and dates.change.index == index else None
        yield *section, change.p if change else None, bool(change and change.significant), " ".join(dates.whole.flags)


def format_evidence_row(file: str, evidence: Evidence) -> tuple[Any, ...]:
    """Return the EVIDENCE_COLUMNS of `evidence`, with each passage as "reference: left <word> right"."""
    passages = (f"{reference}: {left} <{word}> {right}" for reference, left, word, right in evidence.passages)
    return file, *evidence[:-1], " | ".join(passages)
