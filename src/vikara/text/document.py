"""A text as a stream of tokens, each with its position in the source."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from vikara.core.storage import compute_digest
from vikara.text.exclusions import Exclusions

# Increment it whenever the same bytes can give a different Text: caches of texts have it in their keys.
READER_VERSION = "2"
# Replaces markup inside a token, character for character, so that offsets stay valid and the token is not split.
FILLER = "\u2060"
_BLOCK_SIZE = 1 << 20

Rows = NDArray[np.integer] | list[int] | slice


@dataclass(frozen=True)
class References:
    """The source's canonical references. `labels[i]` applies from `offsets[i]` to the next offset; "" means none."""

    offsets: Sequence[int] = ()
    labels: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Text:
    """The normalized tokens of a source. Detectors receive the tokens only, never line breaks or punctuation."""

    name: str
    vocabulary: list[str] = field(repr=False)  # the distinct normalized tokens
    ids: NDArray[np.int32]  # each token's index in the vocabulary
    line: NDArray[np.int32]  # from 1
    start: NDArray[np.int32]  # in code points of that source line
    end: NDArray[np.int32]
    accented: NDArray[np.bool_] | None = None  # None if the edition marks no accents
    source: str = field(default="", repr=False)  # `raw_source` with its markup masked; the offsets are the same
    line_offsets: NDArray[np.int32] = field(default_factory=lambda: np.zeros(1, np.int32), repr=False)
    references: References = field(default=References(), repr=False)
    raw_source: str = field(default="", repr=False)  # the decoded file, or the text extracted from a ZIP format
    excluded_word_counts: dict[str, int] = field(default_factory=dict)  # by `Reason` value, for the whole file
    exclusions: Exclusions = field(default=Exclusions(), repr=False)
    notes: Sequence[str] = field(default=(), repr=False)  # what the reader reports to the user about the file

    @classmethod
    def from_words(cls, words: Iterable[str], name: str = "") -> Self:
        """Return a text of one line made of `words`, which must already be normalized."""
        index: dict[str, int] = {}
        ids = np.fromiter((index.setdefault(word, len(index)) for word in words), np.int32)
        lengths = np.fromiter(map(len, index), np.int32)[ids]
        end = np.cumsum(lengths + 1, dtype=np.int32) - np.int32(1)
        return cls(name, list(index), ids, np.ones(len(ids), np.int32), end - lengths, end)

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def words(self) -> list[str]:
        return [self.vocabulary[index] for index in self.ids.tolist()]

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the tokens and their accents."""
        accents = "unaccented" if self.accented is None else self.accented.tobytes()
        return compute_digest("\n".join(self.vocabulary), self.ids.tobytes(), accents)

    def get_offsets(self, rows: Rows = slice(None)) -> NDArray[np.int32]:
        """Return the offset in the source of each token in `rows`."""
        return self.line_offsets[self.line[rows] - 1] + self.start[rows]

    def get_references(self, rows: Rows) -> list[str]:
        """Return the canonical reference of each token in `rows`, or "" where the source gives none."""
        offsets, labels = self.references.offsets, self.references.labels
        positions = (bisect_right(offsets, offset) for offset in self.get_offsets(rows).tolist())
        return [labels[position - 1] if position else "" for position in positions]

    def get_reference(self, index: int) -> str:
        return self.get_references([index])[0]

    def get_citation(self, index: int) -> str:
        """Return the canonical reference of token `index`, or else "line N of FILE"."""
        file_name = self.name.replace("\\", "/").rpartition("/")[2]
        return self.get_reference(index) or f"line {self.line[index]} of {file_name}"

    def get_spellings(self, rows: Rows) -> list[str]:
        """Return the tokens in `rows` as the source spells them."""
        if not self.source:
            return [self.vocabulary[index] for index in self.ids[rows].tolist()]
        offsets = self.get_offsets(rows)
        spans = zip(offsets.tolist(), (offsets + self.end[rows] - self.start[rows]).tolist(), strict=True)
        return [self.source[start:end].replace(FILLER, "") for start, end in spans]

    def get_context(self, index: int, width: int = 8) -> tuple[str, str, str]:
        """Return the `width` tokens before token `index`, that token, and those after it, as the source spells them."""
        left_count = min(index, width)
        tokens = self.get_spellings(slice(index - left_count, index + width + 1))
        return " ".join(tokens[:left_count]), tokens[left_count], " ".join(tokens[left_count + 1 :])

    def select(self, keep: NDArray[np.bool_]) -> Self:
        """Return the text of the tokens for which `keep` is true. They keep their positions in the source."""
        ids = self.ids[keep]
        return replace(
            self,
            vocabulary=compact_vocabulary(self.vocabulary, ids),
            ids=ids,
            line=self.line[keep],
            start=self.start[keep],
            end=self.end[keep],
            accented=None if self.accented is None else self.accented[keep],
        )


def compact_vocabulary(vocabulary: list[str], ids: NDArray[np.int32]) -> list[str]:
    """Return the entries of `vocabulary` that `ids` uses, in order of first use, and renumber `ids` in place.

    The order makes the fingerprints of equal texts equal. The work is in blocks, since indexing copies ids to 64 bits.
    """
    blocks = [slice(start, start + _BLOCK_SIZE) for start in range(0, len(ids), _BLOCK_SIZE)]
    first_use = np.full(len(vocabulary), len(ids))
    for block in blocks:
        np.minimum.at(first_use, ids[block], np.arange(*block.indices(len(ids))))
    order = np.argsort(first_use)
    new_ids = np.argsort(order)
    for block in blocks:
        ids[block] = new_ids[ids[block]]
    return [vocabulary[index] for index in order[: np.count_nonzero(first_use < len(ids))].tolist()]
