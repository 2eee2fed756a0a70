"""Run a workflow under Hydra, once or as a sweep."""

import argparse
import importlib.util
import logging
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn
from uuid import uuid4

from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.types import RunMode
from omegaconf import DictConfig

from vikara.cli.main import configure_logging
from vikara.config.composition import CONFIG_NAME, INSTALL_EXTRA, initialize_hydra, resolve_config, validate_config
from vikara.config.overrides import translate_override
from vikara.config.settings import CONFIG_CLASSES
from vikara.config.source import decode_options
from vikara.core.errors import VikaraError
from vikara.tracking.labels import RunLabel

log = logging.getLogger(__name__)
Task = Callable[[Any, RunLabel], float | None]  # runs a command on its config, and returns the objective to maximize
TRAINING_PACKAGES = ("torch", "pytorch_lightning", "transformers", "torchmetrics", "optuna", "onnx")
COMMON_HELP = """
Settings are key=value, as in Hydra. `--cfg job` shows them all, `--config-dir DIRECTORY`
adds your own options, and `-m` runs every combination of values such as head=token,cls."""


class _ArgumentParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise VikaraError(f"{message} (see `{self.prog} --help`)")


def _parse_arguments(workflow: str, arguments: Sequence[str]) -> argparse.Namespace:
    """Parse Hydra's command-line flags. `hydra.main` is not used, because it reads only `sys.argv`."""
    parser = _ArgumentParser(f"vikara {workflow}", add_help=False)
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("--help", "-h", action="store_true")
    parser.add_argument("--multirun", "-m", action="store_true")
    parser.add_argument("--run", "-r", action="store_false", dest="multirun")
    parser.add_argument("--config-dir", "-cd", type=Path)
    parser.add_argument("--cfg", "-c", choices=["job", "hydra", "all"])
    parser.add_argument("--package", "-p")
    parser.add_argument("--resolve", action="store_true")
    topics = ["all", "config", "defaults", "defaults-tree", "plugins", "searchpath"]
    parser.add_argument("--info", "-i", nargs="?", const="all", choices=topics)
    return parser.parse_intermixed_args(arguments)


@dataclass(frozen=True)
class _Job:
    """Hydra's task function. A launcher may pickle it and call it in another process."""

    workflow: str
    task: Task
    sweep: str | None = None
    constant_keys: frozenset[str] = frozenset()  # of the overrides that all jobs of the sweep share

    def __call__(self, composed: DictConfig) -> float | None:
        configure_logging()
        job = HydraConfig.get()
        overrides = (text for text in job.overrides.task if text.partition("=")[0] not in self.constant_keys)
        label = RunLabel(decode_options(" ".join(overrides)), self.sweep)
        try:
            with self._record_job(label):
                values = resolve_config(composed) | ({"output": job.runtime.output_dir} if self.sweep else {})
                return self.task(validate_config(CONFIG_CLASSES[self.workflow], values), label)
        except VikaraError as error:
            if not self.sweep:
                sys.exit(f"vikara: {error}")
            log.error(f"{label.name} failed: {error}")
            raise  # Hydra raises the first failure again when the other jobs have finished

    def _record_job(self, label: RunLabel) -> AbstractContextManager[Any]:
        if not self.sweep:
            return nullcontext()
        from vikara.tracking.runs import record_sweep_job  # MLflow takes seconds to import

        return record_sweep_job(self.workflow, label)


def launch_workflow(workflow: str, task: Task, usage: str, arguments: Sequence[str]) -> None:
    """Compose the config of `workflow` from the command-line `arguments`, and call `task` for each job."""
    options = _parse_arguments(workflow, arguments)
    if options.help:
        print(usage + COMMON_HELP)
        return
    multirun = options.multirun or "hydra.mode=MULTIRUN" in options.overrides
    with initialize_hydra(options.config_dir) as directories:
        hydra = GlobalHydra.instance().hydra
        assert hydra is not None
        overrides = [translate_override(override, directories, multirun) for override in options.overrides]
        if options.cfg:
            hydra.show_cfg(CONFIG_NAME, overrides, options.cfg, options.package, options.resolve)
        elif options.info:
            hydra.show_info(options.info, CONFIG_NAME, overrides)
        elif multirun:
            launcher = hydra.compose_config(CONFIG_NAME, overrides, RunMode.MULTIRUN).hydra.launcher
            _require_shared_store(launcher._target_)
            parsed = OverridesParser.create().parse_overrides(overrides)
            keys = (
                text.partition("=")[0]
                for text, item in zip(overrides, parsed, strict=True)
                if not item.is_sweep_override()
            )
            _show_sweeper_log()
            hydra.multirun(CONFIG_NAME, _Job(workflow, task, uuid4().hex[:8], frozenset(keys)), overrides)
        else:
            hydra.run(CONFIG_NAME, _Job(workflow, task), overrides)


def _require_shared_store(launcher_target: str) -> None:
    if launcher_target.endswith("SlurmLauncher") and not os.environ.get("MLFLOW_TRACKING_URI"):
        raise VikaraError(
            "launcher=slurm: jobs on several nodes would write to the SQLite file mlruns/mlflow.db, which a network "
            "file system can corrupt; set MLFLOW_TRACKING_URI to an MLflow server or a database that every node reaches"
        )


def _show_sweeper_log() -> None:
    """Send the Optuna sweeper's log, which ends with the best parameters, to Vikāra's handlers."""
    sweeper_log = logging.getLogger("hydra_plugins.hydra_optuna_sweeper")
    sweeper_log.handlers, sweeper_log.propagate = logging.getLogger("vikara").handlers, False
    sweeper_log.setLevel(logging.INFO)


def require_training_extra(command: str) -> None:
    if missing := [name for name in TRAINING_PACKAGES if importlib.util.find_spec(name) is None]:
        raise VikaraError(f"`vikara {command}` needs the [train] extra ({missing[0]} is missing); {INSTALL_EXTRA}")
