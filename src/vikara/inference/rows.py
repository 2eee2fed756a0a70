"""The rows of `count` and `tag` for catalogue features, for the commands and the Python API."""

from collections.abc import Iterator
from typing import Any

from vikara.core.errors import VikaraError
from vikara.inference.candidates import Candidates
from vikara.inference.detector import Detector
from vikara.inference.pipeline import iter_detection_blocks
from vikara.inference.rates import RateUnit, compute_rates
from vikara.text.document import Text

COUNT_COLUMNS = ("file", "feature", "words", "count", "rate", "low", "high", "detector")
TAG_COLUMNS = ("file", "line", "start", "end", "ref", "word", "feature", "probability", "detected", "detector")
FIND_COLUMNS = ("file", "line", "ref", "left", "word", "right", "probability")


def validate_min_probability(min_probability: float | None) -> None:
    if min_probability is not None and not 0 <= min_probability <= 1:
        raise VikaraError(f"the minimum probability {min_probability} is out of range; give one between 0 and 1")


def iter_candidates(detector: Detector, text: Text, min_probability: float | None = None) -> Iterator[Candidates]:
    """Yield the detections of each block of `text` or, with `min_probability`, every candidate from there up."""
    validate_min_probability(min_probability)
    for block in iter_detection_blocks(detector, text, count=False):
        hits = block.candidates[detector.kind]
        yield hits.select_rows(hits.detected if min_probability is None else hits.probability >= min_probability)


def iter_count_rows(detector: Detector, text: Text, per: RateUnit = "grammatical") -> Iterator[tuple[Any, ...]]:
    """Yield a row of COUNT_COLUMNS for each feature of the detector's catalogue."""
    input_tokens = detector.sample_tokens(text)
    suffix = " (sample)" if len(input_tokens) < len(text) else ""
    for rate in compute_rates(detector, iter_detection_blocks(detector, text, input_tokens), per=per):
        yield (text.name, *rate, detector.get_decider(rate.feature) + suffix)
