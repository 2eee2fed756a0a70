"""Train a model, export it, and tune its ensemble."""

import json
import logging
import shutil
from pathlib import Path

from filelock import FileLock, Timeout

from vikara.config.instantiation import build_components
from vikara.config.settings import TrainConfig
from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest
from vikara.evaluation.gold_split import BUNDLED_GOLD, is_annotation_path
from vikara.inference.detector import load_detector
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.patterns.catalogue import load_catalogue
from vikara.tracking.labels import RunLabel
from vikara.tracking.models import resolve_model_directory
from vikara.tracking.runs import start_run
from vikara.training.datasets import TrainingData
from vikara.training.pipeline import fit_and_export
from vikara.training.settings import FitConfig
from vikara.workflows.tune import TuningResult, tune_and_save

log = logging.getLogger(__name__)
RESUME_KEY_VERSION = "2"


def train(config: TrainConfig, label: RunLabel | None = None) -> TuningResult:
    """Return the tuned model's directory and metrics. The same config on the same data resumes an interrupted run."""
    if config.gold and config.gold not in BUNDLED_GOLD and not Path(config.gold).exists():
        raise VikaraError(f"{config.gold}: no such gold file; give a path, dcs or sample")
    components = build_components(config)
    initial_model = resolve_model_directory(config.model)
    initial_fingerprint = OnnxTagger(initial_model).fingerprint if initial_model else ""
    catalogue = load_catalogue(config.patterns)
    data = components.supervision(config, catalogue.select_features(config.training.features or catalogue.ids))
    if config.gold is None and config.corpus == "sample" and data.supervision == "weak":
        config = config.model_copy(update={"gold": "sample"})

    resume_key = compute_resume_key(config, data, initial_fingerprint)
    work_directory = config.output / "unfinished" / resume_key
    work_directory.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(work_directory / "lock").acquire(timeout=0)
    except Timeout as error:
        raise VikaraError(f"{work_directory}: a run with this config is in progress; wait, or change seed") from error
    # Jobs of a sweep can have equal resume keys, and must not continue one another's run, so the path is the key.
    with lock, start_run("train", config, label, resume_key=compute_digest(str(work_directory))) as run:
        token_count = sum(int((dataset.repeats_by_token > 0).sum()) for dataset in data.training)
        run.log_dataset(data.name, data.corpus_fingerprint, context="training", token_count=token_count)
        log.info(f"Recording run {run.id}")
        exported = work_directory / "model"
        if not exported.exists():
            checkpoints = work_directory / "checkpoints"
            fit_and_export(config, components, data, exported, checkpoints, run.log_metrics, initial_model)
        result = tune_and_save(
            load_detector("ensemble", exported, config.patterns),
            config,
            run,
            trained_on_gold=is_annotation_path(config.gold)
            and data.supervision != "weak"
            and config.annotated.source == "gold",
            parent_model=initial_model,
        )
    shutil.rmtree(work_directory)
    return result


def compute_resume_key(config: FitConfig, data: TrainingData, initial_fingerprint: str) -> str:
    """Return a hash of everything that determines the weights: the config, the data and the warm-start model.

    The config is serialized as JSON with sorted keys, in which a bundled option is identified by its `name` and not by
    its `_target_`. So reordering fields or moving a class does not change the key.
    """
    values = config.model_dump(mode="json", include=set(FitConfig.model_fields) - {"callbacks"})
    del values["training"]["workers"]
    for group in ("encoder", "head", "supervision"):
        if values[group]["_target_"].startswith("vikara.") and "name" in values[group]:
            del values[group]["_target_"]
    values["callbacks"] = sorted(name for name, node in config.callbacks.items() if node)
    return compute_digest(
        RESUME_KEY_VERSION,
        json.dumps(values, sort_keys=True),
        initial_fingerprint,
        data.catalogue.fingerprint,
        *(feature.label_fingerprint for feature in data.catalogue.features),
        *(source.file.content.model_dump_json() for source in data.catalogue.partial_label_files),
        *(dataset.fingerprint for dataset in data.training),
    )
