"""Log a model in MLflow's pyfunc flavour. The model's own files stay at the top level, and nothing is pickled."""

import shutil
import tempfile
import warnings
from copy import deepcopy
from pathlib import Path
from typing import Any

import mlflow.pyfunc
import numpy as np
import pandas as pd
from mlflow.entities import LoggedModelOutput
from mlflow.models import Model, ModelSignature
from mlflow.types import ColSpec, Schema

from vikara.formats.readers import ReadOptions, read_string
from vikara.inference.detector import Detector, load_detector
from vikara.inference.rows import iter_candidates
from vikara.tracking.downloads import MODEL_ARTIFACT
from vikara.tracking.run_logging import Run, list_input_files

PATTERNS_SUBDIRECTORY = "patterns"
# Vikāra is on no package index, so naming it here could make MLflow install an unrelated package.
ENVIRONMENT = {"dependencies": ["pip", {"pip": []}]}
OUTPUT_COLUMNS = {  # the MLflow type and the pandas dtype of each
    "row": ("long", np.int64),
    "line": ("long", np.int64),
    "start": ("long", np.int64),
    "end": ("long", np.int64),
    "word": ("string", str),
    "feature": ("string", str),
    "probability": ("double", np.float64),
}
SIGNATURE = ModelSignature(
    inputs=Schema([ColSpec("string", "text")]),
    outputs=Schema([ColSpec(mlflow_type, name) for name, (mlflow_type, _) in OUTPUT_COLUMNS.items()]),
)


class FeatureTagger:
    """What `mlflow.pyfunc.load_model` wraps."""

    def __init__(self, detector: Detector) -> None:
        self.detector = detector

    def predict(self, model_input: pd.DataFrame, params: dict[str, Any] | None = None) -> pd.DataFrame:
        """Return a row for each detection in the column `text`. `row` is the position of its input row."""
        rows: list[tuple[Any, ...]] = []
        for row_index, source in enumerate(model_input["text"]):
            text = read_string(source, ReadOptions())
            for hits in iter_candidates(self.detector, text):
                offsets = (column[hits.token_index] for column in (text.line, text.start, text.end))
                features = (self.detector.catalogue.ids[index] for index in hits.feature)
                columns = (*offsets, text.get_spellings(hits.token_index), features, hits.probability)
                rows += [(row_index, *values) for values in zip(*columns, strict=True)]
        dtypes = {name: dtype for name, (_, dtype) in OUTPUT_COLUMNS.items()}
        return pd.DataFrame(rows, columns=list(dtypes)).astype(dtypes)


def _load_pyfunc(path: str, model_config: dict[str, str]) -> FeatureTagger:
    """The hook that MLflow calls on a model's loader module. Stored models name this module, so it cannot move."""
    stored_patterns = Path(path, PATTERNS_SUBDIRECTORY)
    patterns = stored_patterns if stored_patterns.is_dir() else model_config["patterns"]
    return FeatureTagger(load_detector("ensemble", Path(path), patterns))


def log_model(run: Run, model_directory: Path, patterns: str) -> str:
    """Log `model_directory`, with the catalogue `patterns`, as the output of `run`. Return its `models:/ID` URI."""
    client = run.client
    model_id = client.create_logged_model(run.experiment_id, MODEL_ARTIFACT, run.id).model_id
    with tempfile.TemporaryDirectory() as temporary_directory, warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*input example")  # with one, MLflow would load the model again to check it
        package = Path(temporary_directory, MODEL_ARTIFACT)
        mlflow.pyfunc.save_model(
            package,
            loader_module=__name__,
            mlflow_model=Model(run_id=run.id, model_id=model_id),
            signature=SIGNATURE,
            model_config={"patterns": patterns},
            conda_env=deepcopy(ENVIRONMENT),
        )
        for file in model_directory.iterdir():
            if not (package / file.name).exists():  # a model from the store has its earlier MLmodel
                shutil.copyfile(file, package / file.name)
        for file in list_input_files("patterns", patterns):
            (package / PATTERNS_SUBDIRECTORY).mkdir(exist_ok=True)
            name = file.name if file.suffix.lower() in (".yaml", ".yml") else f"{file.name}.yaml"
            shutil.copyfile(file, package / PATTERNS_SUBDIRECTORY / name)
        client.log_model_artifacts(model_id, str(package))
    client.finalize_logged_model(model_id, "READY")
    client.log_outputs(run.id, [LoggedModelOutput(model_id, step=0)])
    return f"models:/{model_id}"
