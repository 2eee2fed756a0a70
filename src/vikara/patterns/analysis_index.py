"""The rows that queries test: one for each gold word, or for each candidate analysis of a predicted word."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from functools import cached_property
from itertools import count, islice
from threading import Lock
from typing import Any, Protocol
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index, Mask, compute_group_offsets, expand_ranges, find_distinct
from vikara.text.annotation import AnnotationTable

type Probabilities = NDArray[np.float32]

MAX_POOL_BYTES = 1 << 28
BYTES_PER_STRING = 150
MIN_INDEXED_ROWS = 10_000  # below it, a scan is faster than a lookup
UNKNOWN, REJECTED, ACCEPTED = range(3)


class LabelPredicate(Hashable, Protocol):
    def find_accepted(self, labels: Sequence[str]) -> Sequence[int]:
        """Return the indices of the accepted `labels`."""


class LabelPool:
    """Gives each distinct string of one column an id, and memoizes each predicate's verdict by id.

    Consecutive blocks of a text share most of their strings, so a regex runs once on each string in all.
    """

    def __init__(self) -> None:
        self._ids: dict[str, int] = defaultdict(count().__next__)
        self._labels: list[str] = []
        self._verdicts: dict[LabelPredicate, NDArray[np.int8]] = {}
        self._lock = Lock()

    @property
    def is_full(self) -> bool:
        return len(self._labels) * (BYTES_PER_STRING + len(self._verdicts)) > MAX_POOL_BYTES

    def intern_labels(self, labels: list[str]) -> Index:
        """Return the id of each of `labels`."""
        with self._lock:
            ids = np.fromiter(map(self._ids.__getitem__, labels), np.intp, len(labels))
            self._labels += list(islice(reversed(self._ids), len(self._ids) - len(self._labels)))[::-1]
            return ids

    def test_labels(self, predicate: LabelPredicate, ids: Index) -> Mask:
        """Return whether `predicate` accepts the string with each of `ids`."""
        with self._lock:
            verdicts = self._verdicts.get(predicate)
            if verdicts is None or len(verdicts) < len(self._labels):
                previous = () if verdicts is None else verdicts
                verdicts = self._verdicts[predicate] = np.zeros(len(self._labels) * 5 // 4, np.int8)
                verdicts[: len(previous)] = previous
            result = verdicts.take(ids)
            if np.count_nonzero(result) < len(result):
                unknown = find_distinct(ids[result == UNKNOWN])
                accepted = predicate.find_accepted(list(map(self._labels.__getitem__, unknown.tolist())))
                verdicts[unknown] = REJECTED
                verdicts[unknown[accepted]] = ACCEPTED
                result = verdicts.take(ids)
            return result == ACCEPTED


_pools: dict[str, LabelPool] = {}  # by column
_indexes: WeakKeyDictionary[AnnotationTable, AnalysisIndex] = WeakKeyDictionary()


class ColumnIndex:
    """Finds the rows of one column whose labels a predicate accepts."""

    def __init__(self, name: str, codes: NDArray[Any], labels: list[str]) -> None:
        if name not in _pools or _pools[name].is_full:
            _pools[name] = LabelPool()
        row_counts = np.bincount(codes)
        used_codes = row_counts.nonzero()[0]
        self._pool, self._row_counts = _pools[name], row_counts[used_codes]
        is_all_used = len(used_codes) == len(labels)
        self._labels = labels if is_all_used else [labels[code] for code in used_codes.tolist()]
        # The position in `_labels` of each row's label.
        self._positions = codes.astype(np.intp) if is_all_used else (np.cumsum(row_counts > 0) - 1).take(codes)

    def select_rows(self, predicate: LabelPredicate, rows: Index | None) -> Index:
        """Return those of `rows`, or of all rows for None, whose label `predicate` accepts."""
        if rows is None:
            return self._find_rows(self._pool.test_labels(predicate, self._ids))
        return rows[self._pool.test_labels(predicate, self._ids.take(self._positions.take(rows)))]

    def select_literal_rows(self, literals: Collection[str], rows: Index | None) -> Index:
        """Return those of `rows`, or of all rows for None, whose label is one of `literals`."""
        accepted = np.zeros(len(self._labels), bool)
        for literal in literals:
            for position in (self._hashes == hash(literal)).nonzero()[0].tolist():
                accepted[position] |= self._labels[position] == literal
        return self._find_rows(accepted) if rows is None else rows[accepted.take(self._positions.take(rows))]

    def _find_rows(self, accepted: Mask) -> Index:
        positions = accepted.nonzero()[0]
        row_counts = self._row_counts[positions]
        if len(self._positions) < MIN_INDEXED_ROWS or row_counts.sum() > len(self._positions) // 8:
            return accepted.take(self._positions).nonzero()[0]
        order, starts = self._rows_by_label
        return np.sort(order[expand_ranges(starts[positions], row_counts)])

    @cached_property
    def _ids(self) -> Index:
        return self._pool.intern_labels(self._labels)

    @cached_property
    def _hashes(self) -> NDArray[np.int64]:
        return np.fromiter(map(hash, self._labels), np.int64, len(self._labels))

    @cached_property
    def _rows_by_label(self) -> tuple[Index, Index]:
        """The rows sorted by label, and the offset of each label among them."""
        narrow = self._positions.astype(np.min_scalar_type(len(self._labels)))  # NumPy radix-sorts up to 16 bits
        return narrow.argsort(kind="stable"), self._row_counts.cumsum() - self._row_counts


class AnalysisIndex:
    """The analysis rows of a table, sorted by word. A gold word has one row, with probability 1."""

    def __init__(self, table: AnnotationTable) -> None:
        # A copy without cached properties, so that `_indexes` does not keep its own key alive.
        self.table = AnnotationTable(table.columns, table.labels, table.analyses)
        self.word_count = len(table.columns["token_index"])
        self.word_of_row: Index = (
            np.arange(self.word_count) if table.analyses is None else table.analyses["word_index"].astype(np.intp)
        )
        self.probability: Probabilities = (
            np.ones(self.word_count, np.float32) if table.analyses is None else table.analyses["probability"]
        )
        self._columns: dict[str, ColumnIndex] = {}

    def get_codes(self, column: str) -> NDArray[Any]:
        """Return each row's value in `column`, which may be a column of analyses, words, tokens or sentences."""
        columns = self.table.columns
        if self.table.analyses is not None and column in self.table.analyses:
            return self.table.analyses[column]
        if column == "token":
            return columns[column][columns["token_index"]][self.word_of_row]
        if column == "work":
            return columns[column][self.table.sentence_of_word][self.word_of_row]
        return columns[column][self.word_of_row]

    def get_column(self, name: str) -> ColumnIndex:
        if name not in self._columns:
            self._columns[name] = ColumnIndex(name, self.get_codes(name), self.table.labels.get(name, []))
        return self._columns[name]

    def get_rows(self, starts: Index, stops: Index) -> Index:
        """Return the rows of the words in the ranges from `starts` to `stops`. Both ascend; ranges may overlap."""
        starts, stops = self._first_rows[starts], self._first_rows[stops]
        starts[1:] = np.maximum(starts[1:], stops[:-1])
        return expand_ranges(starts, np.maximum(stops - starts, 0))

    @cached_property
    def _first_rows(self) -> Index:
        return compute_group_offsets(self.word_of_row, self.word_count)

    @cached_property
    def sentence_offsets(self) -> Index:
        """The first word of each sentence, followed by the word count."""
        return compute_group_offsets(self.table.sentence_of_word)

    @cached_property
    def token_offsets(self) -> Index:
        """The first word of each token, followed by the word count."""
        return compute_group_offsets(self.table.columns["token_index"], len(self.table.columns["token"]))

    @cached_property
    def grammatical_word(self) -> Index:
        """For each word, the index of its grammatical word, which the members of a compound share."""
        return np.cumsum(self.table.ends_word) - self.table.ends_word


def get_analysis_index(table: AnnotationTable) -> AnalysisIndex:
    """Return the index of `table`, which is built once and lives as long as the table."""
    if table not in _indexes:
        _indexes[table] = AnalysisIndex(table)
    return _indexes[table]
