"""The Lightning data module."""

import os
from collections.abc import Iterator
from itertools import count
from typing import Any

from pytorch_lightning import LightningDataModule, Trainer
from torch.utils.data import DataLoader

from vikara.inference.subwords import SubwordTokenizer
from vikara.training.datasets import TrainingData
from vikara.training.heads.base import Head
from vikara.training.settings import FitConfig

MAX_DEFAULT_WORKERS = 14
RESERVED_CORES = 2  # for the training process and its pin-memory thread


class BatchIndexSampler:
    """This process's share of the batch indices, starting after the optimizer steps that `trainer` has made."""

    def __init__(self, trainer: Trainer) -> None:
        self.trainer = trainer

    def __iter__(self) -> Iterator[int]:
        trainer = self.trainer
        consumed = trainer.global_step * trainer.accumulate_grad_batches * trainer.world_size
        yield from count(consumed + trainer.global_rank, trainer.world_size)


class TaggerDataModule(LightningDataModule):
    """An endless stream of training batches, and a fixed list of validation batches."""

    def __init__(self, data: TrainingData, tokenizer: SubwordTokenizer, head: Head, config: FitConfig) -> None:
        super().__init__()
        self.worker_count = config.training.workers
        self.training_batches = head.create_batches(data.training, tokenizer, config, config.annotated.vary_editions)
        validation = head.create_batches(data.validation, tokenizer, config, augment=False)
        batch_count = min(config.training.validation_batches, validation.batches_per_epoch)
        self.validation_batches = [validation[index] for index in range(batch_count)]

    def train_dataloader(self) -> DataLoader[Any]:
        assert self.trainer is not None
        uses_gpu = self.trainer.strategy.root_device.type == "cuda"
        worker_count = self.worker_count
        if worker_count is None:  # on a CPU, workers would compete with the network for the same cores
            core_count = os.process_cpu_count() or 1
            spare_cores = max(core_count // self.trainer.num_devices - RESERVED_CORES, 0)
            worker_count = min(spare_cores, MAX_DEFAULT_WORKERS) if uses_gpu else 0
        return DataLoader(
            self.training_batches,
            batch_size=None,
            sampler=BatchIndexSampler(self.trainer),
            num_workers=worker_count,
            pin_memory=uses_gpu,
        )

    def val_dataloader(self) -> DataLoader[Any]:
        """Every process validates on all the batches, so that the metrics do not depend on the number of devices."""
        return DataLoader(self.validation_batches, batch_size=None)  # type: ignore[arg-type]
