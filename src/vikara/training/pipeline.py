"""Fit a model and export it. This needs neither MLflow nor tuning."""

import logging
from dataclasses import replace
from itertools import count
from pathlib import Path

from pytorch_lightning import seed_everything

from vikara.core.storage import write_atomically
from vikara.training.components import Components
from vikara.training.data_module import TaggerDataModule
from vikara.training.datasets import TrainingData
from vikara.training.export import export_model
from vikara.training.fitting import build_trainer, fit_module, silence_lightning
from vikara.training.module import TaggerModule
from vikara.training.reporting import MetricSink, SinkLogger
from vikara.training.settings import FitConfig
from vikara.training.warm_start import load_tokenizer, load_weights

log = logging.getLogger(__name__)


def build_modules(
    config: FitConfig, components: Components, data: TrainingData, initial_model: Path | None = None
) -> tuple[TaggerModule, TaggerDataModule]:
    """Return the initialized network and its batches. `initial_model` is the model directory of a warm start."""
    seed_everything(config.seed, verbose=False)
    if initial_model is not None:
        data = replace(data, pretrained_tokenizer=load_tokenizer(initial_model))
    encoder = components.encoder(data=data)
    head = components.head(width=encoder.width, data=data)
    data_module = TaggerDataModule(data, encoder.tokenizer, head, config)
    head.initialize_parameters(data_module.training_batches[index] for index in count())
    module = TaggerModule(encoder, head, components.optimizer, components.scheduler, config.training.warmup_share)
    if initial_model is not None:
        load_weights(module, initial_model)
    return module, data_module


def fit_and_export(
    config: FitConfig,
    components: Components,
    data: TrainingData,
    model_directory: Path,
    checkpoint_directory: Path,
    log_metrics: MetricSink,
    initial_model: Path | None = None,
) -> None:
    """Train on `data`, resuming from `checkpoint_directory` if possible, and create `model_directory`."""
    module, data_module = build_modules(config, components, data, initial_model)
    batches = data_module.training_batches
    log.info(f"Training on {len(batches.items):,} examples an epoch, in {batches.batches_per_epoch:,} batches")
    with silence_lightning():
        logger = SinkLogger(log_metrics, data)
        trainer = build_trainer(components, config.training, batches.batches_per_epoch, checkpoint_directory, logger)
        final = fit_module(trainer, module, data_module, checkpoint_directory)
    metrics = {f"{data.validation_labels}/final/{name}": value for name, value in final.items()}
    with write_atomically(model_directory) as partial_directory:
        compared = export_model(module, data_module.validation_batches, data, config, partial_directory)
        metrics |= {f"export/{name}": value for name, value in compared.items() if value is not None}
        log_metrics(metrics | {"training_examples": len(batches.items)}, None)
