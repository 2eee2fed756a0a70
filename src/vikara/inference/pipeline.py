"""Run a detector's model and rules on a text, block by block, and combine their candidates."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from vikara.core.parallel import map_in_threads
from vikara.inference import annotation_cache
from vikara.inference.candidates import DETECTION_THRESHOLD, Candidates, DetectionResult
from vikara.inference.detector import Detector
from vikara.inference.ensemble import align_scores, blend_scores
from vikara.inference.model_config import DetectorKind, Temperature
from vikara.inference.prediction import Prediction, compute_sigmoid, predict_from_analyses, predict_from_logits
from vikara.text.document import Text


def iter_detection_blocks(
    detector: Detector, text: Text, input_tokens: NDArray[np.int64] | None = None, count: bool = True
) -> Iterator[DetectionResult]:
    """Yield the result of `detector.kind` for each block of `text`, running only the parts that decide a feature.

    `input_tokens` selects the tokens that a `cls` model reads. Without `count`, a result has candidates but no word
    counts, so it gives no rates.
    """
    uses_model = any(weights.model for weights in detector.weights[detector.kind])
    is_overlap = detector.tagger.overlap_index.match_tokens(text) if count and uses_model else np.zeros(len(text), bool)
    input_tokens = np.arange(len(text)) if input_tokens is None else input_tokens

    def detect_block(block: range) -> DetectionResult:
        tokens = select_block_tokens(input_tokens, block)
        prediction = predict_block(detector, text, block, tokens) if uses_model and len(tokens) else None
        counted = prediction if detector.config.counts_words else None
        if count and counted is None:
            counted = predict_block(detector.word_counter, text, block, np.arange(block.start, block.stop))
        matches = detector.match_deciding_rules(text, block)
        return combine_detections(
            detector, text, block, tokens, prediction, counted, matches, is_overlap, [detector.kind]
        )

    return map_in_threads(detect_block, list_blocks(text))


def list_blocks(text: Text) -> list[range]:
    """Return ranges of token indices that cover `text`. Their size bounds the memory that a long text needs."""
    size = annotation_cache.BLOCK_TOKENS
    return [range(start, min(start + size, len(text))) for start in range(0, len(text), size)]


def select_block_tokens(tokens: NDArray[np.int64], block: range) -> NDArray[np.int64]:
    """Return those of the sorted token indices `tokens` that lie in `block`."""
    return tokens[slice(*tokens.searchsorted([block.start, block.stop]))]


def predict_block(detector: Detector, text: Text, block: range, tokens: NDArray[np.int64]) -> Prediction:
    """Return the model's prediction for `tokens`, which are all those of `block` unless the head is `cls`."""
    if not detector.config.has_analyses:
        return predict_from_logits(detector.tagger, text, tokens)
    table = annotation_cache.get_annotation_block(detector.tagger, text, block.start)
    return predict_from_analyses(table, detector.output_features, block.start)


def combine_detections(
    detector: Detector,
    text: Text,
    block: range,
    input_tokens: NDArray[np.int64],
    prediction: Prediction | None,
    counted: Prediction | None,
    matches: Candidates,
    is_overlap: NDArray[np.bool_],
    kinds: Sequence[DetectorKind],
) -> DetectionResult:
    """Return the result of each of `kinds` for `block`. `counted` has the word counts and mantras of its tokens."""
    is_input, confidence = np.zeros(len(block), bool), np.zeros(len(block), np.float32)
    is_input[input_tokens - block.start] = True
    matches = matches.select_rows(is_input[matches.token_index - block.start])
    candidates = dict.fromkeys(kinds, matches)
    if prediction:
        confidence[input_tokens - block.start] = prediction.confidence
        scores = align_scores(calibrate_prediction(detector, prediction), matches, confidence, block.start)
        for kind in (kind for kind in kinds if kind != "patterns"):
            blended = blend_scores(scores, detector.config.ensemble, detector.weights[kind])
            candidates[kind] = blended.select_rows(blended.probability > 0)
    missing = frozenset(feature.id for feature in detector.catalogue.features if not feature.is_measurable(text))
    word_counts = counted.word_counts * is_input if counted else np.zeros(len(block), np.float32)
    marks_mantras = (detector if detector.config.counts_words else detector.word_counter).config.has_analyses
    mantra = counted.mantra if counted and marks_mantras else None
    return DetectionResult(
        word_counts, is_input, candidates, missing, is_overlap, mantra, confidence if prediction else None
    )


def calibrate_prediction(detector: Detector, prediction: Prediction) -> Candidates:
    """Return the model's candidates for its learned features, with catalogue indices and scaled probabilities."""
    feature = detector.feature_of_output[prediction.candidates.feature]
    probability = apply_temperature(prediction.candidates.probability, prediction.earliest, detector.config.temperature)
    return Candidates(
        prediction.candidates.token_index, feature, probability, probability >= DETECTION_THRESHOLD
    ).select_rows(feature >= 0)


def apply_temperature(
    probability: NDArray[np.float32], earliest: NDArray[np.float32], temperature: Temperature
) -> NDArray[np.float32]:
    """Divide each logit by the two temperatures, interpolated by the probability `earliest` of the first period."""
    bounded = np.clip(probability, 1e-7, 1 - 1e-7)
    mixed = temperature.other + earliest.astype(probability.dtype) * (temperature.earliest - temperature.other)
    return compute_sigmoid(np.log(bounded / (1 - bounded)) / mixed)
