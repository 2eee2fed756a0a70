"""Copy models and other artifacts from the MLflow store to the user's cache."""

import re
from collections.abc import Callable
from pathlib import Path

from mlflow import MlflowClient
from mlflow.artifacts import download_artifacts
from mlflow.exceptions import MlflowException

from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest, get_cache_directory, write_atomically
from vikara.tracking.store import connect_store, get_tracking_uri

MODEL_ARTIFACT = "model"
MODEL_URI = re.compile(r"models:/(?P<name>[^/@]+)(?:/(?P<version>\d+|latest)|@(?P<alias>[\w-]+))?")


def download_run_model(run_id: str) -> Path:
    """Return the cached model of `run_id`: its logged model or, for a run of release 0.2.0, its artifact."""

    def locate_model(client: MlflowClient) -> str:
        run = client.get_run(run_id)
        if run.outputs and run.outputs.model_outputs:
            return client.get_logged_model(run.outputs.model_outputs[-1].model_id).artifact_location
        return f"{run.info.artifact_uri}/{MODEL_ARTIFACT}"

    return _download_once(Path(run_id, MODEL_ARTIFACT), locate_model, f"the model of run {run_id}")


def download_run_artifact(run_id: str, name: str) -> Path:
    """Return the cached file or directory `name` of the run `run_id`."""
    return _download_once(
        Path(run_id, name),
        lambda client: f"{client.get_run(run_id).info.artifact_uri}/{name}",
        f"{name} of run {run_id}",
    )


def download_registered_model(uri: str) -> Path:
    """Return the cached model that `uri` names now. An alias may be reassigned, so the store is always asked."""
    if not (match := MODEL_URI.fullmatch(uri)):
        raise VikaraError(f"{uri}: write models:/NAME/VERSION, models:/NAME/latest, models:/NAME@ALIAS or models:/ID")
    client, _ = connect_store(create=False)
    try:
        location = _locate_registered_model(client, **match.groupdict())
    except MlflowException as error:
        raise VikaraError(
            f"{uri}: not in the MLflow store ({error.message}); `vikara runs` shows the models"
        ) from error
    return _download_once(Path(compute_digest(location), MODEL_ARTIFACT), lambda _: location, uri)


def _locate_registered_model(client: MlflowClient, name: str, version: str | None, alias: str | None) -> str:
    if alias:
        version = client.get_model_version_by_alias(name, alias).version
    elif version == "latest":
        versions = client.get_registered_model(name).latest_versions
        version = str(max((int(entry.version) for entry in versions), default=1))
    if version is None:
        return client.get_logged_model(name).artifact_location
    return client.get_model_version_download_uri(name, version)


def _download_once(cache_key: Path, locate: Callable[[MlflowClient], str], description: str) -> Path:
    """Return the cache entry `cache_key`. If it is absent, download it from the URI that `locate` returns."""
    target = get_cache_directory("runs") / cache_key
    if target.exists():
        return target
    client, _ = connect_store(create=False)
    try:
        with write_atomically(target) as partial:
            downloaded = download_artifacts(
                locate(client), dst_path=str(partial.with_name("download")), tracking_uri=get_tracking_uri()
            )
            Path(downloaded).rename(partial)
    except (MlflowException, OSError) as error:
        if not target.exists():  # a parallel job may have downloaded it first
            raise VikaraError(
                f"{description} is not in the MLflow store, or was deleted; check the id with `vikara runs`, "
                "change to the directory that holds its mlruns/, or set MLFLOW_TRACKING_URI"
            ) from error
    return target
