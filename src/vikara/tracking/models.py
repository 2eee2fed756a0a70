"""Resolve the setting `model` to a directory. MLflow is slow to import, so only a stored model imports it."""

import re
from pathlib import Path

from vikara.core.errors import VikaraError

RUN_ID = re.compile(r"[0-9a-f]{32}")
MODEL_URI_PREFIX = "models:/"


def resolve_model_directory(model: str | None) -> Path | None:
    """Return the directory of `model`: a directory, a run id or a `models:/…` URI. None is the bundled model."""
    if model is None:
        return None
    if Path(model).is_dir():
        return Path(model)
    if model == "bundled":
        return None
    if not model.startswith(MODEL_URI_PREFIX) and not RUN_ID.fullmatch(model):
        raise VikaraError(
            f"{model}: no such model; give a model's directory, the 32-digit id of an MLflow run, "
            "or models:/NAME/VERSION"
        )
    from vikara.tracking.downloads import download_registered_model, download_run_model

    return download_run_model(model) if RUN_ID.fullmatch(model) else download_registered_model(model)
