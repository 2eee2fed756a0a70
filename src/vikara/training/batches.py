"""Build batches. A batch is a function of the seed and its index, so a resumed run sees the same data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray
from torch.utils.data import Dataset

from vikara.inference.subwords import SubwordEncoding, SubwordTokenizer
from vikara.text.joining import strip_boundary_markers
from vikara.text.tokenizer import to_code_points
from vikara.training.augmentation import augment_passage
from vikara.training.datasets import LabeledDataset
from vikara.training.settings import FitConfig

Batch = dict[str, NDArray[Any]]
ROW_COUNT_SAMPLE = 8  # the number of batches whose mean length sets the row count


@dataclass(frozen=True)
class Passages:
    """The passages of one batch after augmentation, concatenated into one token stream."""

    tokens: list[str]
    encoding: SubwordEncoding  # of `tokens`
    grid: NDArray[np.int64]  # rows × width: the index of the subword in each cell of the batch
    # By token:
    dataset_of_token: NDArray[np.int64]  # an index into the datasets that the target builder was created for
    period_of_token: NDArray[np.int64]
    starts_passage: NDArray[np.bool_]
    # By label position, in text order:
    dataset_index: NDArray[np.int64]
    position: NDArray[np.int64]  # its index in that dataset; with gold, the word's row in `dataset.annotation`
    token_index: NDArray[np.int64]  # into `tokens`
    end: NDArray[np.int64]  # its offset in the augmented token
    subword_index: NDArray[np.int64]  # the subword that contains that offset


TargetBuilder = Callable[[Passages], Batch]


class ShuffledBatches(Dataset[Batch]):
    """An endless sequence of batches of `batch_size` items, reshuffled for each epoch.

    `items_by_dataset` has the indices of the passages or tokens that an epoch draws from each dataset.
    """

    def __init__(self, items_by_dataset: Sequence[NDArray[np.int64]], batch_size: int, seed: int) -> None:
        dataset_index = np.repeat(np.arange(len(items_by_dataset)), [len(items) for items in items_by_dataset])
        self.items = np.stack([dataset_index, np.concatenate(items_by_dataset)], axis=1)
        self.batch_size, self.seed = min(batch_size, len(self.items)), seed
        self.batches_per_epoch = ceil(len(self.items) / self.batch_size)
        self._epoch, self._shuffled = -1, self.items

    def __getitem__(self, batch_index: int) -> Batch:
        return self.build_batch(self.select_items(batch_index), np.random.default_rng([self.seed, 1, batch_index]))

    def select_items(self, batch_index: int) -> NDArray[np.int64]:
        """Return rows of (dataset index, item index). An epoch's last batch is filled up from its first."""
        epoch, offset = divmod(batch_index, self.batches_per_epoch)
        if epoch != self._epoch:
            self._epoch, self._shuffled = epoch, self.shuffle_items(np.random.default_rng([self.seed, 0, epoch]))
        return self._shuffled.take(offset * self.batch_size + np.arange(self.batch_size), axis=0, mode="wrap")

    def shuffle_items(self, rng: np.random.Generator) -> NDArray[np.int64]:
        return rng.permutation(self.items)

    def build_batch(self, items: NDArray[np.int64], rng: np.random.Generator) -> Batch:
        raise NotImplementedError


class PassageBatches(ShuffledBatches):
    """Concatenated passages, cut without padding into `row_count` rows of `training.width` subwords.

    `row_count` fits a batch of average length. A longer batch is truncated, and a shorter one wraps around.
    """

    def __init__(
        self,
        datasets: Sequence[LabeledDataset],
        tokenizer: SubwordTokenizer,
        build_targets: TargetBuilder,
        config: FitConfig,
        augment: bool,
    ) -> None:
        passages = [np.repeat(np.arange(len(dataset.repeats)), dataset.repeats) for dataset in datasets]
        super().__init__(passages, config.training.passages, config.seed)
        self.datasets, self.tokenizer, self.build_targets, self.augment = datasets, tokenizer, build_targets, augment
        self.width, self.row_count = config.training.width, 1
        rng = np.random.default_rng(config.seed)
        lengths = [len(self.encode_passages(self.select_items(i), rng).encoding.ids) for i in range(ROW_COUNT_SAMPLE)]
        self.row_count = max(round(np.mean(lengths) / self.width), 1)

    def build_batch(self, items: NDArray[np.int64], rng: np.random.Generator) -> Batch:
        passages = self.encode_passages(items, rng)
        return {"ids": passages.encoding.ids[passages.grid]} | self.build_targets(passages)

    def encode_passages(self, items: NDArray[np.int64], rng: np.random.Generator) -> Passages:
        marked_passages, positions, periods = [], [], []
        for dataset_index, passage_index in items.tolist():
            dataset = self.datasets[dataset_index]
            marked = dataset.format_passage(passage_index)
            if self.augment and dataset.annotation is not None:
                marked = augment_passage(marked, dataset.unsandhied[passage_index], rng)
            marked_passages.append(marked.split())
            positions.append(dataset.find_positions(*dataset.bounds[passage_index]))
            periods.append(dataset.period[passage_index])
        marked = " ".join(token for passage in marked_passages for token in passage)
        tokens = strip_boundary_markers(marked).split(" ")
        token_index, end = _locate_markers(marked)
        encoding = self.tokenizer.encode(tokens)
        item_of_token = np.repeat(np.arange(len(items)), [len(passage) for passage in marked_passages])
        return Passages(
            tokens=tokens,
            encoding=encoding,
            grid=np.arange(self.row_count * self.width).reshape(-1, self.width) % len(encoding.ids),
            dataset_of_token=items[item_of_token, 0],
            period_of_token=np.array(periods)[item_of_token],
            starts_passage=np.diff(item_of_token, prepend=-1) != 0,
            dataset_index=items[item_of_token[token_index], 0],
            position=np.concatenate(positions),
            token_index=token_index,
            end=end,
            subword_index=encoding.locate_offsets(token_index, end),
        )


def _locate_markers(marked: str) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Return the token index of each boundary marker in `marked`, and its offset in the token without markers."""
    characters = to_code_points(f" {marked}")
    is_marker = (characters == ord("|")) | (characters == ord("+"))
    offsets = np.cumsum(~is_marker)
    spaces, markers = np.flatnonzero(characters == ord(" ")), np.flatnonzero(is_marker)
    token_index = np.searchsorted(spaces, markers) - 1
    return token_index, offsets[markers] - offsets[spaces[token_index]]
