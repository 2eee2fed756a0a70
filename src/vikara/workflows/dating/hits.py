"""The features and lemmas of a text, indexed for counting any span of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest
from vikara.inference.candidates import DetectionResult
from vikara.inference.detector import Detector
from vikara.inference.pipeline import iter_detection_blocks
from vikara.text.document import Text
from vikara.workflows.occurrences import Occurrences, find_lemmas, get_detected_features


@dataclass(frozen=True)
class TextHits:
    features: Occurrences
    lemmas: Occurrences
    word_offsets: NDArray[np.float64]  # the number of grammatical words before each token, and after the last

    def select_columns(self, features: Sequence[str], lemmas: Sequence[str]) -> TextHits:
        return TextHits(self.features.select_labels(features), self.lemmas.select_labels(lemmas), self.word_offsets)

    def count_spans(self, bounds: NDArray[np.intp]) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        """Return the counts (features, then lemmas) and the words between each two consecutive token `bounds`."""
        counts = np.hstack([self.features.count_spans(bounds), self.lemmas.count_spans(bounds)])
        return counts, np.diff(self.word_offsets[bounds])


def find_hits(detector: Detector, text: Text, detections: DetectionResult | None = None) -> TextHits:
    """Return the detected features and the lemmas of `text`, reusing its `detections` if they are given.

    For a model that predicts no lemmas, the written tokens take their role.
    """
    if detector.samples_tokens:
        raise VikaraError("a model with the `cls` head tags only a sample, so it can't date a text; use another model")
    blocks = [detections] if detections else list(iter_detection_blocks(detector, text))
    word_offsets = np.concatenate([np.zeros(1), *(block.word_counts for block in blocks)]).cumsum()
    if detector.config.has_analyses:
        lemmas = find_lemmas(detector, text)
    else:
        lemmas = Occurrences(text.vocabulary, np.arange(len(text)), text.ids)
    return TextHits(get_detected_features(detector, blocks), lemmas, word_offsets)


def hash_detection_model(detector: Detector) -> str:
    """Return a fingerprint of all that decides the detections of a given feature. Count calibration does not."""
    settings = detector.config.model_dump_json(include={"temperature", "ensemble"})
    return compute_digest(detector.kind, detector.tagger.fingerprint, settings)
