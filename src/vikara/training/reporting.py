"""Report training progress: metrics to the caller, and lines to the log."""

import logging
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any

from pytorch_lightning import Callback, LightningModule, Trainer
from pytorch_lightning.loggers import Logger
from pytorch_lightning.utilities import rank_zero_only

from vikara.training.datasets import TrainingData

log = logging.getLogger(__name__)
MetricSink = Callable[[Mapping[str, float], int | None], None]  # called with the metrics and the step


class SinkLogger(Logger):
    """Passes metrics to `sink`, prefixed with the kind of labels that they were measured against.

    Lightning's MLFlowLogger is not used, because it sets the tracking URI for the whole process.
    """

    name, version = "run", 0

    def __init__(self, sink: MetricSink, data: TrainingData) -> None:
        self.sink = sink
        self.prefixes = {"train": f"{data.supervision}/", "validation": f"{data.validation_labels}/"}

    @rank_zero_only
    def log_metrics(self, metrics: Mapping[str, float], step: int | None = None) -> None:
        names = {name: self.prefixes.get(name.partition("/")[0], "") + name for name in metrics if name != "epoch"}
        self.sink({prefixed: metrics[name] for name, prefixed in names.items()}, step)

    def log_hyperparams(self, *_: Any, **__: Any) -> None:
        """The caller records the config."""


class ProgressLogger(Callback):
    """Logs a line every `interval_seconds` and after each validation. Unlike a progress bar, it suits a log file."""

    def __init__(self, interval_seconds: float = 30) -> None:
        self.interval_seconds, self.last_logged = interval_seconds, monotonic()

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any, **__: Any) -> None:
        if trainer.is_global_zero and monotonic() - self.last_logged > self.interval_seconds:
            self.last_logged = monotonic()
            loss = trainer.callback_metrics["train/loss"]
            log.info(f"{pl_module.progress:4.0%}  epoch {pl_module.epochs:.3f}  loss {loss:.4f}")

    def on_validation_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if trainer.is_global_zero:
            metrics = trainer.callback_metrics
            scores = (f"{name} {value:.4f}" for name, value in metrics.items() if name.startswith("validation/"))
            log.info(f"step {trainer.global_step:,}  {'  '.join(scores)}")
