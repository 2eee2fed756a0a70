"""The inputs of the Python API, and the data frames that it builds from arrays."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from vikara.core.errors import VikaraError
from vikara.corpus.manifest import load_corpus
from vikara.formats.readers import ReadOptions, read_texts
from vikara.inference.annotation_cache import iter_annotation_blocks
from vikara.inference.candidates import Candidates
from vikara.inference.detector import Detector
from vikara.inference.query_groups import get_attribute_values
from vikara.inference.query_rows import (
    ANALYSIS_ATTRIBUTES,
)
from vikara.inference.rows import iter_candidates
from vikara.patterns.analysis_index import get_analysis_index
from vikara.text.document import Text

Source = str | Path | Text
Sources = Source | Sequence[Source]

WORD_COLUMNS = ("file", "line", "start", "end", "ref", "word", *ANALYSIS_ATTRIBUTES, "probability", "mantra")


class InputTexts:
    """Iterates over the texts of `sources` or `corpus`. A refused file is skipped, unless the caller named it."""

    def __init__(self, sources: Sources | None, corpus: str | Path | None = None, options: ReadOptions | None = None):
        if (sources is None) == (corpus is None):
            raise VikaraError("give either sources or corpus=")
        self._sources = [sources] if isinstance(sources, Source) else sources or []
        self._corpus, self._options = corpus, options or ReadOptions()
        self._refusals: list[VikaraError] = []
        self._excluded_word_counts: dict[str, dict[str, int]] = {}

    def __iter__(self) -> Iterator[Text]:
        for text in self._iter_texts():
            self._excluded_word_counts[text.name] = text.excluded_word_counts
            yield text
        if self._refusals and not self._excluded_word_counts:
            raise VikaraError("\n".join(map(str, self._refusals)))
        for refusal in self._refusals:
            logging.getLogger(__name__).warning(f"Skipped {refusal}")

    def _iter_texts(self) -> Iterator[Text]:
        if self._corpus is not None:
            yield from load_corpus(self._corpus).iter_texts(self._refusals.append)
        for source in self._sources:
            if isinstance(source, Text):
                yield source
            else:
                yield from read_texts([source], self._options, self._refusals.append if Path(source).is_dir() else None)

    def describe_inputs(self, table: pd.DataFrame) -> pd.DataFrame:
        """Return `table`, with the refused files and the excluded word counts in its `attrs`."""
        table.attrs = {"refused": list(map(str, self._refusals)), "excluded_word_counts": self._excluded_word_counts}
        return table


def _take_strings(strings: Iterable[str], indices: Any) -> Any:
    return pd.Index(list(strings), dtype=str).take(indices)


def _locate_tokens(text: Text, token_index: Any) -> dict[str, Any]:
    """Return the columns from `file` to `word` for the tokens in `token_index`."""
    tokens, token_row = np.unique(token_index, return_inverse=True)
    return {
        "file": text.name,
        "line": text.line[token_index],
        "start": text.start[token_index],
        "end": text.end[token_index],
        "ref": _take_strings(text.get_references(tokens), token_row),
        "word": _take_strings(text.get_spellings(tokens), token_row),
    }


def tabulate_candidates(detector: Detector, text: Text, min_probability: float | None) -> pd.DataFrame:
    """Return a row of TAG_COLUMNS for each detection in `text`, or each candidate from `min_probability` up."""
    tokens, feature, probability, detected = Candidates.concatenate(
        list(iter_candidates(detector, text, min_probability))
    )
    feature_ids = detector.catalogue.ids
    decisions = {
        "feature": _take_strings(feature_ids, feature),
        "probability": probability,
        "detected": detected,
        "detector": _take_strings(map(detector.get_decider, feature_ids), feature),
    }
    return pd.DataFrame(_locate_tokens(text, tokens) | decisions)


def iter_word_tables(detector: Detector, text: Text) -> Iterator[pd.DataFrame]:
    """Yield, for each block of `text`, a row of WORD_COLUMNS for each word."""
    for start, table in iter_annotation_blocks(detector.tagger, text):
        index = get_analysis_index(table)
        words, probability = np.arange(index.word_count), np.zeros(index.word_count, np.float32)
        np.maximum.at(probability, index.word_of_row, index.probability)
        analyses = {name: get_attribute_values(table, name, words, of_rows=False) for name in ANALYSIS_ATTRIBUTES}
        locations = _locate_tokens(text, table.columns["token_index"] + start)
        yield pd.DataFrame(locations | analyses | {"probability": probability, "mantra": table.columns["mantra"] > 0})
