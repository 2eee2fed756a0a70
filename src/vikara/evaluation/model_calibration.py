"""Fit a model's temperature, and each feature's scores and count calibration."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from vikara.evaluation.calibration import MIN_CANDIDATE_PROBABILITY
from vikara.evaluation.dataset import EvaluationDataset
from vikara.evaluation.scorer import Scorer
from vikara.inference.cache import detect_features
from vikara.inference.candidates import DetectionResult
from vikara.inference.count_calibration import WorkObservations, fit_count_calibration
from vikara.inference.detector import Detector
from vikara.inference.model_config import CountCalibration, DetectorKind, FeatureMetrics, Temperature
from vikara.inference.pipeline import apply_temperature, calibrate_prediction
from vikara.inference.prediction import Prediction
from vikara.inference.rates import compute_candidate_scores

TEMPERATURE_BOUNDS = (0.5, 3)

type Measurements = dict[DetectorKind, dict[str, FeatureMetrics]]


class TemperatureFit(NamedTuple):
    temperature: Temperature
    ece_before: float | None
    ece_after: float | None


def refit_temperature(
    detector: Detector, prediction: Prediction, dataset: EvaluationDataset, enabled: bool = True
) -> TemperatureFit:
    """Return the maximum-likelihood temperature if `enabled` and if it lowers the ECE, and otherwise 1."""

    def compute_ece(temperature: Temperature) -> float | None:
        candidates = calibrate_prediction(detector.with_config(temperature=temperature), prediction)
        return Scorer(candidates, dataset).compute_calibration(dataset.scored).ece

    ece_before = compute_ece(Temperature())
    if enabled and ece_before is not None:
        temperature = fit_temperature(detector, prediction, dataset)
        if (ece_after := compute_ece(temperature)) is not None and ece_after < ece_before:
            return TemperatureFit(temperature, ece_before, ece_after)
    return TemperatureFit(Temperature(), ece_before, ece_before)


def fit_temperature(detector: Detector, prediction: Prediction, dataset: EvaluationDataset) -> Temperature:
    """Return the temperatures that maximize the likelihood of the gold labels of the candidates in `prediction`."""
    hits = prediction.candidates._replace(feature=detector.feature_of_output[prediction.candidates.feature])
    is_scored = dataset.scored[hits.token_index] & np.isin(hits.feature, dataset.features)
    rows = is_scored & (prediction.candidates.get_ranks() == 0) & (hits.probability >= MIN_CANDIDATE_PROBABILITY)
    probability, earliest = hits.probability[rows].astype(float), prediction.earliest[rows]
    is_correct = dataset.is_correct(hits.select_rows(rows))
    if is_correct.all() or not is_correct.any():
        return Temperature()

    def compute_log_loss(values: list[float]) -> float:
        scaled = apply_temperature(probability, earliest, Temperature(earliest=values[0], other=values[1]))
        return float(-np.log(np.where(is_correct, scaled, 1 - scaled) + 1e-7).mean())

    early, other = minimize(compute_log_loss, [1, 1], bounds=[TEMPERATURE_BOUNDS] * 2).x.round(4)
    return Temperature(earliest=early if earliest.any() else other, other=other)


def measure_features(
    detector: Detector, detection: DetectionResult, kind: DetectorKind, dataset: EvaluationDataset
) -> dict[str, FeatureMetrics]:
    """Return the count calibration and the scores by age of each feature that `kind` decides."""
    scorer = Scorer(detection.candidates[kind], dataset)
    counts_by_age = {age: scorer.count_by_feature(mask) for age, mask in dataset.group_tokens(dataset.age).items()}
    return {
        name: FeatureMetrics(
            correction=calibration,
            scores={
                age: counts[detector.catalogue.get_index(name)].to_feature_score()
                for age, counts in counts_by_age.items()
            },
        )
        for name, calibration in fit_count_calibrations(detector, detection, kind, dataset).items()
    }


def add_overlap_calibration(measured: Measurements, detector: Detector, training: EvaluationDataset) -> Measurements:
    """Return `measured` with the count calibrations on the model's `training` text. Patterns need none."""
    detection, result = detect_features(detector, training.text), dict(measured)
    for kind in (kind for kind in measured if kind != "patterns"):
        calibrations = fit_count_calibrations(detector, detection, kind, training)
        result[kind] = {
            name: metrics.model_copy(update={"familiar": calibrations[name]})
            for name, metrics in measured[kind].items()
        }
    return result


def fit_count_calibrations(
    detector: Detector, detection: DetectionResult, kind: DetectorKind, dataset: EvaluationDataset
) -> dict[str, CountCalibration]:
    """Return the calibration of each feature that `kind` decides. A gold table is no running text, so it gives none."""
    if dataset.word_counts is None:
        return {}
    ids, work = detector.catalogue.ids, np.unique(dataset.work, return_inverse=True)[1]
    shape = (len(ids), work.max() + 1)

    hits, instances = dataset.select_scored(detection.candidates[kind]), dataset.select_scored(dataset.instances)
    candidate_scores = compute_candidate_scores(detector, kind, hits)
    is_correct = np.isin(hits.compute_keys(), instances.compute_keys())
    scores, true_counts = np.zeros(shape), np.zeros(shape)
    np.add.at(scores, (hits.feature, work[hits.token_index]), candidate_scores)
    np.add.at(true_counts, (instances.feature, work[instances.token_index]), 1)
    squared_error = np.bincount(hits.feature, (candidate_scores - is_correct) ** 2 - is_correct, len(ids))
    squared_error = squared_error + true_counts.sum(axis=1)
    true_words, estimated_words = (
        np.bincount(work, counts * dataset.scored) for counts in (dataset.word_counts, detection.word_counts)
    )
    has_words = (true_words > 0) & (estimated_words > 0)
    scores, estimated_words = scores[:, has_words], estimated_words[has_words].astype(float)
    # Scaling makes the calibration cover the error of the estimated denominator too.
    true_counts = true_counts[:, has_words] * estimated_words / true_words[has_words]
    return {
        ids[i]: fit_count_calibration(WorkObservations(scores[i], true_counts[i], estimated_words, squared_error[i]))
        for i in dataset.features
        if detector.get_decider(ids[i], kind) == kind
    }
