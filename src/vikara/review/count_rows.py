"""Revise the rows of `count` with the judgements in a review file."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from vikara.inference.detector import Detector
from vikara.inference.rates import Rate
from vikara.review.rates import apply_review
from vikara.text.document import Text

type Row = tuple[Any, ...]


def revise_count_rows(path: str | Path, detector: Detector, text: Text, rows: Iterable[Row]) -> list[Row]:
    """Return the `rows` of COUNT_COLUMNS for `text`. The `detector` of a row that was revised ends in "(reviewed)"."""
    rows = list(rows)
    rates = [Rate(*row[1:-1]) for row in rows]
    return [
        row if revised == rate else (row[0], *revised, f"{row[-1]} (reviewed)")
        for row, rate, revised in zip(rows, rates, apply_review(path, detector, text, rates), strict=True)
    ]
