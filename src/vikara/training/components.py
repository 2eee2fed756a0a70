"""The configurable parts of a training run. Importing this module imports neither Hydra nor torch."""

from dataclasses import dataclass
from functools import partial
from typing import Any


@dataclass(frozen=True)
class Components:
    """Each factory is a config node's `_target_`, bound to the node's other keys."""

    supervision: partial[Any]  # (config, catalogue) -> TrainingData
    encoder: partial[Any]  # (data) -> Encoder
    head: partial[Any]  # (width, data) -> Head
    optimizer: partial[Any]  # (parameter groups) -> Optimizer
    scheduler: partial[Any] | None  # (optimizer) -> LRScheduler
    trainer: partial[Any]  # (**options) -> Trainer
    callbacks: list[partial[Any]]  # () -> Callback
