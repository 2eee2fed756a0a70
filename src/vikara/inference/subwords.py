"""A network's input: a row of ids for each subword, which is a syllable or a word piece."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from vikara.text.document import Text

CONTEXT_TOKENS = 20  # on each side of the tokens that a network answers for


class SubwordEncoding(NamedTuple):
    ids: NDArray[np.int64]  # a row for each subword
    token_index: NDArray[np.int64]  # every token has at least one subword
    end: NDArray[np.int64]  # the offset in that token just past the subword

    def locate_offsets(self, token_index: NDArray[np.int64], end: NDArray[np.int64]) -> NDArray[np.int64]:
        """Return the subword in which each span ends, given the span's token and its end offset in that token."""
        stride = max(self.end.max(initial=0), end.max(initial=0)) + 1
        subword = np.searchsorted(self.token_index * stride + self.end, token_index * stride + end)
        return np.minimum(subword, np.searchsorted(self.token_index, token_index, side="right") - 1)


class SubwordTokenizer(Protocol):
    def encode(self, tokens: Sequence[str]) -> SubwordEncoding: ...

    def save(self, model_directory: Path) -> None: ...


def get_token_strings(text: Text, start: int, stop: int) -> list[str]:
    return list(map(text.vocabulary.__getitem__, text.ids[start:stop].tolist()))


def get_context_tokens(text: Text, tokens: NDArray[np.int64]) -> tuple[int, list[str]]:
    """Return the first index and the strings of the tokens from tokens[0] to tokens[-1], with context on each side."""
    first = max(int(tokens[0]) - CONTEXT_TOKENS, 0)
    return first, get_token_strings(text, first, int(tokens[-1]) + CONTEXT_TOKENS + 1)


def compute_windows(length: int, width: int, margin: int) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """Return overlapping windows of indices into a sequence of `length`, and a mask that selects each index once.

    A selected index has at least `margin` others on each side in its window, except at the ends of the sequence.
    """
    width = min(width, length)
    step = max(width - 2 * margin, 1)
    starts = np.concatenate([np.arange(0, length - width, step), [length - width]])
    indices = starts[:, None] + np.arange(width)
    borders = np.concatenate([[0], (starts[:-1] + width + starts[1:]) // 2, [length]])
    return indices, (indices >= borders[:-1, None]) & (indices < borders[1:, None])
