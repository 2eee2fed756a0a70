"""`vikara evaluate`: score the patterns, the model and their ensemble against gold labels."""

import json
import logging
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from vikara.config.settings import EvaluateConfig
from vikara.core.storage import write_atomically
from vikara.evaluation.bootstrap import compare_models
from vikara.evaluation.error_tables import build_confusion_table, build_prediction_table
from vikara.evaluation.gold_sources import load_test_dataset
from vikara.evaluation.results import BENCHMARK_SET, Evaluation
from vikara.evaluation.scorer import Metrics
from vikara.inference.detector import load_detector
from vikara.report.reliability import plot_reliability_diagram
from vikara.tracking.labels import RunLabel
from vikara.tracking.models import resolve_model_directory
from vikara.tracking.runs import start_run

FORMAT_VERSION = 2  # in version 1, the keys of `overall` are not metric names
log = logging.getLogger(__name__)


class EvaluationResult(NamedTuple):
    summary: pd.DataFrame  # a row for each detector, feature set and age
    output_directory: Path
    metrics: Metrics
    objective: float  # gold/DETECTOR/micro_f1
    comparison: pd.DataFrame | None  # with `evaluation.baseline`
    morphology: pd.DataFrame | None  # for a model with analyses, on annotated text


def evaluate(config: EvaluateConfig, label: RunLabel | None = None) -> EvaluationResult:
    """Evaluate `config.model` in a run of its own, and write the tables under `config.output`."""
    settings = config.evaluation
    models = [config.model, *filter(None, [settings.baseline])]
    detectors = [load_detector(config.detector, resolve_model_directory(model), config.patterns) for model in models]
    with start_run("evaluate", config, label) as run:
        run.log_input_model(detectors[0])
        dataset = load_test_dataset(detectors, config)
        token_count = int(dataset.scored.sum())
        run.log_dataset(dataset.name, dataset.text.fingerprint, "evaluation", token_count)
        run.set_tags({"gold": dataset.name})
        log.info(f"Scoring on {token_count:,} words of {dataset.name}")
        evaluation, *baselines = (Evaluation(detector, dataset, settings.benchmark) for detector in detectors)
        tables = {
            "summary": evaluation.build_summary_table(),
            "features": evaluation.build_feature_table(),
            "predictions": build_prediction_table(evaluation),
            "confusion": build_confusion_table(evaluation.scorer, detectors[0].catalogue),
        }
        metrics = evaluation.metrics
        if evaluation.alignment:
            tables["morphology"] = evaluation.build_morphology_table()
        for baseline in baselines:
            tables["comparison"] = compare_models(evaluation, baseline, settings.resamples, config.seed)
            differences = tables["comparison"].set_index("metric")[["difference", "low", "high", "p_value"]].stack()
            metrics = metrics | {f"{name}_vs_baseline/{column}": value for (name, column), value in differences.items()}
        run.log_metrics(metrics)

        directory = config.output / "evaluations" / run.id
        with write_atomically(directory) as partial:
            _write_files(partial, tables, evaluation)
            run.log_artifact(partial, "evaluation")
    return EvaluationResult(
        tables["summary"], directory, metrics, evaluation.objective, tables.get("comparison"), tables.get("morphology")
    )


def _write_files(directory: Path, tables: dict[str, pd.DataFrame], evaluation: Evaluation) -> None:
    directory.mkdir()
    for name, table in tables.items():
        table.to_csv(directory / f"{name}.csv", index=False)
    bins = evaluation.get_reliability_bins(BENCHMARK_SET)
    details = {
        "version": FORMAT_VERSION,
        "gold": evaluation.dataset.name,
        "overall": evaluation.work_metrics,
        "reliability": bins,
    }
    (directory / "details.json").write_text(json.dumps(details, indent=2), encoding="utf-8")
    plot_reliability_diagram(bins, directory / "reliability.svg")
