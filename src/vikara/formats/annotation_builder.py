"""Build the columns of an AnnotationTable from annotated sentences."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from vikara.formats.annotation_parser import FEATS, FORM, LEMMA, MISC, UPOS
from vikara.text.annotation import SENTENCE_COLUMNS, TOKEN_COLUMNS, WORD_COLUMNS, AnnotationTable

UNSANDHIED = re.compile(r"Unsandhied=([^|_]+)")
COALESCING = re.compile(r"[aā] [aāiīuūeo]|[iī] [iī]|[uū] [uū]")
DIPHTHONGS = ("ai", "au")


class Word(NamedTuple):
    """One syntactic word or compound member."""

    lemma: str
    upos: str
    feats: str
    form: str
    mantra: bool


def parse_word(fields: Sequence[str]) -> Word:
    """Return the word in the `fields` of a CoNLL-U row. `Unsandhied` in MISC takes precedence over FORM."""
    unsandhied = UNSANDHIED.search(fields[MISC])
    form = unsandhied[1] if unsandhied else fields[FORM]
    return Word(fields[LEMMA], fields[UPOS], fields[FEATS], form, "IsMantra=True" in fields[MISC])


class AnnotationBuilder:
    """Accumulates sentences as integer columns, with one list of labels for each column of strings."""

    def __init__(self) -> None:
        self._columns = {name: array("i") for name in (*SENTENCE_COLUMNS, *TOKEN_COLUMNS, *WORD_COLUMNS)}
        self._codes: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(count().__next__))
        self._sentence_count = 0

    def add_sentence(self, tokens: Iterable[tuple[str, Sequence[Word]]], **sentence_values: str | int) -> None:
        """Append `tokens`, each a normalized spelling with its words, and a value for each of SENTENCE_COLUMNS."""
        for token, words in tokens:
            token_index = len(self._columns["token"])
            spans = align_forms(token, tuple(word.form for word in words)) if words[1:] else [(0, len(token))]
            for word, (start, end) in zip(words, spans, strict=True):
                self._append_values(token_index=token_index, end=end, surface=token[start:end], **word._asdict())
            self._append_values(token=token, sentence=self._sentence_count)
        self._append_values(**sentence_values)
        self._sentence_count += 1

    def build_table(self) -> AnnotationTable:
        columns = {name: np.array(column, np.int32) for name, column in self._columns.items()}
        return AnnotationTable(columns, {name: list(codes) for name, codes in self._codes.items()})

    def _append_values(self, **values: str | int) -> None:
        for name, value in values.items():
            self._columns[name].append(self._codes[name][value] if isinstance(value, str) else value)


@lru_cache(maxsize=1 << 18)
def align_forms(token: str, forms: tuple[str, ...]) -> list[tuple[int, int]]:
    """Return the start and end in `token` of each of its `forms`. A vowel that fuses two forms belongs to both."""
    joined, boundaries = forms[0], []
    for form in forms[1:]:
        fused = bool(COALESCING.fullmatch(f"{joined[-1:]} {form[:1]}"))
        if fused:
            form = form[2:] if form.startswith(DIPHTHONGS) else form[1:]
        elif "'" in token and form.startswith("a") and joined.endswith(("aḥ", "as")):
            joined, form = joined[:-2] + "o", "'" + form[1:]
        boundaries.append((len(joined), fused))
        joined += form
    edits = Levenshtein.opcodes(joined, token)
    spans, start, end = [], 0, 1
    for boundary, fused in boundaries:
        edit = next((edit for edit in edits if edit.src_start < boundary <= edit.src_end), edits[0])
        end = max(end, min(edit.dest_start + boundary - edit.src_start, edit.dest_end))
        end += token[end - 1 : end + 1] in DIPHTHONGS
        spans.append((start, end))
        start = end - (2 if token[:end].endswith(DIPHTHONGS) else 1) if fused else end
    return [*spans, (start, len(token))]
