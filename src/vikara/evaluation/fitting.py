"""Fit a model's config on dev: its temperature, its ensemble, and each feature's scores and count calibration."""

import shutil
from pathlib import Path
from typing import NamedTuple

import numpy as np

from vikara.evaluation.ensemble_search import EnsembleObjective, TrialCallback, search_ensemble
from vikara.evaluation.gold_sources import TuningData, load_tuning_data, select_input_tokens
from vikara.evaluation.model_calibration import add_overlap_calibration, measure_features, refit_temperature
from vikara.evaluation.query_calibration import fit_query_calibration
from vikara.evaluation.results import LEARNED_SET, Evaluation
from vikara.evaluation.scorer import Metrics
from vikara.evaluation.seen_examples import SeenExamples
from vikara.evaluation.settings import CalibrationSettings
from vikara.inference.cache import detect_features, match_rules, predict_tokens
from vikara.inference.detector import DETECTOR_KINDS, Detector
from vikara.inference.ensemble import align_scores
from vikara.inference.pipeline import calibrate_prediction


class FittedModel(NamedTuple):
    detector: Detector  # has the fitted config
    seen: SeenExamples
    metrics: Metrics  # on dev
    objective: float

    def save(self, directory: Path) -> None:
        """Create `directory` with all the model's files, such as a plug-in's, and its fitted config."""
        directory.mkdir()
        for file in filter(Path.is_file, self.detector.tagger.directory.iterdir()):
            shutil.copyfile(file, directory / file.name)
        self.detector.config.save(directory)
        self.seen.save(directory)


def fit_model_config(
    detector: Detector,
    settings: CalibrationSettings,
    data: TuningData | None = None,
    on_trial: TrialCallback | None = None,
) -> FittedModel:
    """Return the ensemble `detector` with its config fitted on `data`, by default what `settings` select.

    This records no run and writes no model. `on_trial` is called after each Optuna trial.
    """
    data = data or load_tuning_data(detector, settings)
    dev, input_tokens = data.dev, select_input_tokens(detector, data.dev)
    rules = {feature.id: feature.definition_fingerprint for feature in detector.catalogue.features}
    detector = detector.with_config(rules=rules, measured={}, tuned_on=dev.name)
    if detector.config.has_analyses:
        detector = detector.with_config(features={f.id: f.label_fingerprint for f in detector.output_features})

    prediction = predict_tokens(detector, dev.text, input_tokens)
    temperature, ece_before, ece_after = refit_temperature(detector, prediction, dev, settings.tuning.temperature)
    detector = detector.with_config(temperature=temperature)

    confidence = np.zeros(len(dev.text), np.float32)
    confidence[input_tokens] = prediction.confidence
    scores = align_scores(calibrate_prediction(detector, prediction), match_rules(detector, dev.text), confidence)
    objective = EnsembleObjective(scores, dev, detector)
    detector = detector.with_config(ensemble=search_ensemble(objective, settings.tuning, settings.seed, on_trial))

    detection = detect_features(detector, dev.text, input_tokens)
    measured = {kind: measure_features(detector, detection, kind, dev) for kind in DETECTOR_KINDS}
    if data.training is not None:
        measured = add_overlap_calibration(measured, detector, data.training)
    query_calibration = fit_query_calibration(detector.tagger, dev.annotation, settings.seed)
    detector = detector.with_config(measured=measured, query_calibration=query_calibration)

    evaluation = Evaluation(detector, dev, settings.evaluation.benchmark)
    metrics = evaluation.metrics | {
        "temperature": temperature.other,
        "gold/temperature/ece_before": ece_before,
        "gold/temperature/ece_after": ece_after,
    }
    detector = detector.with_config(reliability=evaluation.get_reliability_bins(LEARNED_SET))
    return FittedModel(detector, data.seen, metrics, evaluation.objective)
