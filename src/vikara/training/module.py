"""The Lightning module, which is the same for every encoder, head and kind of supervision."""

from collections.abc import Callable
from typing import Any

import torch
from pytorch_lightning import LightningModule
from pytorch_lightning.callbacks import Timer
from pytorch_lightning.plugins import Precision
from torch import Tensor
from torch.optim import Optimizer
from torch.optim.lr_scheduler import LambdaLR, LRScheduler
from torchmetrics import MeanMetric

from vikara.training.encoders.base import Encoder
from vikara.training.heads.base import Head


class TaggerModule(LightningModule):
    """Without `build_scheduler`, the learning rate rises linearly for `warmup_share` of the run, then falls to 0."""

    def __init__(
        self,
        encoder: Encoder,
        head: Head,
        build_optimizer: Callable[[list[dict[str, Any]]], Optimizer],
        build_scheduler: Callable[[Optimizer], LRScheduler] | None,
        warmup_share: float,
    ) -> None:
        super().__init__()
        self.encoder, self.head = encoder, head
        self.build_optimizer, self.build_scheduler, self.warmup_share = build_optimizer, build_scheduler, warmup_share
        self.validation_loss = MeanMetric()

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        """Return the head's outputs. This is the graph that is exported."""
        return self.head(self.encoder(ids))

    def training_step(self, batch: dict[str, Tensor]) -> Tensor:
        losses = self.head.compute_losses(self.encoder(batch["ids"]), batch)
        total = torch.stack(list(losses.values())).sum()
        self.log_dict({"train/loss": total} | {f"train/loss_{name}": loss for name, loss in losses.items()})
        return total

    def validation_step(self, batch: dict[str, Tensor]) -> None:
        states = self.encoder(batch["ids"])
        self.validation_loss.update(torch.stack(list(self.head.compute_losses(states, batch).values())).sum())
        self.head.update_metrics(states, batch)
        self.log("validation/loss", self.validation_loss)
        for name, metric in self.head.metrics.items():
            self.log(f"validation/{name}", metric)  # type: ignore[arg-type]

    def on_validation_epoch_end(self) -> None:
        if self.trainer.state.fn == "fit":
            self.log("epochs", self.epochs)

    @property
    def epochs(self) -> float:
        """The number of passes over the training data so far."""
        trainer = self.trainer
        batch_count = self.global_step * trainer.accumulate_grad_batches * trainer.world_size
        return batch_count / trainer.datamodule.training_batches.batches_per_epoch  # type: ignore[attr-defined]

    @property
    def progress(self) -> float:
        """The fraction of the step limit or of the time limit that has been used, whichever is larger."""
        fraction = (self.global_step + 0.5) / self.trainer.max_steps
        for timer in self.trainer.callbacks:  # type: ignore[attr-defined]
            if isinstance(timer, Timer) and (remaining := timer.time_remaining()) is not None:
                fraction = max(fraction, timer.time_elapsed() / (timer.time_elapsed() + remaining))
        return min(fraction, 1)

    def _compute_learning_rate_factor(self) -> float:
        progress = self.trainer.strategy.broadcast(self.progress)  # each process has its own clock
        return min(progress / self.warmup_share, (1 - progress) / (1 - self.warmup_share))

    def configure_gradient_clipping(
        self, optimizer: Optimizer, gradient_clip_val: float | None = None, gradient_clip_algorithm: Any = None
    ) -> None:
        """Lightning's mixed-precision plugin refuses to clip for a fused optimizer, although bf16 has no scaler."""
        if self.trainer.precision == "bf16-mixed":
            Precision().clip_gradients(optimizer, gradient_clip_val or 0, gradient_clip_algorithm or "norm")  # type: ignore[arg-type]
        else:
            super().configure_gradient_clipping(optimizer, gradient_clip_val, gradient_clip_algorithm)

    def configure_optimizers(self) -> Any:
        groups = [
            group | {"params": trainable}
            for group in (*self.encoder.get_parameter_groups(), *self.head.get_parameter_groups())
            if (trainable := [parameter for parameter in group["params"] if parameter.requires_grad])
        ]
        optimizer = self.build_optimizer(groups)
        if self.build_scheduler is None:
            scheduler: LRScheduler = LambdaLR(optimizer, lambda _: self._compute_learning_rate_factor())
        else:
            scheduler = self.build_scheduler(optimizer)
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": scheduler, "interval": "step"}}
