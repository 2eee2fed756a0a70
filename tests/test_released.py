"""What a release stored still opens. Each directory under released/ holds what that version wrote.

0.2.0/project.tar.xz has the mlruns/ and results/ of a project at another absolute path, after `train`, `evaluate`
and `analyze`.
"""

import io
import json
import shutil
import tarfile
from pathlib import Path

import pandas as pd
import pytest
from mlflow.tracking._tracking_service.utils import _artifact_repos_cache

import vikara
from vikara.inference.model_config import MODEL_FORMAT_VERSION
from vikara.tracking.run_logging import SETTINGS_FILE
from vikara.tracking.store import connect_store

RELEASES = Path(__file__).with_name("released")
VERSIONS = sorted(directory.name for directory in RELEASES.iterdir())
pytestmark = pytest.mark.usefixtures("workspace")


def copy_release(version):
    shutil.copytree(RELEASES / version, ".", dirs_exist_ok=True)


@pytest.fixture
def stored_runs(workspace, monkeypatch):
    """The runs of release 0.2.0 by workflow, with no copy of their artifacts in any cache."""
    copy_release("0.2.0")
    with tarfile.open("project.tar.xz") as archive:
        archive.extractall()
    monkeypatch.setenv("VIKARA_CACHE", str(workspace / "cache"))
    _artifact_repos_cache.clear()
    client, experiment_id = connect_store()
    return {run.data.tags["workflow"]: run for run in client.search_runs([experiment_id], "tags.version = '0.2.0'")}


def assert_stored_rates(command, model):
    options = ["--model", model, "--detector", "neural", "--per", "written", "--format=csv"]
    expected = pd.read_csv("counts.csv", index_col="feature")
    expected.loc[expected["count"] == 0, "rate"] = 0  # earlier releases could estimate a rate without a detection
    actual = pd.read_csv(io.StringIO(command("count", "text.txt", *options)), index_col="feature")
    pd.testing.assert_frame_equal(actual.loc[expected.index], expected, check_dtype=False, rtol=0.01)


@pytest.mark.parametrize("version", VERSIONS)
def test_model_gives_the_same_rates(command, version):
    copy_release(version)
    assert_stored_rates(command, "model")


@pytest.mark.slow
@pytest.mark.parametrize("version", VERSIONS)
def test_model_can_be_tuned_again(command, toy_dcs, version):
    copy_release(version)
    config = json.loads(Path(command("tune", "model=model", "tuning.trials=1").strip(), "model.json").read_bytes())
    assert config["version"] == MODEL_FORMAT_VERSION
    assert set(config["measured"]["neural"]) == {"accusative", "genitive", "gerund"}


def test_model_decides_the_feature_of_its_pattern_file():
    copy_release("0.2.0")
    detector = vikara.load_detector("neural", "model", "mine.yaml")
    assert detector.learned_features == {"accusative", "genitive", "gerund", "deva_stem"}


def test_run_id_resolves_to_its_model_at_the_new_path(stored_runs, command):
    assert_stored_rates(command, stored_runs["train"].info.run_id)


@pytest.mark.slow
@pytest.mark.parametrize("workflow", ["train", "evaluate", "analyze"])
def test_stored_run_is_repeated_on_the_same_inputs(stored_runs, command, workflow):
    Path("mine.yaml").unlink()
    original = stored_runs[workflow]
    command("repeat", original.info.run_id)
    client, experiment_id = connect_store()
    (repeated,) = client.search_runs([experiment_id], "attributes.run_name LIKE '%repeat of%'")
    assert (repeated.info.status, repeated.data.tags["corpus_hash"]) == ("FINISHED", original.data.tags["corpus_hash"])
    if workflow == "evaluate":
        assert repeated.data.metrics["gold/neural/micro_f1"] == original.data.metrics["neural/catalogue/all/micro_f1"]
    if workflow == "analyze":
        assert json.loads(Path("results/analysis.json").read_bytes())["run"] == repeated.info.run_id


@pytest.mark.slow
def test_settings_of_the_first_release_are_repeated_into_its_results(command):
    copy_release("0.1.0")
    client, experiment_id = connect_store()
    run_id = client.create_run(experiment_id, tags={"workflow": "analyze"}).info.run_id
    client.log_artifact(run_id, SETTINGS_FILE)
    command("repeat", run_id)
    comparison = pd.read_csv("results/comparison.csv")
    assert {*comparison["first"], *comparison.second} == {"hymn_to_agni", "the_battle"}
