"""Evaluate a detector on a dataset. `train`, `tune` and `evaluate` all take their metrics from here."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import pandas as pd

from vikara.evaluation.dataset import ALL_AGES, EvaluationDataset
from vikara.evaluation.gold_sources import select_input_tokens
from vikara.evaluation.morphology_scores import AnalysisAlignment
from vikara.evaluation.rate_metrics import compute_agreement_metrics, compute_rate_metrics
from vikara.evaluation.scorer import Metrics, Scorer
from vikara.formats.tables import escape_cell
from vikara.inference.annotation_cache import load_annotation
from vikara.inference.cache import detect_features
from vikara.inference.detector import Detector
from vikara.inference.model_config import DetectorKind

CATALOGUE_SET, BENCHMARK_SET, LEARNED_SET = "catalogue", "benchmark", "learned"


def format_metric_name(subject: str, measure: str, feature_set: str = CATALOGUE_SET, age: str = ALL_AGES) -> str:
    """Return gold/SUBJECT[/FEATURE_SET][/age_AGE]/MEASURE, in characters that MLflow accepts."""
    parts = ["gold", subject, *[feature_set] * (feature_set != CATALOGUE_SET), *[f"age_{age}"] * (age != ALL_AGES)]
    return "/".join(re.sub(r"[^\w-]+", "_", part)[:100] for part in (*parts, measure))


def select_learned_features(detector: Detector, dataset: EvaluationDataset) -> EvaluationDataset:
    """Return `dataset` with only the features that the model has learned, or unchanged if it has none of them."""
    learned = [index for index in dataset.features if detector.catalogue.ids[index] in detector.learned_features]
    return replace(dataset, features=learned or dataset.features)


class Evaluation:
    """The scores of `detector` on `dataset`. The feature ids in `benchmark` are also scored as a set of their own."""

    def __init__(self, detector: Detector, dataset: EvaluationDataset, benchmark: Sequence[str] = ()) -> None:
        self.detector, self.dataset, self.ages = detector, dataset, dataset.group_by_age()
        # Agreement needs both parts, whichever detector is scored. Only a `cls` model is too slow to add.
        runs_model = detector.kind != "patterns" or (detector.learned_features and detector.config.head != "cls")
        parts = Detector("ensemble", detector.catalogue, detector.tagger, detector.config) if runs_model else detector
        self.detection = detect_features(parts, dataset.text, select_input_tokens(detector, dataset))
        feature_sets = {
            BENCHMARK_SET: [index for index in dataset.features if detector.catalogue.ids[index] in benchmark],
            CATALOGUE_SET: dataset.features,
            LEARNED_SET: select_learned_features(detector, dataset).features,
        }
        self.feature_sets = {
            name: features
            for name, features in feature_sets.items()
            if name == CATALOGUE_SET or 0 < len(features) < len(dataset.features)
        }
        self.scorers = {
            (kind, name): Scorer(self.detection.candidates[kind], replace(dataset, features=features))
            for name, features in self.feature_sets.items()
            for kind in detector.kinds
        }

    @property
    def scorer(self) -> Scorer:
        """The scorer of the detector itself, on all features."""
        return self.scorers[self.detector.kind, CATALOGUE_SET]

    @cached_property
    def alignment(self) -> AnalysisAlignment | None:
        """The predicted analyses beside the gold ones, if both exist for every token."""
        gold = self.dataset.annotation
        if gold is None or not self.detector.config.has_analyses or not self.dataset.scored.all():
            return None
        return AnalysisAlignment(load_annotation(self.detector.tagger, self.dataset.text), gold)

    @cached_property
    def feature_metrics(self) -> dict[tuple[str, str, str], Metrics]:
        """The measures for each detector kind, feature set and age."""
        return {
            (kind, feature_set, age): scorer.compute_metrics(mask)
            for (kind, feature_set), scorer in self.scorers.items()
            for age, mask in self.ages.items()
        }

    @cached_property
    def confidence_metrics(self) -> dict[tuple[str, str, str], Metrics]:
        """The calibration of the model's confidence output, for each feature set and age."""
        confidence = self.detection.confidence
        return {
            ("confidence", feature_set, age): scorer.compute_confidence_metrics(confidence, mask)
            for (kind, feature_set), scorer in self.scorers.items()
            if kind == "neural" and confidence is not None
            for age, mask in self.ages.items()
        }

    @cached_property
    def morphology_metrics(self) -> dict[str, Metrics]:
        """The measures of the analyses for each age."""
        alignment = self.alignment
        return {age: alignment.compute_metrics(mask) for age, mask in self.ages.items()} if alignment else {}

    @cached_property
    def work_metrics(self) -> Metrics:
        """The measures over features × works, by metric name."""
        metrics = compute_agreement_metrics(self.detector, self.detection, self.dataset)
        for feature_set, features in self.feature_sets.items():
            for measure, value in compute_rate_metrics(self.detector, self.detection, self.dataset, features).items():
                metrics[format_metric_name(self.detector.kind, measure, feature_set)] = value
        return metrics

    @cached_property
    def metrics(self) -> Metrics:
        """Every measure, by metric name."""
        groups = (
            self.feature_metrics
            | self.confidence_metrics
            | {("morphology", CATALOGUE_SET, age): values for age, values in self.morphology_metrics.items()}
        )
        return self.work_metrics | {
            format_metric_name(subject, measure, feature_set, age): value
            for (subject, feature_set, age), values in groups.items()
            for measure, value in values.items()
        }

    @property
    def objective(self) -> float:
        """What a hyperparameter sweep maximizes: the detector's micro-F1, or NaN if it cannot be measured."""
        micro_f1 = self.feature_metrics[self.detector.kind, CATALOGUE_SET, ALL_AGES]["micro_f1"]
        return float("nan") if micro_f1 is None else micro_f1

    def get_reliability_bins(self, feature_set: str) -> dict[DetectorKind, list[dict[str, float]]]:
        """Return each detector kind's calibration bins on `feature_set`, or on all features if it is not distinct."""
        feature_set = feature_set if feature_set in self.feature_sets else CATALOGUE_SET
        return {
            kind: self.scorers[kind, feature_set].compute_calibration(self.dataset.scored).bins
            for kind in self.detector.kinds
        }

    def build_summary_table(self) -> pd.DataFrame:
        return pd.DataFrame(
            {"detector": kind, "features": feature_set, "age": escape_cell(age), **values}
            for (kind, feature_set, age), values in self.feature_metrics.items()
        ).dropna(axis="columns", how="all")

    def build_morphology_table(self) -> pd.DataFrame:
        return pd.DataFrame({"age": escape_cell(age), **values} for age, values in self.morphology_metrics.items())

    def build_feature_table(self) -> pd.DataFrame:
        ids = self.detector.catalogue.ids
        return pd.DataFrame(
            {
                "detector": kind,
                "age": escape_cell(age),
                "feature": ids[index],
                "decided_by": self.detector.get_decider(ids[index], kind),
                **counts.to_feature_score().model_dump(),
            }
            for kind in self.detector.kinds
            for age, mask in self.ages.items()
            for index, counts in self.scorers[kind, CATALOGUE_SET].count_by_feature(mask).items()
        )
