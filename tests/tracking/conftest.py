import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from vikara.tracking.store import connect_store, get_artifact_root


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    """An mlruns/ to copy, since creating a store takes seconds."""
    with chdir(tmp_path_factory.mktemp("store")):
        connect_store()
        get_artifact_root().mkdir()
        return get_artifact_root().parent


@pytest.fixture
def project(workspace, empty_store):
    """A working directory with a store and, in model/, a small model."""
    shutil.copytree(empty_store, "mlruns")
    shutil.copytree(Path(__file__).parents[1] / "released" / "0.2.0", ".", dirs_exist_ok=True)
    return workspace


@pytest.fixture
def find_runs():
    """Return the runs that meet an MLflow filter, oldest first."""

    def search_runs(condition=""):
        client, experiment_id = connect_store()
        return client.search_runs([experiment_id], condition, order_by=["start_time"])

    return search_runs


@pytest.fixture
def tune_model(command):
    """Tune the project's model on the sample's labels, and return the run's id."""
    return lambda *overrides: (
        Path(command("tune", "model=model", "gold=sample", "tuning.trials=2", *overrides).strip()).name
    )
