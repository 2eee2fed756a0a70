"""The morphology head's targets for a batch: where words end, and the classes of each word."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from vikara.inference.morphology.boundaries import OFFSET_COUNT, SLOT_COUNT, LetterStream, locate_gold_boundaries
from vikara.inference.morphology.boundary_scores import FLAGS
from vikara.training.batches import Batch, Passages
from vikara.training.datasets import LabeledDataset
from vikara.training.morphology.gold_words import IGNORED, TagSet, get_initial_vowels

CLASSES = ("feats", "upos", "offset", "fusion")
_ANNOTATED = ("feats", "upos", "initial_vowel", "ends_sentence", "mantra")


class MorphologyTargetBuilder:
    """Builds `boundaries` (rows × width × slots), and `slot_index`, `classes` and `flags` with a row for each word.

    A target is IGNORED where it is unknown, as it is in a token whose annotation does not fit its letters.
    """

    def __init__(self, datasets: Sequence[LabeledDataset], tag_set: TagSet) -> None:
        tables = [_encode_words(dataset, tag_set) for dataset in datasets]
        self.words = np.concatenate(tables)
        self.first_row = np.cumsum([0, *map(len, tables)])

    def __call__(self, passages: Passages) -> Batch:
        words = self.words[self.first_row[passages.dataset_index] + passages.position]
        targets: dict[str, NDArray[np.integer]] = dict(zip(_ANNOTATED, words.T, strict=True))
        stream, token_index = LetterStream.from_tokens(passages.tokens), passages.token_index
        gold = locate_gold_boundaries(stream, token_index, passages.end, targets["initial_vowel"])
        _, subword_token, subword_end = passages.encoding
        subword_end = stream.token_starts[subword_token] + subword_end
        subword = subword_end.searchsorted(gold.position).clip(max=len(subword_end) - 1)
        slot = subword.searchsorted(subword, "right") - 1 - np.arange(len(subword))
        period = passages.period_of_token[token_index]
        targets |= {
            "offset": subword_end[subword] - gold.position,
            "fusion": gold.fusion,
            "earliest_period": np.where(period < 0, IGNORED, period == 0),
        }

        is_known = np.zeros(len(passages.tokens), bool)
        is_known[token_index[gold.is_aligned & (targets["upos"] != IGNORED)]] = True
        is_known[token_index[(slot >= SLOT_COUNT) | (slot < 0) | (targets["offset"] >= OFFSET_COUNT)]] = False
        rows = np.flatnonzero(is_known[token_index])
        word_of_slot = np.full((len(subword_end), SLOT_COUNT), -1)
        word_of_slot[subword[rows], slot[rows]] = rows
        word_of_slot = word_of_slot[passages.grid]
        slot_index = np.flatnonzero(word_of_slot >= 0)
        rows = word_of_slot.ravel()[slot_index]
        return {
            "boundaries": np.where(is_known[subword_token][passages.grid, None], word_of_slot >= 0, IGNORED),
            "slot_index": slot_index,
            "classes": np.stack([targets[name][rows] for name in CLASSES], axis=1, dtype=np.int64),
            "flags": np.stack([targets[name][rows] for name in FLAGS], axis=1, dtype=np.int64),
        }


def _encode_words(dataset: LabeledDataset, tag_set: TagSet) -> NDArray[np.int16]:
    """Return a row of _ANNOTATED for each label position of `dataset`."""
    table = dataset.annotation
    if table is None:
        return np.full((len(dataset.end), len(_ANNOTATED)), IGNORED, np.int16)
    columns = (
        np.where(dataset.ignored, IGNORED, tag_set.encode_feats(table)),
        tag_set.encode_upos(table),
        get_initial_vowels(table),
        np.diff(table.sentence_of_word, append=-1) != 0,
        table.columns["mantra"],
    )
    return np.stack(columns, axis=1).astype(np.int16)
