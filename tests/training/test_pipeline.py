"""Fitting and export through real Lightning and ONNX Runtime, without MLflow."""

from collections import defaultdict
from itertools import count

import numpy as np
import onnx
import pytest
import torch
from pytorch_lightning.plugins.environments import LightningEnvironment

from vikara.core.errors import VikaraError
from vikara.training.fitting import build_trainer
from vikara.training.pipeline import build_modules, fit_and_export
from vikara.training.reporting import SinkLogger

pytestmark = pytest.mark.slow
RATE_MONITOR = "+callbacks.rate._target_=pytorch_lightning.callbacks.LearningRateMonitor"


@pytest.fixture
def fit_model(prepare_run, tmp_path):
    """Return a function from overrides to the model directory and the values of each logged metric."""
    run_indices = count()

    def fit_model(*overrides):
        directory, history = tmp_path / str(next(run_indices)), defaultdict(list)

        def log_metrics(metrics, step):
            for name, value in metrics.items():
                history[name].append(value)

        fit_and_export(*prepare_run(*overrides), directory / "model", directory / "checkpoints", log_metrics)
        return directory / "model", history

    return fit_model


@pytest.fixture
def create_trainer(prepare_run, tmp_path):
    def build_for_overrides(*overrides):
        config, components, data = prepare_run(*overrides)
        return build_trainer(components, config.training, 100, tmp_path, SinkLogger(print, data))

    return build_for_overrides


def test_exported_weights_cannot_saturate_a_16_bit_sum(fit_model):
    directory, history = fit_model()
    graph = onnx.load(directory / "model.onnx").graph
    weights = [onnx.numpy_helper.to_array(t) for t in graph.initializer if t.data_type == onnx.TensorProto.INT8]
    assert 2 * 255 * max(np.abs(array.astype(int)).max() for array in weights) < 2**15
    assert history["export/agreement"][0] > 0.95


@pytest.mark.parametrize(
    ("overrides", "max_steps", "interval"),
    [
        ([], 1200, 600),
        (["trainer.accumulate_grad_batches=4"], 300, 600),
        (["++trainer.max_epochs=2", "++trainer.val_check_interval=0.25"], 200, 25),
        (["++trainer.max_steps=7"], 7, 4),
        (["++trainer.limit_train_batches=0.5", "++trainer.check_val_every_n_epoch=3"], 600, 150),
    ],
)
def test_trainer_options_that_count_epochs_become_steps(create_trainer, overrides, max_steps, interval):
    trainer = create_trainer(*overrides)
    assert (trainer.max_steps, trainer.val_check_interval) == (max_steps, interval)


@pytest.mark.parametrize(
    "override", ["trainer.precision=7", "trainer.accumulate_grad_batches=0", "++trainer.num_nodes=2"]
)
def test_a_wrong_trainer_option_is_a_one_line_error(create_trainer, override):
    with pytest.raises(VikaraError, match=r"^trainer[^\n]*$"):
        create_trainer(override)


def test_a_slurm_job_starts_its_own_processes(create_trainer, monkeypatch):
    for name, value in {"SLURM_NTASKS": "1", "SLURM_JOB_NAME": "job", "SLURM_PROCID": "0"}.items():
        monkeypatch.setenv(name, value)
    trainer = create_trainer("training.devices=2", "trainer.accelerator=cpu")
    assert isinstance(trainer.strategy.cluster_environment, LightningEnvironment)
    assert (trainer.world_size, trainer.max_steps) == (2, 600)


def test_the_default_schedule_warms_up_and_decays(fit_model):
    _, history = fit_model(
        "training.steps=10", "training.warmup_share=0.25", "++trainer.log_every_n_steps=1", RATE_MONITOR
    )
    expected = [0.01 * min(progress / 0.25, (1 - progress) / 0.75) for progress in np.arange(0.05, 1, 0.1)]
    assert history["lr-AdamW/pg3"] == pytest.approx(expected)


def test_a_torch_scheduler_replaces_the_default(fit_model):
    scheduler = "scheduler={_target_:torch.optim.lr_scheduler.ExponentialLR,gamma:0.5}"
    _, history = fit_model("training.steps=2", "++trainer.log_every_n_steps=1", scheduler, RATE_MONITOR)
    assert history["lr-AdamW/pg3"] == pytest.approx([0.01, 0.005])


def test_a_time_limit_ends_the_run(fit_model):
    _, history = fit_model("training.epochs=100000", "training.minutes=0.01")
    assert 0 < history["epochs"][-1] < 1000


def test_early_stopping_exports_the_best_checkpoint(fit_model):
    _, history = fit_model(
        "callbacks=early_stopping", "trainer.precision=32-true", "training.epochs=200", "training.checks=100"
    )
    losses = history["weak/validation/loss"]
    assert len(losses) == np.argmin(losses) + 4 < 100
    assert history["weak/final/loss"] == pytest.approx([min(losses)])


def test_workers_build_the_same_batches(fit_model):
    histories = [fit_model("training.steps=6", f"training.workers={workers}")[1] for workers in (0, 1)]
    assert histories[0] == histories[1]


def test_a_warm_start_keeps_the_vocabulary_and_matches_outputs_by_feature(fit_model, prepare_run):
    directory, _ = fit_model()
    same, _ = build_modules(*prepare_run("seed=1", "encoder.vocabulary_size=9"), directory)
    other, data_module = build_modules(*prepare_run("seed=2", "training.features=[locative,genitive]"), directory)
    ids = torch.from_numpy(data_module.validation_batches[0]["ids"])
    expected, actual = (
        module.eval()(ids)[0][..., module.head.feature_ids.index("genitive")] for module in (same, other)
    )
    torch.testing.assert_close(actual, expected)
    with pytest.raises(VikaraError, match=r"the shape of projection.weight is \(64, 128\)"):
        build_modules(*prepare_run("encoder.width=32"), directory)
