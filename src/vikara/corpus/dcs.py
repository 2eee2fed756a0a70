"""The Digital Corpus of Sanskrit (DCS): human-verified annotation, as a table."""

import json
import logging
from dataclasses import replace

import numpy as np

from vikara.core.arrays import find_run_starts
from vikara.core.cache import Arrays, get_or_compute
from vikara.core.errors import VikaraError
from vikara.corpus.dcs_table import build_dcs_table
from vikara.corpus.sources import get_dcs_version, iter_dcs_chapters
from vikara.text.annotation import AnnotationTable
from vikara.text.document import References, Text

TABLE_FORMAT = "2"


def load_dcs() -> AnnotationTable:
    """Return the whole DCS. The first call reads its files and stores the table in the user's cache."""

    def read_arrays() -> Arrays:
        logging.getLogger(__name__).info("Reading the DCS; this takes a minute, once.")
        table = build_dcs_table(iter_dcs_chapters())
        header = json.dumps([list(table.columns), table.labels])
        return np.frombuffer(header.encode(), np.uint8), *table.columns.values()

    header, *columns = get_or_compute("dcs", read_arrays, get_dcs_version(), TABLE_FORMAT)
    names, labels = json.loads(header.tobytes())
    return AnnotationTable(dict(zip(names, columns, strict=True)), labels)


def build_work_text(dcs: AnnotationTable, work: str) -> Text:
    """Return the annotated sentences of `work` as a text whose references are the DCS's chapter titles."""
    part = dcs.select(work=work)
    if not len(part.text):
        raise VikaraError(f"the DCS has no work {work!r}; use the name of its directory in the DCS")
    title = part.columns["title"][part.columns["sentence"]]
    chapter_starts = find_run_starts(title)
    labels = [part.labels["title"][code] for code in title[chapter_starts]]
    return replace(part.text, name=work, references=References(part.text.start[chapter_starts].tolist(), labels))
