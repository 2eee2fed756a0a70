import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import vikara
from vikara.core.errors import VikaraError
from vikara.tracking.models import resolve_model_directory
from vikara.tracking.store import connect_store, get_tracking_uri

pytestmark = pytest.mark.usefixtures("project")
TEXTS = ["devasya putraḥ vanaṃ gatvā", "देवः ग्रामं गच्छति"]
LOAD_SCRIPT = """
import json, sys
import mlflow
import pandas as pd

mlflow.register_model(f"runs:/{sys.argv[1]}/model", "tagger")
model = mlflow.pyfunc.load_model("models:/tagger/1")
table = model.predict(pd.DataFrame({"text": sys.argv[2:]}))
print(json.dumps([model.metadata.signature.outputs.input_names(), table.to_dict("list")]))
"""


@pytest.mark.slow
def test_registered_model_tags_text_in_a_new_process(tune_model):
    Path("mine.yaml").write_text(Path("mine.yaml").read_text().replace("deva_stem", "unlearned_stem"))
    run_id = tune_model("patterns=mine.yaml")
    detector = vikara.load_detector(model=run_id, patterns="mine.yaml")
    expected = [vikara.tag(vikara.parse(text), detector) for text in TEXTS]
    Path("mine.yaml").unlink()
    environment = os.environ | {"MLFLOW_TRACKING_URI": get_tracking_uri()}
    output = subprocess.check_output([sys.executable, "-c", LOAD_SCRIPT, run_id, *TEXTS], env=environment)
    signature_columns, table = json.loads(output)
    assert signature_columns == list(table)
    assert table["row"] == [row for row, tags in enumerate(expected) for _ in range(len(tags))]
    for column in ("start", "word", "feature", "probability"):
        assert table[column] == [value for tags in expected for value in tags[column]]
    assert "unlearned_stem" in table["feature"]
    assert (resolve_model_directory("models:/tagger/1") / "model.onnx").exists()


def test_model_uri_follows_versions_and_aliases(tune_model, command):
    Path("model/plugin.bin").write_bytes(b"weights")
    run_ids = [tune_model("tuning.trials=0")]
    run_ids.append(tune_model("tuning.trials=0", f"model={run_ids[0]}"))
    assert (resolve_model_directory(run_ids[1]) / "plugin.bin").read_bytes() == b"weights"
    client, _ = connect_store()
    client.create_registered_model("tagger")
    model_ids = [client.get_run(run_id).outputs.model_outputs[0].model_id for run_id in run_ids]
    for model_id in model_ids:
        client.create_model_version("tagger", client.get_logged_model(model_id).artifact_location)

    def read_manifest(uri):
        return (resolve_model_directory(uri) / "MLmodel").read_text()

    assert model_ids[0] in read_manifest("models:/tagger/1")
    assert model_ids[1] in read_manifest("models:/tagger/latest")
    for version, model_id in enumerate(model_ids, 1):
        client.set_registered_model_alias("tagger", "best", str(version))
        assert model_id in read_manifest("models:/tagger@best")
    assert "ensemble" in command("evaluate", "gold=sample", "model=models:/tagger@best")


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        ("models:/absent/1", "not in the MLflow store"),
        ("models:/a/b/c", "write models:/NAME/VERSION"),
        ("f" * 32, "is not in the MLflow store"),
        ("absent", "no such model"),
    ],
)
def test_unknown_model_is_named(model, cause):
    with pytest.raises(VikaraError, match=cause) as raised:
        resolve_model_directory(model)
    assert model in str(raised.value)
