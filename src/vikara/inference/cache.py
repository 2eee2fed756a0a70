"""Results for a whole text, with the model's predictions and the rule matches kept in the disk cache."""

import logging

import numpy as np
from numpy.typing import NDArray

from vikara.core.cache import Arrays, get_or_compute
from vikara.core.parallel import map_in_threads
from vikara.inference.candidates import Candidates, DetectionResult
from vikara.inference.detector import Detector
from vikara.inference.pipeline import combine_detections, list_blocks, predict_block, select_block_tokens
from vikara.inference.prediction import Prediction
from vikara.patterns.matching import Matcher, Matches
from vikara.text.document import Text


def detect_features(detector: Detector, text: Text, input_tokens: NDArray[np.int64] | None = None) -> DetectionResult:
    """Return the candidates of the detector and of its parts. `input_tokens` selects those that a `cls` model reads."""
    input_tokens = detector.sample_tokens(text) if input_tokens is None else input_tokens
    prediction = None if detector.kind == "patterns" else predict_tokens(detector, text, input_tokens)
    counted = prediction if detector.config.counts_words else None
    counted = counted or predict_tokens(detector.word_counter, text, np.arange(len(text)))
    is_overlap = detector.tagger.overlap_index.match_tokens(text) if prediction else np.zeros(len(text), bool)
    matches = match_rules(detector, text)
    return combine_detections(
        detector, text, range(len(text)), input_tokens, prediction, counted, matches, is_overlap, detector.kinds
    )


def predict_tokens(detector: Detector, text: Text, input_tokens: NDArray[np.int64]) -> Prediction:
    """Return the model's uncalibrated prediction for the token indices `input_tokens`."""

    def compute_arrays() -> Arrays:
        logging.getLogger(__name__).info(f"Tagging {len(input_tokens):,} words of {text.name}")
        blocks = [(block, select_block_tokens(input_tokens, block)) for block in list_blocks(text)]
        parts = map_in_threads(lambda job: predict_block(detector, text, *job), [job for job in blocks if len(job[1])])
        *arrays, candidates = Prediction.concatenate(list(parts))
        return [*arrays, *candidates]  # type: ignore[list-item]

    queries = [feature.label_fingerprint for feature in detector.output_features]
    key: list[str | bytes] = [detector.tagger.fingerprint, text.fingerprint, input_tokens.tobytes(), *queries]
    arrays = get_or_compute("predictions", compute_arrays, *key)
    column_count = len(Candidates._fields)
    return Prediction._make([*arrays[:-column_count], Candidates._make(arrays[-column_count:])])


def get_rule_matches(matcher: Matcher, text: Text) -> Matches:
    def compute_arrays() -> Arrays:
        return list(vars(matcher.match(text)).values())

    return Matches(*get_or_compute("matches", compute_arrays, matcher.catalogue.fingerprint, text.fingerprint))


def match_rules(detector: Detector, text: Text) -> Candidates:
    """Return the matches of all the catalogue's rules as candidates."""
    matches = get_rule_matches(detector.matcher, text)
    return Candidates.from_unsorted(matches.token_index, matches.feature, matches.confidence, matches.kept)
