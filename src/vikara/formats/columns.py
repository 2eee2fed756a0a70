"""Tables of reference and text. Other columns, such as a translation or a padapāṭha, are excluded."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import compress, islice
from operator import not_

from vikara.formats.source_builder import Separator, SourceBuilder
from vikara.text.exclusions import Reason
from vikara.text.language import detect_european_lines
from vikara.text.masked_source import MaskedSource

SAMPLE_ROWS = 200
_TEXT_HEADINGS = ("text", "sanskrit", "samhita", "saṃhitā", "mūla")
_NUMBERED_ROW = re.compile(r" *(?:[^\s\d]{1,20}[ _]?)?\d[\d .,:/_a-h-]{0,30}\t")
_BEFORE_PADA = re.compile(r"(?<=\d) (?=[a-h]{1,2}$)")

Row = list[tuple[int, str]]  # each cell's offset and text


def detect_delimiter(head: str, suffix: str) -> str | None:
    """Return the delimiter if a file that starts with `head` is a table, else None."""
    lines = [line for line in head.split("\n") if line.strip()][:SAMPLE_ROWS]
    if suffix in (".csv", ".tsv"):
        rows = {delimiter: sum(delimiter in line for line in lines) for delimiter in "\t;,"}
        delimiter = max(rows, key=lambda delimiter: rows[delimiter])
        return delimiter if 2 * rows[delimiter] > len(lines) else None
    return (
        "\t"
        if sum(bool(_NUMBERED_ROW.match(line)) for line in lines) >= max(len(lines) - 2, 0.6 * len(lines), 1)
        else None
    )


def read_columns(source: str, delimiter: str) -> MaskedSource:
    head = [row for row in islice(_iter_rows(source, delimiter), SAMPLE_ROWS) if _count_filled_cells(row) > 1]
    heading = next((row for row in head[:3] if _is_heading(row)), None)
    body = [row for row in head if not heading or row[0][0] > heading[0][0]]
    if not body:
        return MaskedSource(source, raw=source)
    width = Counter(map(len, body)).most_common(1)[0][0]
    text_columns = _find_named_column(heading) or _find_text_columns(body, width)
    reference_columns = [
        column
        for column in range(text_columns[0])
        if all(len(row[column][1]) <= 30 for row in body if len(row) > column)
    ]
    builder = SourceBuilder(source)
    for row in _iter_rows(source, delimiter):
        is_above_table = row[0][0] <= heading[0][0] if heading else row[0][0] < body[0][0][0] and width > 1
        parts = [row[column][1].strip() for column in reference_columns if column < len(row) - 1 and not is_above_table]
        builder.set_reference(row[0][0], _BEFORE_PADA.sub("", " ".join(part for part in parts if part.strip("-"))))
        for column, (offset, text) in enumerate(row):
            reason = Reason.METADATA if is_above_table else Reason.OTHER_COLUMN
            # A stray delimiter or line break loses no text.
            is_text = not is_above_table and (min(column, width - 1) in text_columns or len(row) == 1)
            if is_text or (row != heading if is_above_table else column not in reference_columns):
                builder.add_text(offset, text, None if is_text else reason)
            builder.add_separator(Separator.SPACE)
        builder.add_separator(Separator.LINE)
    return builder.build_source()


def _iter_rows(source: str, delimiter: str) -> Iterator[Row]:
    """Yield the non-empty rows of `source`. The csv module is not used, since it reports no offsets."""
    row: Row = []
    for cell in re.finditer(rf'(?:"((?:[^"]|""){{0,100000}}+)"|([^{delimiter}\n]*+))({delimiter}|\n|\Z)', source):
        group = 2 if cell[1] is None else 1
        row.append((cell.start(group), cell[group]))
        if cell[3] != delimiter:
            if _count_filled_cells(row):
                yield row
            row = []


def _count_filled_cells(row: Row) -> int:
    return sum(bool(text.strip()) for _, text in row)


def _is_heading(row: Row) -> bool:
    cells = [text.strip() for _, text in row]
    return bool(_find_named_column(row)) or all(cell.isascii() and not any(map(str.isdigit, cell)) for cell in cells)


def _find_named_column(heading: Row | None) -> list[int]:
    return [column for column, (_, text) in enumerate(heading or []) if text.strip().lower() in _TEXT_HEADINGS][:1]


def _find_text_columns(rows: list[Row], width: int) -> list[int]:
    """Return the columns with much Sanskrit, except any that repeats an earlier one."""
    from rapidfuzz.fuzz import ratio

    contents = []
    for column in range(min(width, 100)):
        cells = [row[column][1][:300] for row in rows if len(row) > column]
        contents.append(" ".join(compress(cells, map(not_, detect_european_lines(cells)))))
    letters = ["".join(filter(str.isalpha, re.sub(r"\S*[\d_]\S*", "", content))) for content in contents]
    long_columns = [column for column, content in enumerate(letters) if 2 * len(content) >= max(map(len, letters))]
    return [
        column
        for column in long_columns
        if all(ratio(letters[column][:2000], letters[other][:2000]) < 70 for other in long_columns if other < column)
    ]
