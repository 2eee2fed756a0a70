import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from vikara.core.errors import VikaraError
from vikara.tracking.models import resolve_model_directory
from vikara.tracking.store import connect_store

VIKARA = [sys.executable, "-c", "from vikara.cli.main import main; main()"]
MAX_RELATIVE_PATH_LENGTH = 110  # Windows allows 260 characters, so the project's own path may have 150


@pytest.mark.slow
def test_moved_project_keeps_its_artifacts_and_registered_models(project, tune_model, find_runs, monkeypatch):
    run_id = tune_model()
    client, _ = connect_store()
    client.create_registered_model("tagger")
    model_id = client.get_run(run_id).outputs.model_outputs[0].model_id
    client.create_model_version("tagger", client.get_logged_model(model_id).artifact_location, run_id)
    expected = Path("results/models", run_id, "model.json").read_bytes()
    moved = project / "new parent" / "ṛk %41 #1"
    moved.mkdir(parents=True)
    shutil.move("mlruns", moved)
    monkeypatch.chdir(moved)
    monkeypatch.setenv("VIKARA_CACHE", str(project / "cache"))

    for model in (run_id, f"models:/{model_id}", "models:/tagger/1"):
        assert (resolve_model_directory(model) / "model.json").read_bytes() == expected
    subprocess.run([*VIKARA, "evaluate", f"model={run_id}", "gold=sample"], check=True)
    (evaluation,) = find_runs("tags.workflow = 'evaluate'")
    assert (moved / "mlruns/artifacts" / evaluation.info.run_id / "artifacts/settings.json").exists()
    assert not (project / "mlruns").exists()
    assert list(moved.parent.iterdir()) == [moved]


def test_copied_project_does_not_write_to_the_original(project, empty_store):
    client, experiment_id = connect_store()
    client.log_text(client.create_run(experiment_id).info.run_id, "text", "note.txt")
    assert len(list(project.glob("mlruns/artifacts/*/artifacts/note.txt"))) == 1
    assert list((empty_store / "artifacts").iterdir()) == []


def test_store_is_created_under_a_path_with_url_syntax(workspace, monkeypatch):
    directory = workspace / ("my project %20 #" + "?" * (os.name != "nt"))
    directory.mkdir()
    monkeypatch.chdir(directory)
    client, experiment_id = connect_store()
    client.log_text(client.create_run(experiment_id).info.run_id, "text", "note.txt")
    assert list(workspace.iterdir()) == [directory]
    assert (directory / "mlruns/mlflow.db").exists()
    assert len(list(directory.glob("mlruns/artifacts/*/artifacts/note.txt"))) == 1


def test_deleted_experiment_stays_deleted_and_a_new_one_takes_over(project, tune_model, find_runs):
    run_id = tune_model()
    client, deleted_id = connect_store()
    client.delete_experiment(deleted_id)
    with pytest.raises(VikaraError, match="or was deleted"):
        resolve_model_directory(run_id)
    second_id = tune_model()
    assert [run.info.run_id for run in find_runs("tags.workflow = 'tune'")] == [second_id]
    assert client.get_experiment(connect_store()[1]).name == "vikara 2"
    assert client.get_experiment(deleted_id).lifecycle_stage == "deleted"


def test_reading_a_missing_store_names_it_and_creates_nothing(workspace):
    with pytest.raises(VikaraError, match=r"mlflow\.db: there is no MLflow store"):
        resolve_model_directory("0" * 32)
    assert list(workspace.iterdir()) == []


def test_stored_paths_are_short_and_valid_on_windows(project, tune_model, command, monkeypatch):
    monkeypatch.setenv("VIKARA_CACHE", str(project / "cache"))
    command("evaluate", f"model={tune_model()}", "gold=sample")
    paths = [path.relative_to(project) for path in project.rglob("*")]
    assert max(len(str(path)) for path in paths) <= MAX_RELATIVE_PATH_LENGTH
    assert [path for path in paths if set(path.name) & set('<>:"|?*\\') or path.is_symlink()] == []
