"""`vikara tune`: fit a model's config on dev, and store the result as a new model."""

import logging
from pathlib import Path
from typing import NamedTuple

from vikara.config.settings import TrainConfig, TuneConfig
from vikara.core.storage import write_atomically
from vikara.evaluation.ensemble_search import TrialScore
from vikara.evaluation.fitting import fit_model_config
from vikara.evaluation.gold_sources import load_tuning_data
from vikara.evaluation.scorer import Metrics
from vikara.inference.detector import Detector, load_detector
from vikara.tracking.labels import RunLabel
from vikara.tracking.models import resolve_model_directory
from vikara.tracking.pyfunc import log_model
from vikara.tracking.run_logging import Run
from vikara.tracking.runs import start_run

log = logging.getLogger(__name__)


class TuningResult(NamedTuple):
    model_directory: Path
    metrics: Metrics
    objective: float  # gold/ensemble/micro_f1 on dev


def tune(config: TuneConfig, label: RunLabel | None = None) -> TuningResult:
    """Write a tuned copy of `config.model`, in a run of its own."""
    detector = load_detector("ensemble", resolve_model_directory(config.model), config.patterns)
    with start_run("tune", config, label) as run:
        run.log_input_model(detector)
        return tune_and_save(detector, config, run)


def tune_and_save(
    detector: Detector,
    config: TrainConfig | TuneConfig,
    run: Run,
    trained_on_gold: bool = False,
    parent_model: Path | None = None,
) -> TuningResult:
    """Tune `detector` within `run`. `trained_on_gold` and `parent_model` are as in `load_tuning_data`."""

    def log_trial(number: int, params: dict[str, float], score: TrialScore) -> None:
        with run.start_child(f"trial {number}") as trial:
            trial.log_params(params)
            values = {"objective": score.objective, **score._asdict()}
            trial.log_metrics({f"gold/trial/{name}": value for name, value in values.items()})

    data = load_tuning_data(detector, config, trained_on_gold, parent_model)
    token_count = int(data.dev.scored.sum())
    log.info(f"Tuning on {token_count:,} words of {data.dev.name}")
    run.log_dataset(data.dev.name, data.dev.text.fingerprint, "tuning", token_count)
    run.log_hashes(patterns=detector.catalogue.fingerprint)
    run.set_tags({"tuned_on": data.dev.name})
    fitted = fit_model_config(detector, config, data, log_trial)
    run.log_metrics(fitted.metrics)

    directory = config.output / "models" / run.id
    with write_atomically(directory) as partial:
        fitted.save(partial)
        log_model(run, partial, config.patterns)
    log.info(f"The model is in {directory}; name that directory, or model={run.id}")
    return TuningResult(directory, fitted.metrics, fitted.objective)
