"""Write detections as JSON lines or TSV. The parts of a record repeat, so each distinct part is formatted once."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple, TextIO

import numpy as np

from vikara.formats.tables import escape_cell
from vikara.inference.candidates import Candidates
from vikara.inference.rows import TAG_COLUMNS
from vikara.text.document import Text

PROBABILITY_STEPS = 10_000  # a probability has four decimals


class RecordLayout(NamedTuple):
    """The templates of a record, which consists of a location, a feature, a probability and a decision."""

    header: str
    location: str
    feature: str
    decision: str
    quote: Callable[[str], str]


def _quote_tsv_cell(value: str) -> str:
    line = io.StringIO()
    csv.writer(line, delimiter="\t").writerow([escape_cell(value), ""])
    return line.getvalue().removesuffix("\t\r\n")


LAYOUTS = {
    "jsonl": RecordLayout(
        "",
        '{{"file": {}, "line": {}, "start": {}, "end": {}, "ref": {}, "word": {}, ',
        '"feature": {}, "probability": ',
        ', "detected": {}, "detector": {}}}\n',
        json.JSONEncoder(ensure_ascii=False).encode,
    ),
    "tsv": RecordLayout("\t".join(TAG_COLUMNS) + "\n", "{}\t" * 6, "{}\t", "\t{}\t{}\n", _quote_tsv_cell),
}


class RecordWriter:
    def __init__(self, layout: RecordLayout, feature_ids: Sequence[str], deciders: Sequence[str], stream: TextIO):
        self._layout, self._stream = layout, stream
        self._features = np.array([layout.feature.format(layout.quote(name)) for name in feature_ids], object)
        self._probabilities = np.array([str(step / PROBABILITY_STEPS) for step in range(PROBABILITY_STEPS + 1)], object)
        decisions = [
            [layout.decision.format(detected, layout.quote(decider)) for detected in ("false", "true")]
            for decider in deciders
        ]
        self._decisions = np.array(decisions, object)
        stream.write(layout.header)

    def write_text(self, text: Text, blocks: Iterable[Candidates]) -> None:
        """Write a record for each candidate in `blocks`."""
        for token_index, features, probability, detected in blocks:
            tokens, token_row = np.unique(token_index, return_inverse=True)
            quote = cache(self._layout.quote)
            positions = (column[tokens].tolist() for column in (text.line, text.start, text.end))
            strings = (map(quote, text.get_references(tokens)), map(quote, text.get_spellings(tokens)))
            locations = [
                self._layout.location.format(quote(text.name), *row) for row in zip(*positions, *strings, strict=True)
            ]
            parts = [
                np.array(locations, object)[token_row],
                self._features[features],
                self._probabilities[np.rint(probability.astype(float) * PROBABILITY_STEPS).astype(int)],
                self._decisions[features, detected.astype(int)],
            ]
            self._stream.write("".join(np.stack(parts, axis=1).ravel().tolist()))
