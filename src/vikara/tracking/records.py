"""Read back what a run recorded, for `vikara repeat`."""

import json
from importlib.metadata import version
from typing import Any, NamedTuple

from mlflow.exceptions import MlflowException

from vikara.core.errors import VikaraError
from vikara.tracking.downloads import download_run_artifact
from vikara.tracking.models import RUN_ID
from vikara.tracking.run_logging import SETTINGS_FILE, STORED_INPUTS
from vikara.tracking.store import connect_store

WORKFLOWS = ("train", "tune", "evaluate", "analyze")


class RunRecord(NamedTuple):
    workflow: str
    settings: dict[str, Any]  # `patterns` and `gold` name the stored copies of a user's files
    input_hashes: dict[str, str]  # by tag, for the inputs that the store does not hold
    version: str


def load_run_record(run_id: str) -> RunRecord:
    """Return the record of `run_id`. Raise VikaraError unless it is a run of one of WORKFLOWS."""
    if not RUN_ID.fullmatch(run_id):
        raise VikaraError(f"{run_id}: not a run id, which has 32 digits; `vikara runs` shows them")
    client, _ = connect_store(create=False)
    try:
        tags = client.get_run(run_id).data.tags
    except MlflowException as error:
        raise VikaraError(f"run {run_id} is not in the MLflow store; `vikara runs` shows the runs") from error
    if tags.get("workflow") not in WORKFLOWS:
        raise VikaraError(f"run {run_id}: not a run of {', '.join(WORKFLOWS)}; choose one of those")
    settings = json.loads(download_run_artifact(run_id, SETTINGS_FILE).read_bytes())
    for key in STORED_INPUTS.keys() & {artifact.path for artifact in client.list_artifacts(run_id)}:
        directory = download_run_artifact(run_id, key)
        first, *others = directory.iterdir()
        settings[key] = str(directory if others else first)
    checked_tags = ["corpus_hash", "tuning_hash"]
    if settings.get("model") is not None:  # the bundled model changes with the release, and so do bundled patterns
        checked_tags.append("model_hash")
    input_hashes = {tag: tags[tag] for tag in checked_tags if tag in tags}
    return RunRecord(tags["workflow"], settings, input_hashes, tags.get("version", version("vikara")))
