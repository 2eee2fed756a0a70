"""Parallel sweeps lose no run and no metric, in the default store or on a real MLflow server."""

import os
import signal
import socket
import subprocess
import sys
import time
from urllib.error import URLError
from urllib.request import urlopen

import pytest

from vikara.tracking.run_logging import PARENT_TAG
from vikara.tracking.store import connect_store

pytestmark = pytest.mark.slow
VIKARA = [sys.executable, "-c", "from vikara.cli.main import main; main()"]
QUICK = ["experiment=smoke", "training.steps=4", "tuning.trials=2", "training.features=[nominative,genitive]"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """`vikara runs`, on a free port of the loopback."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process = subprocess.Popen(
        [*VIKARA, "runs", "--port", str(port)], cwd=tmp_path_factory.mktemp("server"), start_new_session=True
    )
    try:
        for _ in range(600):
            try:
                urlopen(f"http://127.0.0.1:{port}/health").close()
                break
            except URLError:
                assert process.poll() is None
                time.sleep(0.2)
        yield f"http://127.0.0.1:{port}"
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@pytest.mark.parametrize(("launcher", "store"), [("joblib", "server"), ("submitit", "default")])
def test_parallel_jobs_record_every_run(workspace, request, monkeypatch, launcher, store):
    if store == "server":
        monkeypatch.setenv("MLFLOW_TRACKING_URI", request.getfixturevalue("server"))
    rule = "{id: mine, domain: lexical, category: vocabulary, description: Mine., pattern: ^dev}"
    (workspace / "mine.yaml").write_text(f"version: 1\nfeatures: [{rule}]")
    sweep = ["patterns=default,./mine.yaml", "encoder.width=32,64", f"launcher={launcher}"]
    subprocess.run([*VIKARA, "train", "-m", *QUICK, *sweep], check=True)

    client, experiment = connect_store()
    runs = [client.get_run(directory.name) for directory in workspace.glob("results/sweeps/*/*/models/*")]
    names = {f"train patterns={name} encoder.width={width}" for name in ("default", "mine.yaml") for width in (32, 64)}
    assert {run.info.run_name for run in runs} == names
    assert len({run.data.tags[PARENT_TAG] for run in runs}) == 1
    assert (workspace / "mlruns" / "mlflow.db").exists() == (store == "default")
    for run in runs:
        assert run.info.status == "FINISHED"
        assert [metric.step for metric in client.get_metric_history(run.info.run_id, "weak/validation/loss")] == [1, 3]
        assert {"weak/final/loss", "gold/patterns/micro_f1", "weak/agreement/rate"} <= set(run.data.metrics)
        assert len(client.search_runs([experiment], f"tags.`{PARENT_TAG}` = '{run.info.run_id}'")) == 2
        assert len(run.outputs.model_outputs) == 1


def test_slurm_is_refused_with_the_default_sqlite_store(workspace, command):
    with pytest.raises(SystemExit, match=r"launcher=slurm: .*SQLite.*set MLFLOW_TRACKING_URI"):
        command("train", "-m", *QUICK, "launcher=slurm", "seed=1,2")
    assert list(workspace.iterdir()) == []
