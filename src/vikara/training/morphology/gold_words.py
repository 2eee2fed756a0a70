"""An annotation table's words in the terms of the morphology head: label indices and spans of a letter stream."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index
from vikara.inference.morphology.boundaries import LetterStream, get_initial_vowel, locate_gold_boundaries
from vikara.inference.morphology.surfaces import WordSpans
from vikara.sanskrit.tagset import format_feats, parse_feats
from vikara.text.annotation import AnnotationTable

IGNORED = -1


class TagSet(NamedTuple):
    """The classes that a morphology head predicts."""

    feats: list[str]
    upos: list[str]

    @classmethod
    def from_table(cls, table: AnnotationTable, min_feats_count: int) -> TagSet:
        """Collect the UPOS tags of `table`, and its FEATS that occur `min_feats_count` times, most frequent first."""
        counts: Counter[str] = Counter()
        for label, count in zip(_sort_feats(table), np.bincount(table.columns["feats"]).tolist(), strict=False):
            counts[label] += count
        minimum = min(min_feats_count, max(counts.values()))
        upos = sorted(table.labels["upos"][code] for code in np.unique(table.columns["upos"]))
        return cls([label for label, count in counts.most_common() if count >= minimum], upos)

    def encode_feats(self, table: AnnotationTable) -> Index:
        """Return each word's index in `feats`, or IGNORED."""
        return _encode_labels(_sort_feats(table), self.feats)[table.columns["feats"]]

    def encode_upos(self, table: AnnotationTable) -> Index:
        return _encode_labels(table.labels["upos"], self.upos)[table.columns["upos"]]


def get_initial_vowels(table: AnnotationTable) -> NDArray[np.int8]:
    """Return the initial vowel of each word's form or, where the form is missing, of its lemma."""
    form, lemma = (
        np.array([get_initial_vowel(label) if label[:1].isalpha() else -1 for label in table.labels[name]], np.int8)[
            table.columns[name]
        ]
        for name in ("form", "lemma")
    )
    return np.maximum(np.where(form < 0, lemma, form), 0)


def locate_gold_spans(table: AnnotationTable) -> tuple[LetterStream, WordSpans, NDArray[np.bool_]]:
    """Return the table's letter stream, each word's span in it, and whether that word's annotation fits its token."""
    stream, token_index = LetterStream.from_tokens(table.text.words), table.columns["token_index"]
    position, fusion, is_aligned = locate_gold_boundaries(
        stream, token_index, table.columns["end"], get_initial_vowels(table)
    )
    start = np.maximum(np.concatenate([[0], position[:-1]]), stream.token_starts[token_index])
    return stream, WordSpans(start, position, np.roll(fusion, 1), fusion), is_aligned


def _sort_feats(table: AnnotationTable) -> list[str]:
    return [format_feats(parse_feats(label)) for label in table.labels["feats"]]


def _encode_labels(labels: list[str], classes: list[str]) -> Index:
    indices = {label: index for index, label in enumerate(classes)}
    return np.array([indices.get(label, IGNORED) for label in labels])
