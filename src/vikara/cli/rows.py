"""Print rows as an aligned table, or as CSV."""

import csv
import sys
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from vikara.formats.tables import escape_cell

MAX_COLUMN_WIDTH = 80


def print_csv(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Print a header of `columns`, and `rows` with an empty cell for None."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_format_csv_value(value) for value in row] for row in rows)


def _format_csv_value(value: Any) -> Any:
    return escape_cell(value) if isinstance(value, str) else round(value, 4) if isinstance(value, float) else value


def print_table(columns: Sequence[str], rows: Sequence[Sequence[Any]], flush_right: Collection[str] = ()) -> None:
    """Print `rows` with a dash for None. Numbers, and the columns named in `flush_right`, are right-aligned."""
    aligned_columns = []
    for index, name in enumerate(columns):
        values = [row[index] for row in rows]
        cells = [name, *("-" if v is None else f"{v:.2f}" if isinstance(v, float) else str(v) for v in values)]
        width = min(max(map(len, cells)), MAX_COLUMN_WIDTH)
        is_right_aligned = name in flush_right or not any(isinstance(value, str) for value in values)
        aligned_columns.append([text.rjust(width) if is_right_aligned else text.ljust(width) for text in cells])
    sys.stdout.writelines("  ".join(line).rstrip() + "\n" for line in zip(*aligned_columns, strict=True))
