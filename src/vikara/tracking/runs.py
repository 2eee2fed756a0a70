"""Start MLflow runs, and group the runs of a sweep under a parent whose status follows theirs."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version

from mlflow import MlflowClient
from mlflow.system_metrics.system_metrics_monitor import SystemMetricsMonitor
from pydantic import BaseModel

from vikara.core.resources import CONFIG_DIRECTORY
from vikara.tracking.labels import RunLabel
from vikara.tracking.run_logging import ERROR_NOTE, ERROR_TAG, PARENT_TAG, Run
from vikara.tracking.store import connect_store, get_tracking_uri, lock_store

RESUME_TAG = "unfinished"
SWEEP_TAG = "sweep"
STATUS_PRECEDENCE = ("RUNNING", "FAILED", "KILLED")  # a sweep has the first of these that one of its runs has
MAX_NAME_LENGTH = 120


@contextmanager
def start_run(
    workflow: str, config: BaseModel, label: RunLabel | None = None, resume_key: str | None = None
) -> Iterator[Run]:
    """Yield a run that has logged `config` and the code's version, and that samples system metrics.

    An unfinished run with the same `resume_key` is continued instead of a new one.
    """
    label = label or RunLabel()
    client, experiment_id = connect_store()
    resumed_id = _find_run(client, experiment_id, RESUME_TAG, resume_key) if resume_key else None
    with _open_run(client, experiment_id, workflow, label, resumed_id) as run, _monitor_system(run):
        if not resumed_id:
            run.log_settings(config.model_dump(mode="json"))
        elif ERROR_TAG in client.get_run(run.id).data.tags:
            client.delete_tag(run.id, ERROR_TAG)
        if resume_key:
            run.set_tags({RESUME_TAG: resume_key})
        yield run
        if resume_key:
            client.delete_tag(run.id, RESUME_TAG)


@contextmanager
def record_sweep_job(workflow: str, label: RunLabel) -> Iterator[None]:
    """Record a failed run for a job of the sweep `label.sweep` that raises outside `start_run`."""
    try:
        yield
    except Exception as error:
        if not label.sweep or any(note.startswith(ERROR_NOTE) for note in getattr(error, "__notes__", ())):
            raise
        with _open_run(*connect_store(), workflow, label):
            raise


def format_run_name(workflow: str, overrides: str) -> str:
    """Return `workflow` and `overrides`, with paths cut to their last component and run ids to 8 digits."""
    shortened = re.sub(r"=(?!'?models:)(?:'[^']*[/\\]([^']+)'|\S*[/\\](\S+))", r"=\1\2", overrides)
    name = f"{workflow} {re.sub(r'\b([0-9a-f]{8})[0-9a-f]{24}\b', r'\1', shortened)}".strip()
    return name if len(name) <= MAX_NAME_LENGTH else name[: MAX_NAME_LENGTH - 1] + "…"


@contextmanager
def _open_run(
    client: MlflowClient, experiment_id: str, workflow: str, label: RunLabel, run_id: str | None = None
) -> Iterator[Run]:
    """Yield the run `run_id`, or a new one, and keep its status and that of its sweep current."""
    if run_id is None:
        tags = {"workflow": workflow, "version": version("vikara"), **_get_commit_tag()}
        run_id = client.create_run(experiment_id, tags=tags, run_name=format_run_name(workflow, label.name)).info.run_id
    run = Run(get_tracking_uri(), experiment_id, run_id, label.expected_hashes)
    sweep_id = _join_sweep(run, workflow, label) if label.sweep else None
    try:
        with run.track_status():
            yield run
    finally:
        if sweep_id:
            _update_sweep_status(client, experiment_id, sweep_id)


def _join_sweep(run: Run, workflow: str, label: RunLabel) -> str:
    """Nest `run` under the parent run of `label.sweep`, which is created if need be. Return the parent's id."""
    client, sweep = run.client, str(label.sweep)
    swept_keys = ", ".join(re.findall(r"(?:^| )[+~]*([\w./]+)=", label.name))
    name = f"{workflow} sweep over {swept_keys}" if swept_keys else f"{workflow} sweep"
    with lock_store():
        sweep_id = (
            _find_run(client, run.experiment_id, SWEEP_TAG, sweep)
            or client.create_run(
                run.experiment_id, tags={SWEEP_TAG: sweep}, run_name=name[:MAX_NAME_LENGTH]
            ).info.run_id
        )
        run.set_tags({PARENT_TAG: sweep_id})
        client.update_run(sweep_id, "RUNNING")
    return sweep_id


def _update_sweep_status(client: MlflowClient, experiment_id: str, sweep_id: str) -> None:
    with lock_store():
        for status in STATUS_PRECEDENCE:
            condition = f"tags.`{PARENT_TAG}` = '{sweep_id}' AND attributes.status = '{status}'"
            if children := client.search_runs([experiment_id], condition, max_results=1):
                if status != "RUNNING":
                    error = children[0].data.tags.get(ERROR_TAG, status)
                    client.set_tag(sweep_id, ERROR_TAG, f"{children[0].info.run_name}: {error}")
                    client.set_terminated(sweep_id, status)
                return
        client.set_terminated(sweep_id)


@contextmanager
def _monitor_system(run: Run) -> Iterator[None]:
    """Log `system/…` metrics every 10 seconds and once at the end, so that a short run has them too."""
    monitor = SystemMetricsMonitor(run.id, resume_logging=True, tracking_uri=run.uri)
    monitor.start()
    try:
        yield
    finally:
        monitor.finish()
    monitor.collect_metrics()
    monitor.publish_metrics(monitor.aggregate_metrics())
    monitor.mlflow_logger.flush()


def _find_run(client: MlflowClient, experiment_id: str, tag: str, value: str) -> str | None:
    runs = client.search_runs([experiment_id], f"tags.{tag} = '{value}'", max_results=1)
    return runs[0].info.run_id if runs else None


def _get_commit_tag() -> dict[str, str]:
    """Return the tag for the commit of the running checkout, or nothing for an installed package."""
    if not (CONFIG_DIRECTORY.parent / ".git").exists() or not shutil.which("git"):
        return {}
    command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    commit = subprocess.run(command, cwd=CONFIG_DIRECTORY, capture_output=True, text=True).stdout.strip()
    return {"mlflow.source.git.commit": commit}
