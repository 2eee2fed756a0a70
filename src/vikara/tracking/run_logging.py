"""Write metrics, parameters, datasets and artifacts to one MLflow run."""

import json
import math
import time
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from mlflow import MlflowClient
from mlflow.entities import Dataset, DatasetInput, InputTag, Metric, Param, RunTag
from mlflow.exceptions import MlflowException

from vikara.core.errors import VikaraError
from vikara.inference.detector import Detector
from vikara.patterns.catalogue import BUNDLED

SETTINGS_FILE = "settings.json"
PARENT_TAG = "mlflow.parentRunId"
ERROR_TAG = "error"
ERROR_NOTE = "Recorded in MLflow run"
MAX_ERROR_LENGTH = 2000
MAX_DATASET_NAME_LENGTH = 500
# For each setting that may name a user's files: the values that name bundled data, and the suffixes of those files.
STORED_INPUTS = {"patterns": (BUNDLED, (".yaml", ".yml")), "gold": (("dcs", "sample"), (".conllu", ".conll"))}


@dataclass(frozen=True)
class Run:
    """A handle on an MLflow run. It holds only plain values, so it can be pickled for another process."""

    uri: str
    experiment_id: str
    id: str
    expected_hashes: Mapping[str, str] = field(default_factory=dict)

    @property
    def client(self) -> MlflowClient:
        return MlflowClient(self.uri, self.uri)

    def log_metrics(self, metrics: Mapping[str, float | None], step: int | None = None) -> None:
        """Log `metrics` at `step`, except those that could not be measured (None or NaN)."""
        timestamp = int(time.time() * 1000)
        measured = {name: float(value) for name, value in metrics.items() if value is not None}
        rows = [Metric(name, value, timestamp, step or 0) for name, value in measured.items() if not math.isnan(value)]
        self.client.log_batch(self.id, metrics=rows)

    def log_params(self, params: Mapping[str, Any]) -> None:
        """Log nested `params` under dotted names."""
        self.client.log_batch(self.id, params=[Param(name, str(value)) for name, value in _flatten_mapping(params)])

    def set_tags(self, tags: Mapping[str, Any]) -> None:
        self.client.log_batch(self.id, tags=[RunTag(name, str(value)) for name, value in tags.items()])

    def log_artifact(self, path: Path, artifact_path: str | None = None) -> None:
        """Copy the file `path`, or the contents of the directory `path`, to the run's `artifact_path`."""
        upload = self.client.log_artifacts if path.is_dir() else self.client.log_artifact
        upload(self.id, str(path), artifact_path)

    def log_hashes(self, **digests: str) -> None:
        """Set the tag NAME_hash for each of `digests`. Raise VikaraError if a repeated run expects another value."""
        tags = {f"{name}_hash": digest for name, digest in digests.items()}
        self.set_tags(tags)
        for tag, digest in tags.items():
            if (expected := self.expected_hashes.get(tag, digest)) != digest:
                subject = tag.removesuffix("_hash").replace("tuning", "tuning data")
                raise VikaraError(
                    f"the {subject} has changed since the recorded run ({tag} was {expected} and is {digest}); "
                    "restore it, or add --allow-changed-inputs to run on it as it is now"
                )

    def log_dataset(self, name: str, digest: str, context: str, token_count: int) -> None:
        """Log a dataset that the run reads for `context`: training, tuning, evaluation or analysis.

        `digest` also goes to `log_hashes`, as `tuning` for that context and as `corpus` for the others.
        """
        profile = json.dumps({"num_rows": int(token_count)})
        dataset = Dataset(name[-MAX_DATASET_NAME_LENGTH:], digest, "local", json.dumps({"uri": name}), profile=profile)
        inputs = [DatasetInput(dataset, [InputTag("mlflow.data.context", context)])]
        try:
            self.client.log_inputs(self.id, inputs)
        except MlflowException:  # a parallel run inserted the same new dataset first; the second attempt finds it
            self.client.log_inputs(self.id, inputs)
        self.log_hashes(**{"tuning" if context == "tuning" else "corpus": digest})

    def log_input_model(self, detector: Detector) -> None:
        """Log the parameters `model.…` from the stored config of the model that the run reads, and its hashes."""
        keys = {"encoder", "head", "supervision", "tuned_on"}
        self.log_params({"model": detector.config.model_dump(include=keys)})
        self.log_hashes(model=detector.tagger.fingerprint, patterns=detector.catalogue.fingerprint)

    def log_settings(self, settings: Mapping[str, Any]) -> None:
        """Log `settings` with the user's pattern and gold files that they name, which `vikara repeat` needs."""
        self.log_params(settings)
        self.client.log_text(self.id, json.dumps(settings, indent=2), SETTINGS_FILE)
        for key in STORED_INPUTS:
            for path in list_input_files(key, settings.get(key)):
                subdirectory = path.parent.relative_to(settings[key]) if Path(settings[key]).is_dir() else ""
                self.log_artifact(path, Path(key, subdirectory).as_posix())

    @contextmanager
    def start_child(self, name: str) -> Iterator[Run]:
        """Yield a new run that is nested under this one."""
        created = self.client.create_run(self.experiment_id, tags={PARENT_TAG: self.id}, run_name=name)
        with Run(self.uri, self.experiment_id, created.info.run_id).track_status() as run:
            yield run

    @contextmanager
    def track_status(self) -> Iterator[Self]:
        """Keep the status RUNNING within the block. Then set FINISHED, or store the error and set FAILED or KILLED."""
        self.client.update_run(self.id, "RUNNING")
        try:
            yield self
        except BaseException as error:
            with suppress(MlflowException, OSError):  # an unreachable store must not hide the original error
                self.log_failure(error)
            raise
        self.client.set_terminated(self.id)

    def log_failure(self, error: BaseException) -> None:
        """End the run, with the message of `error` in the tag `error` and its traceback in the artifact error.txt."""
        self.client.set_terminated(self.id, "KILLED" if isinstance(error, KeyboardInterrupt) else "FAILED")
        message = str(error) if isinstance(error, VikaraError) else f"{type(error).__name__}: {error}"
        self.set_tags({ERROR_TAG: message[:MAX_ERROR_LENGTH]})
        self.client.log_text(self.id, "".join(traceback.format_exception(error)), "error.txt")
        error.add_note(f"{ERROR_NOTE} {self.id}")


def list_input_files(key: str, value: str | None) -> list[Path]:
    """Return the user's files that `value` of the setting `key` names: none for bundled data or a missing path."""
    bundled_names, suffixes = STORED_INPUTS[key]
    if value is None or value in bundled_names:
        return []
    path = Path(value)
    if path.is_file():
        return [path]
    return sorted(file for file in path.glob("**/*" if key == "gold" else "*") if file.suffix.lower() in suffixes)


def _flatten_mapping(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if isinstance(value, Mapping) and all(str(inner_key).isidentifier() for inner_key in value):
            yield from _flatten_mapping(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
