"""Patterns, a model, or their ensemble: which of them decides each feature, and its measured errors."""

import logging
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.core.resources import MODEL_DIRECTORY, PATTERNS_DIRECTORY
from vikara.core.storage import compute_digest
from vikara.inference.candidates import Candidates
from vikara.inference.ensemble import MODEL_ONLY, PATTERNS_ONLY
from vikara.inference.model_config import DetectorKind, EnsembleWeights, FeatureMetrics, ModelConfig
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.patterns.catalogue import Catalogue, load_catalogue
from vikara.patterns.matching import Matcher
from vikara.patterns.schema import Feature
from vikara.text.document import Text

CLS_SAMPLE_SIZE = 1000  # the `cls` head needs a forward pass for each token, so rates come from this many
DETECTOR_KINDS: tuple[DetectorKind, ...] = get_args(DetectorKind)


class Detector:
    """A model with analyses decides any feature that has a query. Any other model decides those it was trained on."""

    def __init__(
        self, kind: DetectorKind, catalogue: Catalogue, tagger: OnnxTagger, config: ModelConfig | None = None
    ) -> None:
        self.kind, self.catalogue, self.tagger, self.config = kind, catalogue, tagger, config or tagger.config
        self.kinds: list[DetectorKind] = list(DETECTOR_KINDS) if kind == "ensemble" else [kind]
        self._unchanged_labels = {
            f.id for f in catalogue.features if self.config.features.get(f.id) == f.label_fingerprint
        }
        # The features whose queries are evaluated on the model's analyses.
        self.output_features = [f for f in catalogue.features if f.gold] if self.config.has_analyses else []
        output_ids = [f.id for f in self.output_features] if self.config.has_analyses else list(self.config.features)
        self.learned_features = set(output_ids) if self.config.has_analyses else self._unchanged_labels
        indices = [catalogue.get_index(name) if name in self.learned_features else -1 for name in output_ids]
        self.feature_of_output = np.array(indices, np.int16)  # -1 for an output that the catalogue lacks
        self._matcher_lock = Lock()

    def with_config(self, **changes: object) -> Detector:
        """Return a copy with these changes to the model's config."""
        return Detector(self.kind, self.catalogue, self.tagger, self.config.model_copy(update=changes))

    def select_feature(self, feature_id: str) -> Detector:
        return Detector(self.kind, self.catalogue.select_features([feature_id]), self.tagger, self.config)

    @cached_property
    def word_counter(self) -> Detector:
        """A detector with no features, which counts grammatical words. Weak labels cannot teach a model to do so."""
        tagger = self.tagger if self.config.counts_words else OnnxTagger(MODEL_DIRECTORY)
        return Detector("neural", self.catalogue.select_features([]), tagger)

    @cached_property
    def fingerprint(self) -> str:
        queries = (feature.label_fingerprint for feature in self.output_features)
        config = self.config.model_dump_json()
        return compute_digest(self.kind, self.catalogue.fingerprint, self.tagger.fingerprint, config, *queries)

    @property
    def trained_on_dcs(self) -> bool:
        return self.kind != "patterns" and self.config.supervision != "weak"

    @property
    def reliability(self) -> list[dict[str, float]] | None:
        return self.config.reliability.get(self.kind) if self.learned_features else None

    @cached_property
    def weights(self) -> dict[DetectorKind, list[EnsembleWeights]]:
        """The weights of the model and of the rules, by detector kind and feature index."""
        return {kind: [self._get_weights(f, kind) for f in self.catalogue.features] for kind in DETECTOR_KINDS}

    def _get_weights(self, feature: Feature, kind: DetectorKind) -> EnsembleWeights:
        if kind == "patterns" or feature.id not in self.learned_features:
            return PATTERNS_ONLY
        if kind == "neural" or not feature.has_rules:
            return MODEL_ONLY
        # A user who supplies other rules than the default ones expects them to be applied.
        is_custom = self.catalogue.files[feature.id].parent != PATTERNS_DIRECTORY / "default"
        if feature.id in self.config.ensemble.left_to_patterns or (is_custom and feature.id not in self._as_tuned):
            return PATTERNS_ONLY
        return self.config.ensemble.weights.get(feature.category, EnsembleWeights())

    def get_decider(self, feature_id: str, kind: DetectorKind | None = None) -> DetectorKind:
        """Return the part that decides a feature. One that the model has not learned is decided by its rules."""
        weights = self.weights[kind or self.kind][self.catalogue.get_index(feature_id)]
        return "patterns" if not weights.model else "ensemble" if weights.patterns else "neural"

    def get_metrics(self, feature_id: str, kind: DetectorKind | None = None) -> FeatureMetrics | None:
        """Return what tuning measured for a feature, or None if its definition has changed since."""
        decider = self.get_decider(feature_id, kind)
        is_current = feature_id in (self._unchanged_labels if decider == "neural" else self._as_tuned)
        return self.config.measured.get(decider, {}).get(feature_id) if is_current else None

    @cached_property
    def _as_tuned(self) -> set[str]:
        """The features whose rules and gold conditions are those that the model was tuned with."""
        return {f.id for f in self.catalogue.features if self.config.rules.get(f.id) == f.definition_fingerprint}

    def get_scores(self, feature_id: str) -> dict[str, dict[str, Any]] | None:
        metrics = self.get_metrics(feature_id)
        return {age: score.model_dump() for age, score in metrics.scores.items()} if metrics else None

    @property
    def samples_tokens(self) -> bool:
        return self.config.head == "cls" and self.kind != "patterns"

    def sample_tokens(self, text: Text) -> NDArray[np.int64]:
        """Return the indices of the tokens that rates are computed from."""
        if not self.samples_tokens or len(text) <= CLS_SAMPLE_SIZE:
            return np.arange(len(text))
        return np.sort(np.random.default_rng(0).choice(len(text), CLS_SAMPLE_SIZE, replace=False))

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.catalogue)

    def match_deciding_rules(self, text: Text, block: range) -> Candidates:
        """Return the matches in the tokens `block` of the rules that have a weight. Any thread may call this."""
        with self._matcher_lock:
            matcher, indices = self._deciding_rules
            matches = matcher.match(text, block.start, block.stop)
        return Candidates.from_unsorted(matches.token_index, indices[matches.feature], matches.confidence, matches.kept)

    @cached_property
    def _deciding_rules(self) -> tuple[Matcher, NDArray[np.int16]]:
        ids = [feature_id for feature_id in self.catalogue.ids if self.get_decider(feature_id) != "neural"]
        return Matcher(self.catalogue.select_features(ids)), np.array(
            list(map(self.catalogue.get_index, ids)), np.int16
        )


def load_detector(kind: str = "ensemble", model: Path | None = None, patterns: str | Path = "default") -> Detector:
    """Return a detector for the model directory `model`, or for the bundled model if that is None."""
    detector_kind = next((known for known in DETECTOR_KINDS if known == kind), None)
    if detector_kind is None:
        raise VikaraError(f"there is no detector {kind!r}; use one of {', '.join(DETECTOR_KINDS)}")
    detector = Detector(detector_kind, load_catalogue(patterns), OnnxTagger(model or MODEL_DIRECTORY))
    if detector_kind == "patterns" or detector.config.has_analyses:
        return detector
    name = model or "the bundled model"
    if not detector.learned_features:
        raise VikaraError(
            f"{name}: the model has learned none of the features in {patterns}; "
            "name the patterns that it was trained with, or use the detector `patterns`"
        )
    if changed := sorted(set(detector.catalogue.ids) & set(detector.config.features) - detector.learned_features):
        logging.getLogger(__name__).info(
            f"{name} learned other definitions of {', '.join(changed)}; rules decide them."
        )
    return detector
