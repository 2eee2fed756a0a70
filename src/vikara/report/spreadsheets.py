"""Tables as CSV that a spreadsheet opens without evaluating any cell."""

import pandas as pd

from vikara.formats.tables import escape_cell


def format_csv(table: pd.DataFrame) -> str:
    """Return `table` as CSV, with formula-like strings escaped and an empty cell for each missing value."""
    string_columns = table.select_dtypes(exclude=["number", "bool"]).astype(object)
    escaped_columns = string_columns.map(lambda value: escape_cell(value) if isinstance(value, str) else value)
    return table.assign(**escaped_columns).to_csv(index=False, float_format="%.8g", lineterminator="\n")
