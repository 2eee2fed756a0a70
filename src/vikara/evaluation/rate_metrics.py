"""Measures over the cells of features × works: agreement, detection rate, and the errors of rates and intervals."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vikara.evaluation.agreement import compute_agreement, compute_detection_rate
from vikara.evaluation.dataset import EvaluationDataset
from vikara.evaluation.scorer import Metrics
from vikara.inference.candidates import DetectionResult
from vikara.inference.detector import Detector
from vikara.inference.model_config import DetectorKind
from vikara.inference.rates import compute_rates

MIN_WORK_WORDS = 2000
MIN_COUNT_FOR_ERROR = 100
MIN_COUNT_FOR_COVERAGE = 10


def compute_agreement_metrics(detector: Detector, detection: DetectionResult, dataset: EvaluationDataset) -> Metrics:
    """Return, for the learned features, the detection rate of each kind in `detection` and the parts' agreement."""
    works = [detection.select_tokens(mask) for mask in dataset.group_tokens(dataset.work).values()]
    is_learned = [name in detector.learned_features for name in detector.catalogue.ids]
    token_counts = np.array([[work.is_input.sum()] for work in works])
    rates: dict[DetectorKind, NDArray[np.float64]] = {}
    for kind in detection.candidates:
        counts = np.array([[rate.count for rate in compute_rates(detector, work, kind)] for work in works], float)
        rates[kind] = counts[:, is_learned] / token_counts
    metrics: Metrics = {f"detection_rate/{kind}": compute_detection_rate(table) for kind, table in rates.items()}
    if "neural" in rates and "patterns" in rates:
        agreement = compute_agreement(rates["patterns"], rates["neural"])
        metrics |= {f"weak/agreement/{name}": value for name, value in agreement._asdict().items()}
    return metrics


def compute_rate_metrics(
    detector: Detector, detection: DetectionResult, dataset: EvaluationDataset, features: Sequence[int]
) -> Metrics:
    """Compare the rates and intervals of `features` with the gold rates, in works of at least MIN_WORK_WORDS words."""
    if dataset.word_counts is None or detection.is_sampled:
        return {}
    rows, instances = [], dataset.instances
    for mask in dataset.group_tokens(dataset.work).values():
        if (word_count := dataset.word_counts[mask].sum()) >= MIN_WORK_WORDS:
            rates = compute_rates(detector, detection.select_tokens(mask))
            counts = np.bincount(instances.feature[mask[instances.token_index]], minlength=len(rates))
            rows += [
                (counts[i], 1000 * counts[i] / word_count, rates[i].rate, rates[i].low, rates[i].high) for i in features
            ]
    table = np.array(rows, float).reshape(-1, 5)
    count, true_rate, rate, low, high = table[~np.isnan(table).any(axis=1)].T
    is_covered, is_frequent = (low <= true_rate) & (true_rate <= high), count >= MIN_COUNT_FOR_ERROR
    samples: dict[str, tuple[Callable[[Any], Any], NDArray[Any]]] = {
        "rate_error": (np.median, abs(rate - true_rate)[is_frequent] / true_rate[is_frequent]),
        "half_width": (np.median, (high - low)[is_frequent] / 2 / true_rate[is_frequent]),
        "coverage": (np.mean, is_covered[count >= MIN_COUNT_FOR_COVERAGE]),
        "rare_coverage": (np.mean, is_covered[count < MIN_COUNT_FOR_COVERAGE]),
    }
    return {name: float(average(values)) if len(values) else None for name, (average, values) in samples.items()}
