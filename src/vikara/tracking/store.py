"""Open the MLflow store: mlruns/ in the working directory, or MLFLOW_TRACKING_URI."""

import logging
import os
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from filelock import FileLock
from mlflow import MlflowClient
from mlflow.entities import LifecycleStage
from mlflow.exceptions import MlflowException

from vikara.core.errors import VikaraError

DATABASE_PATH = Path("mlruns", "mlflow.db")
SQLITE_PREFIX = "sqlite:///"
EXPERIMENT_NAME = "vikara"
EXPERIMENT_TAGS = {"mlflow.experimentKind": "custom_model_development"}  # the UI opens on runs, not on traces
ARTIFACT_URI_COLUMNS = (
    ("experiments", "artifact_location"),
    ("runs", "artifact_uri"),
    ("logged_models", "artifact_location"),
    ("model_versions", "source"),
    ("model_versions", "storage_location"),
)

for logger_name in ("mlflow", "alembic"):
    logging.getLogger(logger_name).setLevel(logging.WARNING)


def get_tracking_uri() -> str:
    """Return MLFLOW_TRACKING_URI, or the URI of mlruns/mlflow.db. SQLAlchemy percent-decodes the path."""
    path = DATABASE_PATH.resolve().as_posix()
    return os.environ.get("MLFLOW_TRACKING_URI") or SQLITE_PREFIX + quote(path, safe="/:")


def get_project_database() -> Path | None:
    """Return the store's file if it is some project's mlruns/mlflow.db, and None for any other store."""
    uri = get_tracking_uri()
    path = Path(unquote(uri.removeprefix(SQLITE_PREFIX)))
    return path.resolve() if uri.startswith(SQLITE_PREFIX) and path.parts[-2:] == DATABASE_PATH.parts else None


def get_artifact_root() -> Path:
    """Return the directory that holds the artifacts of a SQLite store."""
    return (get_project_database() or DATABASE_PATH.resolve()).with_name("artifacts")


def lock_store() -> FileLock:
    """Return the lock that serializes this project's read-then-write operations on the store."""
    path = get_artifact_root().with_name(".lock")
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path)


def connect_store(create: bool = True) -> tuple[MlflowClient, str]:
    """Return a client and the id of the experiment for new runs. Without `create`, a missing store is an error."""
    uri, database = get_tracking_uri(), get_project_database()
    if database and not create and not database.exists():
        raise VikaraError(
            f"{database}: there is no MLflow store; "
            "change to the directory that holds mlruns/, or set MLFLOW_TRACKING_URI"
        )
    try:
        with lock_store():
            client = MlflowClient(uri, uri)
            if database:
                _relocate_artifacts(database)
            return client, _get_or_create_experiment(client, uri)
    except (MlflowException, sqlite3.Error) as error:
        cause = str(error).splitlines()[0][:300]
        raise VikaraError(f"the MLflow store can't be opened ({cause}); check MLFLOW_TRACKING_URI") from error


def _get_or_create_experiment(client: MlflowClient, uri: str) -> str:
    """Return the first of "vikara", "vikara 2", … that is not deleted. MLflow reserves a deleted experiment's name."""
    for number in count(1):
        name = EXPERIMENT_NAME if number == 1 else f"{EXPERIMENT_NAME} {number}"
        experiment = client.get_experiment_by_name(name)
        if experiment is None:
            break
        if experiment.lifecycle_stage == LifecycleStage.ACTIVE:
            return experiment.experiment_id
    artifact_location = get_artifact_root().as_uri() if uri.startswith(SQLITE_PREFIX) else None
    return client.create_experiment(name, artifact_location, EXPERIMENT_TAGS)


def _relocate_artifacts(database: Path) -> None:
    """Rewrite the absolute artifact URIs in `database` after its directory was moved or copied.

    MLflow has no API for this. Nothing changes if the directory has no artifacts/ of its own.
    """
    root = database.with_name("artifacts")
    if not root.is_dir():
        return
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        stale_roots = connection.execute(
            "SELECT DISTINCT artifact_location FROM experiments "
            "WHERE artifact_location LIKE 'file:%/mlruns/artifacts' AND artifact_location != ?",
            [root.as_uri()],
        ).fetchall()
        for (stale_root,) in stale_roots:
            for table, column in ARTIFACT_URI_COLUMNS:
                connection.execute(
                    f"UPDATE {table} SET {column} = :new || substr({column}, length(:old) + 1) "
                    f"WHERE substr({column} || '/', 1, length(:old) + 1) = :old || '/'",
                    {"old": stale_root, "new": root.as_uri()},
                )
