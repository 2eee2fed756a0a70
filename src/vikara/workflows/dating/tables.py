"""Dates as data frames."""

from collections.abc import Iterable

import pandas as pd

from vikara.stats.dating.reference import CHUNK_LENGTH
from vikara.text.document import Text
from vikara.workflows.dating import rows
from vikara.workflows.dating.estimator import DateEstimator
from vikara.workflows.dating.sections import SectionUnit, date_sections
from vikara.workflows.dating.texts import date_text, explain_date

YEAR_TYPES = dict.fromkeys(("year", "low", "high"), "Int64")


def tabulate_dates(
    estimator: DateEstimator,
    texts: Iterable[Text],
    by: SectionUnit | None = None,
    window: int = CHUNK_LENGTH,
    step: int | None = None,
    depth: int | None = None,
) -> pd.DataFrame:
    """Return a row for each of `texts` or, with `by`, for each section; the other options are `date_sections`'s."""
    if by is None:
        records = [rows.format_date_row(date_text(estimator, text)) for text in texts]
        return pd.DataFrame(records, columns=rows.DATE_COLUMNS).astype(YEAR_TYPES)
    dates = (date_sections(estimator, text, by, window, step, depth) for text in texts)
    records = [record for text_dates in dates for record in rows.iter_section_rows(text_dates)]
    return pd.DataFrame(records, columns=rows.SECTION_COLUMNS).astype(YEAR_TYPES | {"break_p": "float"})


def tabulate_evidence(estimator: DateEstimator, texts: Iterable[Text]) -> pd.DataFrame:
    """Return a row for each feature and lemma that moves the date of each of `texts` most."""
    records = [rows.format_evidence_row(text.name, row) for text in texts for row in explain_date(estimator, text)]
    return pd.DataFrame(records, columns=rows.EVIDENCE_COLUMNS)
