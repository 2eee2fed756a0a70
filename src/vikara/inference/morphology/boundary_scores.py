"""The morphology head's outputs, and the lattice vertices that they allow."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index
from vikara.inference.letters import match_letters
from vikara.inference.morphology.boundaries import FUSIONS, SLOT_COUNT, LetterStream
from vikara.sanskrit.phonology import VOWELS

FLAGS = ("ends_sentence", "mantra", "earliest_period")
OUTPUT_NAMES = ("slot_index", "boundary_logit", "feats", "upos", "offset", "fusion", "flags")
MIN_BOUNDARY_PROBABILITY = 0.005
MIN_FEATS_PROBABILITY = 0.005
MAX_VERTICES_PER_SLOT = 3


class SlotScores(NamedTuple):
    """The probabilities for each slot of a subword in which a word may end, sorted by `slot_index`."""

    slot_index: Index  # SLOT_COUNT times the subword's index, plus the slot
    boundary_logit: NDArray[np.float32]
    upos: NDArray[np.float32]
    offset: NDArray[np.float32]
    fusion: NDArray[np.float32]
    flags: NDArray[np.float32]  # a column for each of FLAGS
    feats_count: Index  # the number of each slot's entries in the next two arrays
    feats_index: Index
    feats_probability: NDArray[np.float32]

    @classmethod
    def from_outputs(cls, outputs: Sequence[NDArray[Any]], subword_index: NDArray[np.integer]) -> SlotScores:
        """Convert the graph's outputs. `subword_index` gives each input cell's subword, or -1 for mere context."""
        cell_slot, logit, feats, *dense = outputs
        subword = subword_index.ravel()[cell_slot // SLOT_COUNT]
        is_kept = subword >= 0
        minimum = np.minimum(feats.max(axis=1), MIN_FEATS_PROBABILITY)
        row, column = np.divmod(np.flatnonzero(feats >= np.where(is_kept, minimum, 2)[:, None]), feats.shape[1])
        slot_index = subword * SLOT_COUNT + cell_slot % SLOT_COUNT
        columns = (slot_index, logit, *dense, np.bincount(row, minlength=len(subword)))
        return cls._make([*(values[is_kept] for values in columns), column, feats[row, column]])

    @classmethod
    def concatenate(cls, parts: Sequence[SlotScores]) -> SlotScores:
        return cls._make(map(np.concatenate, zip(*parts, strict=True)))


class Vertices(NamedTuple):
    """Candidate word boundaries in text order. The first is the start of the stream."""

    position: Index
    fusion: Index
    score_row: Index  # the row of SlotScores for the word that ends here
    log_odds: NDArray[np.float32]  # of this boundary against none in its slot; 0 at a token's end
    probability: NDArray[np.float32]
    ends_token: NDArray[np.bool_]


def find_vertices(scores: SlotScores, stream: LetterStream, subword_token: Index, subword_end: Index) -> Vertices:
    """Return each token's end, and the probable boundaries inside tokens. `subword_end` is a stream position."""
    final_slot = SLOT_COUNT * np.flatnonzero(np.diff(subword_token, append=-1))
    final_row = np.minimum(scores.slot_index.searchsorted(final_slot), len(scores.slot_index) - 1)
    rows = np.flatnonzero(~np.isin(scores.slot_index, final_slot, kind="table"))
    boundary_probability = 1 / (1 + np.exp(-scores.boundary_logit[rows].clip(-30, 30)))
    joint = (scores.offset[rows, :, None] * scores.fusion[rows, None, :]).reshape(len(rows), -1 if len(rows) else 1)
    index, junction = np.nonzero(joint >= (MIN_BOUNDARY_PROBABILITY / boundary_probability)[:, None])
    share = joint[index, junction]
    order = np.lexsort((-share, index))
    order = order[np.arange(len(order)) - index.searchsorted(index) < MAX_VERTICES_PER_SLOT]
    index, share, (offset, fusion) = index[order], share[order], np.divmod(junction[order], len(FUSIONS))

    subword, slot = np.divmod(scores.slot_index[rows[index]], SLOT_COUNT)
    position, token = subword_end[subword] - offset, subword_token[subword]
    is_inside = (position > stream.token_starts[token]) & (position < stream.token_ends[token] + (fusion > 0))
    is_valid = is_inside & ((fusion == 0) | match_letters(stream.letters.take(position - 1, mode="clip"), VOWELS))
    log_odds = scores.boundary_logit[rows[index]] + np.log(share)
    inner = (position, fusion, rows[index], log_odds, boundary_probability[index] * share, np.zeros(len(index), bool))
    ends = np.concatenate([[0], stream.token_ends])
    zeros, ones = np.zeros(len(ends), np.intp), np.ones(len(ends), np.float32)
    final = (ends, zeros, np.concatenate([[0], final_row]), 0 * ones, ones, ones > 0)
    pairs: Iterable[tuple[Any, Any]] = zip(inner, final, strict=True)
    columns = [np.concatenate([first[is_valid], second]) for first, second in pairs]
    tie_breaker = np.concatenate([SLOT_COUNT - 1 - slot[is_valid], zeros + SLOT_COUNT])
    order = np.argsort(columns[0] * (SLOT_COUNT + 1) + tie_breaker, kind="stable")
    return Vertices._make(column[order] for column in columns)
