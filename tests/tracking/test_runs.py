import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from pydantic import BaseModel

from vikara.tracking.labels import RunLabel
from vikara.tracking.run_logging import PARENT_TAG
from vikara.tracking.runs import format_run_name, record_sweep_job, start_run
from vikara.tracking.store import connect_store

pytestmark = pytest.mark.usefixtures("project")


class ToyConfig(BaseModel):
    seed: int = 0


def read_artifact(run, name):
    return Path("mlruns/artifacts", run.info.run_id, "artifacts", name).read_text(encoding="utf-8")


def test_failed_run_stores_its_error_until_it_is_resumed(find_runs):
    with pytest.raises(ZeroDivisionError), start_run("train", ToyConfig(), resume_key="key"):
        raise ZeroDivisionError("no rows")
    (run,) = find_runs()
    assert (run.info.status, run.data.tags["error"]) == ("FAILED", "ZeroDivisionError: no rows")
    assert "test_failed_run_stores_its_error" in read_artifact(run, "error.txt")
    with start_run("train", ToyConfig(), resume_key="key"):
        pass
    (run,) = find_runs()
    assert (run.info.status, "error" in run.data.tags) == ("FINISHED", False)


@pytest.mark.parametrize(
    ("failure", "status"), [(None, "FINISHED"), ("before", "FAILED"), ("within", "FAILED"), ("interrupt", "KILLED")]
)
def test_sweep_has_the_status_of_its_worst_run(find_runs, failure, status):
    def run_job(seed, failure):
        label = RunLabel(f"seed={seed}", "sweep-id")
        with record_sweep_job("train", label):
            if failure == "before":
                raise ValueError("bad seed")
            with start_run("train", ToyConfig(seed=seed), label):
                assert find_runs("tags.sweep = 'sweep-id'")[0].info.status == "RUNNING"
                if failure:
                    raise KeyboardInterrupt if failure == "interrupt" else ValueError("bad seed")

    if failure:
        with pytest.raises((ValueError, KeyboardInterrupt)):
            run_job(1, failure)
    else:
        run_job(1, None)
    run_job(2, None)
    (sweep,) = find_runs("tags.sweep = 'sweep-id'")
    children = find_runs(f"tags.`{PARENT_TAG}` = '{sweep.info.run_id}'")
    assert (sweep.info.run_name, sweep.info.status) == ("train sweep over seed", status)
    assert [(run.info.run_name, run.info.status) for run in children] == [
        ("train seed=1", status),
        ("train seed=2", "FINISHED"),
    ]
    if status == "FAILED":
        assert sweep.data.tags["error"] == "train seed=1: ValueError: bad seed"


def test_sweep_from_the_command_line_records_a_job_that_fails_before_its_run(command, find_runs):
    with pytest.raises(SystemExit, match="no such model"):
        command("evaluate", "-m", "gold=sample", "model=missing,model")
    assert {run.info.run_name: run.info.status for run in find_runs()} == {
        "evaluate sweep over model": "FAILED",
        "evaluate model=missing": "FAILED",
        "evaluate model=model": "FINISHED",
    }


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ("", "tune"),
        (f"model=results/models/{'ab' * 16} seed=3", "tune model=abababab seed=3"),
        ("gold='/data/my files/ṛk.csv' model=models:/tagger/1", "tune gold=ṛk.csv model=models:/tagger/1"),
    ],
)
def test_run_name_is_short(overrides, expected):
    assert format_run_name("tune", overrides) == expected


def test_tune_and_evaluate_log_the_same_metrics_under_the_same_names(command, tune_model, find_runs):
    command("evaluate", f"model={tune_model()}", "gold=sample", "evaluation.split=dev")
    tuning, evaluation = (find_runs(f"tags.workflow = '{workflow}'")[0] for workflow in ("tune", "evaluate"))
    scores = {name: value for name, value in evaluation.data.metrics.items() if not name.startswith("system/")}
    assert scores.items() <= tuning.data.metrics.items()
    assert {"gold/ensemble/ece", "gold/neural/pearson_r", "gold/neural/bin_count", "weak/agreement/rate"} <= set(scores)
    assert {name.split("/")[0] for name in scores} == {"gold", "weak", "detection_rate"}
    for run, context in ((tuning, "tuning"), (evaluation, "evaluation")):
        (logged,) = connect_store()[0].get_run(run.info.run_id).inputs.dataset_inputs
        assert (logged.tags[0].value, json.loads(logged.dataset.profile)) == (context, {"num_rows": 24})
        assert run.data.metrics["system/system_memory_usage_megabytes"] > 0


@pytest.mark.parametrize("detector", ["neural", "patterns"])
def test_evaluate_logs_agreement_and_the_models_own_parameters(command, find_runs, detector):
    command("evaluate", "model=model", "gold=sample", f"detector={detector}")
    (run,) = find_runs()
    assert 0 <= run.data.metrics["weak/agreement/rate"] <= 1
    assert (run.data.params["model.encoder"], run.data.params["model.supervision"]) == ("compact", "weak")
    assert [name for name in run.data.params if name.startswith(("encoder", "head", "train", "tuning"))] == []


def test_parallel_runs_log_the_same_new_dataset(find_runs):
    digests = [f"{index:016}" for index in range(10)]
    with start_run("train", ToyConfig()) as first, start_run("train", ToyConfig()) as second:
        for digest in digests:
            with ThreadPoolExecutor(2) as pool:
                futures = [pool.submit(run.log_dataset, "corpus", digest, "training", 1) for run in (first, second)]
            assert [future.exception() for future in futures] == [None, None]
    assert [sorted(entry.dataset.digest for entry in run.inputs.dataset_inputs) for run in find_runs()] == [digests] * 2
