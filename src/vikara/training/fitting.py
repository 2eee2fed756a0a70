"""Configure and run Lightning's Trainer."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from math import ceil
from pathlib import Path
from typing import Any

import torch
from pytorch_lightning import Trainer
from pytorch_lightning.callbacks import ModelCheckpoint
from pytorch_lightning.loggers import Logger
from pytorch_lightning.plugins.environments import ClusterEnvironment, LightningEnvironment
from pytorch_lightning.strategies import DDPStrategy
from pytorch_lightning.utilities.exceptions import MisconfigurationException

from vikara.core.errors import VikaraError
from vikara.training.components import Components
from vikara.training.data_module import TaggerDataModule
from vikara.training.module import TaggerModule
from vikara.training.settings import TrainingSettings

log = logging.getLogger(__name__)
DEFAULT_LOG_INTERVAL = 20  # steps


def select_precision(accelerator: str) -> Any:
    """Return bf16 mixed precision if the hardware implements it. Emulated bf16 is slower than fp32."""
    if accelerator != "cpu" and torch.cuda.is_available():
        has_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        has_bf16 = accelerator in ("cpu", "auto") and torch.cpu.get_capabilities().get("avx512_bf16", False)
    return "bf16-mixed" if has_bf16 else "32-true"


def _to_list(value: Any) -> list[Any]:
    return [] if value is None or isinstance(value, bool) else value if isinstance(value, list) else [value]


def _resolve_hardware_options(options: dict[str, Any]) -> dict[str, Any]:
    """Return the Trainer options that select devices and processes."""
    if options.get("num_nodes", 1) != 1:
        raise VikaraError(f"trainer.num_nodes={options['num_nodes']}: a run trains on one machine; set it to 1")
    accelerator = options.get("accelerator", "auto")
    if accelerator == "auto" and not torch.cuda.is_available():
        accelerator = "cpu"
    plugins = _to_list(options.get("plugins"))
    if not any(isinstance(plugin, ClusterEnvironment) for plugin in plugins):
        # Lightning would otherwise detect a SLURM or MPI job, and expect its launcher to have started every rank.
        plugins = [*plugins, LightningEnvironment()]
    hardware = {"accelerator": accelerator, "devices": options.get("devices", 1), "plugins": plugins}
    device_count = Trainer(**hardware, logger=False).num_devices
    strategy = options.get("strategy", "auto")
    if strategy == "ddp" or (strategy == "auto" and device_count > 1):
        # The default start method would run the whole command again in each process.
        strategy = DDPStrategy(start_method="spawn", broadcast_buffers=False)
    precision = options.get("precision") or select_precision(accelerator)
    return hardware | {"strategy": strategy, "precision": precision, "device_count": device_count}


def _resolve_duration_options(
    options: dict[str, Any], settings: TrainingSettings, batches_per_epoch: float
) -> dict[str, Any]:
    """Return the Trainer options for the run's length. The batches are one endless stream, so epochs become steps."""
    limit = options.get("limit_train_batches")
    if limit is not None:
        batches_per_epoch = batches_per_epoch * limit if isinstance(limit, float) else min(batches_per_epoch, limit)
    accumulation = options.get("accumulate_grad_batches", 1)
    if not isinstance(accumulation, int) or accumulation < 1:
        raise ValueError(f"accumulate_grad_batches={accumulation} must be a positive integer")
    steps_per_epoch = batches_per_epoch / accumulation
    if (max_steps := options.get("max_steps") or -1) < 0:
        if (max_epochs := options.get("max_epochs") or -1) > 0:
            max_steps = ceil(max_epochs * steps_per_epoch)
        else:
            max_steps = settings.steps or ceil(settings.epochs * steps_per_epoch)
        max_steps = ceil(max_steps / ceil(max_steps / settings.checks)) * ceil(max_steps / settings.checks)
    max_time = timedelta(minutes=settings.minutes) if settings.minutes else None
    interval = options.get("val_check_interval")
    if isinstance(interval, float) or options.get("check_val_every_n_epoch"):
        epochs = options.get("check_val_every_n_epoch") or 1
        interval = ceil(steps_per_epoch * (interval if isinstance(interval, float) else epochs)) * accumulation
    if interval is None:
        interval = max_time / settings.checks if max_time else ceil(max_steps / settings.checks) * accumulation
    return {
        "max_steps": max_steps,
        "max_epochs": -1,
        "min_steps": options.get("min_steps") or ceil((options.get("min_epochs") or 0) * steps_per_epoch) or None,
        "min_epochs": None,
        "max_time": options.get("max_time") or max_time,
        "limit_train_batches": None,
        "val_check_interval": interval,
        "check_val_every_n_epoch": None,
        "log_every_n_steps": options.get("log_every_n_steps") or min(DEFAULT_LOG_INTERVAL, max_steps),
    }


def build_trainer(
    components: Components,
    settings: TrainingSettings,
    batches_per_epoch: int,
    checkpoint_directory: Path,
    logger: Logger,
) -> Trainer:
    """Return the configured Trainer. It saves `last.ckpt` in `checkpoint_directory` after each validation."""
    options = components.trainer.keywords
    try:
        hardware = _resolve_hardware_options(options)
        duration = _resolve_duration_options(options, settings, batches_per_epoch / hardware.pop("device_count"))
        callbacks = [
            *(build_callback() for build_callback in components.callbacks),
            *_to_list(options.get("callbacks")),
        ]
        if options.get("enable_checkpointing", True):
            callbacks.append(
                ModelCheckpoint(
                    checkpoint_directory, "last", enable_version_counter=False, save_on_train_epoch_end=False
                )
            )
        return components.trainer(
            **hardware,
            **duration,
            callbacks=callbacks,
            logger=[logger, *_to_list(options.get("logger"))],
            default_root_dir=options.get("default_root_dir") or checkpoint_directory,
        )
    except (MisconfigurationException, ValueError, TypeError) as error:
        cause = " ".join(str(error).split())
        raise VikaraError(f"trainer: {cause} (`vikara train --cfg job` shows every setting)") from error


@contextmanager
def silence_lightning() -> Iterator[None]:
    """Suppress Lightning's banners, and its advice on data loaders, which assumes finite epochs."""
    loggers = {logger: logger.level for logger in map(logging.getLogger, ("pytorch_lightning", "lightning_fabric"))}
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="pytorch_lightning|lightning_fabric")
        for logger in loggers:
            logger.setLevel(logging.WARNING)
        try:
            yield
        finally:
            for logger, level in loggers.items():
                logger.setLevel(level)


def fit_module(
    trainer: Trainer, module: TaggerModule, data_module: TaggerDataModule, checkpoint_directory: Path
) -> dict[str, float]:
    """Train `module`, resuming from `checkpoint_directory` if possible, and return its final validation metrics.

    If a ModelCheckpoint callback monitors a metric, `module` ends with the weights of its best checkpoint.
    """
    last = checkpoint_directory / "last.ckpt"
    if last.exists():
        log.info(f"Resuming from {last}")
    trainer.fit(module, data_module, ckpt_path=last if last.exists() else None, weights_only=True)
    selector = trainer.checkpoint_callback
    if isinstance(selector, ModelCheckpoint) and selector.monitor and selector.best_model_path:
        log.info(f"Exporting the checkpoint with the best {selector.monitor}")
        module.load_state_dict(torch.load(selector.best_model_path, "cpu", weights_only=True)["state_dict"])
    validator = Trainer(
        accelerator=trainer.accelerator,
        devices=trainer.device_ids[:1] if trainer.strategy.root_device.type == "cuda" else 1,
        precision=trainer.precision,
        plugins=[LightningEnvironment()],
        logger=False,
        enable_progress_bar=False,
    )
    (metrics,) = validator.validate(module, data_module, verbose=False)
    return {name.removeprefix("validation/"): value for name, value in metrics.items()}
