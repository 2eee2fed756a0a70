"""Morphological annotation as columns. Gold annotation and predictions have this one type."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Mask
from vikara.sanskrit.tagset import COMPOUND_MEMBER_TAG
from vikara.text.document import Text
from vikara.text.joining import join_tokens, strip_boundary_markers

type Columns = dict[str, NDArray[Any]]
type Labels = dict[str, list[str]]

# Flags: `treebank`, the text has its sandhi undone; `repeated`, the training split has the same sentence;
# `repaired`, the source had a wrong character in it.
SENTENCE_COLUMNS = ("work", "chapter", "title", "split", "age", "treebank", "repeated", "repaired")
TOKEN_COLUMNS = ("token", "sentence")
WORD_COLUMNS = ("token_index", "end", "surface", "form", "lemma", "upos", "feats", "mantra")
ANALYSIS_COLUMNS = ("word_index", "probability", "surface", "form", "lemma", "upos", "feats")


@dataclass(frozen=True, eq=False)
class AnnotationTable:
    """Columns for sentences, tokens (strings between spaces) and words (syntactic words and compound members).

    A column of strings holds indices into `labels[name]`. A token has the index of its `sentence`. A word has its
    `token_index`, the offset of its `end` in that token, its `surface` (that slice of the token) and its `form`
    (without sandhi). Predictions have no sentence columns.

    `analyses` is None for gold annotation. For predictions it has ANALYSIS_COLUMNS, with a row for each candidate
    analysis of a word, sorted by `word_index`. They include the analyses of other segmentations that end in the word,
    so their probabilities can sum to more than 1. The word columns hold the most probable analysis of the most probable
    segmentation. Predictions also have the word columns `mantra_probability` and `earliest_probability`, and the token
    column `accented` if their text marks accents.
    """

    columns: Columns
    labels: Labels
    analyses: Columns | None = None

    def match_labels(
        self, column: str, accept: Callable[[str], Any], rows: NDArray[np.int64] | slice = slice(None)
    ) -> Mask:
        """Return whether `accept` holds for the label in `column` of each of `rows`. It is called once per label."""
        codes, labels = self.columns[column][rows], self.labels.get(column, [])
        verdicts = np.bincount(codes, minlength=len(labels)) > 0
        verdicts[verdicts] = [bool(accept(labels[code])) for code in np.flatnonzero(verdicts).tolist()]
        return verdicts[codes]

    def select(
        self, split: str | None = None, age: str | None = None, work: str | None = None, benchmark: bool = False
    ) -> AnnotationTable:
        """Return the sentences with these values. `benchmark` excludes the sentences that have a flag set."""
        is_selected = np.ones(len(self.columns["work"]), bool)
        for column, expected in (("split", split), ("age", age), ("work", work)):
            if expected:
                is_selected &= self.match_labels(column, expected.__eq__)
        if benchmark:
            is_selected &= (self.columns["treebank"] | self.columns["repeated"] | self.columns["repaired"]) == 0
        return self.take(is_selected)

    def take(self, sentences: Mask) -> AnnotationTable:
        """Return the gold annotation of the sentences for which `sentences` is true."""
        tokens = sentences[self.columns["sentence"]]
        words = tokens[self.columns["token_index"]]
        columns = {name: self.columns[name][sentences] for name in SENTENCE_COLUMNS}
        columns |= {name: self.columns[name][words] for name in WORD_COLUMNS}
        columns["token"] = self.columns["token"][tokens]
        columns["sentence"] = (np.cumsum(sentences, dtype=np.int32) - 1)[self.columns["sentence"][tokens]]
        columns["token_index"] = (np.cumsum(tokens, dtype=np.int32) - 1)[columns["token_index"]]
        return AnnotationTable(columns, self.labels)

    def sample(self, token_count: int | None, seed: int = 0) -> AnnotationTable:
        """Return whole chapters drawn at random until they hold `token_count` tokens; all chapters for None."""
        if token_count is None:
            return self
        sizes = np.bincount(self.columns["chapter"][self.columns["sentence"]])
        order = np.random.default_rng(seed).permutation(len(sizes))
        drawn = order[np.cumsum(sizes[order]) - sizes[order] < token_count]
        return self.take(np.isin(self.columns["chapter"], drawn))

    def join_tokens(self) -> AnnotationTable:
        """Return the same annotation on tokens that are joined as in Devanagari print."""
        tokens, token_index = self.text.words, self.columns["token_index"]
        separators = np.where(np.diff(self.columns["sentence"], append=-1), "|\n", "| ").tolist()
        marked = join_tokens("".join(map(str.__add__, tokens, separators, strict=False))).split()
        joined = list(map(strip_boundary_markers, marked))
        joined_index = np.repeat(np.arange(len(marked), dtype=np.int32), [token.count("|") for token in marked])
        is_first = np.diff(joined_index, prepend=-1) != 0
        starts = np.cumsum([0, *map(len, tokens[:-1])])
        offsets = starts - np.maximum.accumulate(starts * is_first)
        columns = {
            "token": np.arange(len(joined), dtype=np.int32),
            "sentence": self.columns["sentence"][is_first],
            "token_index": joined_index[token_index],
            "end": self.columns["end"] + offsets[token_index],
        }
        return AnnotationTable(self.columns | columns, self.labels | {"token": joined})

    @cached_property
    def text(self) -> Text:
        text = Text.from_words(map(self.labels["token"].__getitem__, self.columns["token"].tolist()), "DCS")
        return replace(text, accented=self.columns.get("accented"))

    @cached_property
    def sentence_of_word(self) -> NDArray[np.int32]:
        return self.columns["sentence"][self.columns["token_index"]]

    @cached_property
    def ends_word(self) -> Mask:
        """Whether each word ends a grammatical word, as all do but the non-final members of compounds."""
        is_final = np.array([COMPOUND_MEMBER_TAG not in feats for feats in self.labels.get("feats", ())], bool)
        return (np.diff(self.sentence_of_word, append=-1) != 0) | is_final.take(self.columns["feats"])

    @property
    def works(self) -> list[str]:
        return sorted(self.labels["work"][code] for code in np.unique(self.columns["work"]))

    @cached_property
    def age_of_token(self) -> NDArray[Any]:
        return self._get_labels_by_token("age")

    @cached_property
    def work_of_token(self) -> NDArray[Any]:
        return self._get_labels_by_token("work")

    @cached_property
    def split_of_token(self) -> NDArray[Any]:
        return self._get_labels_by_token("split")

    def _get_labels_by_token(self, column: str) -> NDArray[Any]:
        return np.array(self.labels[column], object)[self.columns[column][self.columns["sentence"]]]

    def describe_token(self, token_index: int) -> str:
        """Return the lemma, UPOS and FEATS of each word of one token, on one line."""
        first, stop = np.searchsorted(self.columns["token_index"], np.array([token_index, token_index + 1], np.int32))
        return " + ".join(
            " ".join(self.labels[name][self.columns[name][word]] for name in ("lemma", "upos", "feats"))
            for word in range(first, stop)
        )


def concatenate_tables(tables: Sequence[AnnotationTable]) -> AnnotationTable:
    """Return the predicted `tables` of consecutive blocks of a text as one table, with their labels merged."""
    if len(tables) == 1:
        return tables[0]
    codes: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(count().__next__))
    offsets = dict.fromkeys(("sentence", "token_index", "word_index"), 0)
    parts: tuple[dict[str, list[NDArray[Any]]], ...] = defaultdict(list), defaultdict(list)
    for table in tables:
        new_codes = {
            name: np.fromiter(map(codes[name].__getitem__, labels), np.int32) for name, labels in table.labels.items()
        }
        for part, columns in zip(parts, (table.columns, table.analyses or {}), strict=True):
            for name, column in columns.items():
                shifted = column + np.int32(offsets[name]) if name in offsets else column
                part[name].append(new_codes[name][column] if name in new_codes else shifted)
        offsets["sentence"] += int(table.columns["sentence"][-1]) + 1
        offsets["token_index"] += len(table.columns["token"])
        offsets["word_index"] += len(table.columns["token_index"])
    columns, analyses = ({name: np.concatenate(arrays) for name, arrays in part.items()} for part in parts)
    return AnnotationTable(columns, {name: list(labels) for name, labels in codes.items()}, analyses)
