"""Read CSV and TSV tables as people and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from vikara.core.errors import VikaraError
from vikara.formats.files import read_source

MAX_ROWS_BEFORE_HEADER = 20


def read_table(path: str | Path, required: Sequence[str]) -> list[dict[str, str]]:
    """Return the rows under the first row that has the `required` headings. Keys are lower-case, with _ for a space."""
    return [row for _, row in read_numbered_rows(path, required)]


def read_numbered_rows(path: str | Path, required: Sequence[str]) -> list[tuple[int, dict[str, str]]]:
    """Return the rows of `read_table` with their line numbers. In `required`, "file|source" accepts either."""
    source = read_source(path)
    for delimiter in "\t;,|":
        reader = csv.reader(io.StringIO(source), delimiter=delimiter, skipinitialspace=True, strict=True)
        if header := _find_header(reader, required):
            try:
                rows = [(reader.line_num, row) for row in reader if any(map(str.strip, row))]
            except csv.Error as error:
                location = f"{path}, line {reader.line_num}"
                raise VikaraError(f"{location}: {error}; look for a stray or unclosed quotation mark") from error
            return [(line, _build_record(header, row, f"{path}, line {line}")) for line, row in rows]
    headings = ", ".join(name.split("|")[0] for name in required)
    raise VikaraError(f"{path}: no header row was found; start the table with a row that names the columns {headings}")


def _find_header(rows: Iterator[list[str]], required: Sequence[str]) -> list[str] | None:
    with suppress(csv.Error):  # quoted cells do not parse under the wrong delimiter
        for cells in islice(rows, MAX_ROWS_BEFORE_HEADER):
            header = [re.sub(r"[\s_-]+", "_", cell.strip().lower()) for cell in cells]
            if all(set(name.split("|")) & set(header) for name in required):
                return header
    return None


def _build_record(header: list[str], row: list[str], location: str) -> dict[str, str]:
    if any(map(str.strip, row[len(header) :])):
        raise VikaraError(
            f"{location}: more cells than headings; put quotation marks around a cell that contains a delimiter"
        )
    if duplicates := [name for name in header if name and header.count(name) > 1]:
        raise VikaraError(f"{location}: two columns are headed {duplicates[0]!r}; remove one")
    return {name: row[i].strip() if i < len(row) else "" for i, name in enumerate(header) if name}


def escape_cell(value: str) -> str:
    """Return `value`, with a leading apostrophe if a spreadsheet would evaluate it as a formula."""
    return "'" + value if value.lstrip().startswith(("=", "+", "-", "@")) or value.startswith(("\t", "\r")) else value
