"""Rates per 1,000 words, corrected for the detector's errors, with intervals."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.inference.candidates import Candidates, DetectionResult
from vikara.inference.count_calibration import estimate_count, limit_estimate, select_calibration
from vikara.inference.detector import Detector
from vikara.inference.model_config import CountCalibration, DetectorKind
from vikara.inference.query_intervals import estimate_query_count

RateUnit = Literal["grammatical", "written"]
NO_ERRORS = CountCalibration(gain=1, false_alarms=0, noise=0, spread=0)


class Rate(NamedTuple):
    """A value is None where the feature cannot be measured in this text, or the detector's errors are unknown."""

    feature: str
    words: int
    count: int | None  # type: ignore[assignment]
    rate: float | None
    low: float | None
    high: float | None


class FeatureTotals(NamedTuple):
    """Sums over the candidates of one feature."""

    detection_count: float
    score: float
    overlap_score: float  # the part of `score` in passages that the model was trained on
    variance: float


@dataclass
class TextTotals:
    by_feature: NDArray[np.float64]  # a row for each field of FeatureTotals
    word_count: float = 0
    token_count: int = 0
    is_sampled: bool = False
    missing: frozenset[str] = frozenset()


def compute_candidate_scores(detector: Detector, kind: DetectorKind, candidates: Candidates) -> NDArray[np.float32]:
    """Return what each candidate adds to its text's score: its probability, or 1 for a rule's detection."""
    is_rule = np.array([not weights.model for weights in detector.weights[kind]])
    return np.where(is_rule[candidates.feature], candidates.detected, candidates.probability).astype(np.float32)


def compute_rates(
    detector: Detector,
    detections: DetectionResult | Iterable[DetectionResult],
    kind: DetectorKind | None = None,
    per: RateUnit = "grammatical",
) -> list[Rate]:
    """Return a rate for each feature, from the result for a text or from its blocks."""
    kind = kind or detector.kind
    totals = _sum_blocks(detector, kind, [detections] if isinstance(detections, DetectionResult) else detections)
    max_count = max(round(totals.word_count), 1)  # a word has a feature at most once
    denominator = totals.token_count if per == "written" else max_count if totals.token_count else 0
    rates = []
    for feature, row in zip(detector.catalogue.features, totals.by_feature.T.tolist(), strict=True):
        has_no_decider = not feature.has_rules and detector.get_decider(feature.id, kind) == "patterns"
        if feature.id in totals.missing or has_no_decider or not denominator:
            rates.append(Rate(feature.id, denominator, None, None, None, None))
            continue
        sums = FeatureTotals._make(row)
        count = round(sums.detection_count)
        if estimate := _estimate_instances(detector, kind, feature.id, sums, totals):
            values = (1000 * min(float(value), max_count) / denominator for value in limit_estimate(*estimate, count))
            rates.append(Rate(feature.id, denominator, count, *values))
        else:
            rates.append(Rate(feature.id, denominator, count, 1000 * count / denominator, None, None))
    return rates


def _sum_blocks(detector: Detector, kind: DetectorKind, blocks: Iterable[DetectionResult]) -> TextTotals:
    feature_count = len(detector.catalogue.features)
    totals = TextTotals(np.zeros((len(FeatureTotals._fields), feature_count)))
    for block in blocks:
        candidates = block.candidates[kind]
        scores, features = compute_candidate_scores(detector, kind, candidates), candidates.feature.astype(np.intp)
        terms = (candidates.detected, scores, scores * block.is_overlap[candidates.token_index], scores * (1 - scores))
        totals.by_feature += [np.bincount(features, term, feature_count) for term in terms]
        totals.word_count += float(block.word_counts.sum(dtype=np.float64))
        totals.token_count += int(block.is_input.sum())
        totals.is_sampled, totals.missing = totals.is_sampled or block.is_sampled, block.missing
    return totals


def _estimate_instances(
    detector: Detector, kind: DetectorKind, feature_id: str, sums: FeatureTotals, totals: TextTotals
) -> tuple[float, float, float] | None:
    """Return the estimated number of instances and its bounds, or None if the detector's errors are unknown."""
    if detector.catalogue.corrected:
        if metrics := detector.get_metrics(feature_id, kind):
            calibration = select_calibration(metrics, sums.overlap_score / (sums.score or 1))
            return estimate_count(sums.score, totals.word_count, calibration, totals.is_sampled)
        if (parameters := detector.config.query_calibration) and detector.get_decider(feature_id, kind) == "neural":
            return estimate_query_count(sums.score, sums.variance, sums.detection_count, totals.word_count, parameters)
    return estimate_count(sums.detection_count, totals.word_count, NO_ERRORS, True) if totals.is_sampled else None
