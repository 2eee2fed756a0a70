"""Apply a review file to the rates that `count` and `analyze` compute."""

from pathlib import Path

from vikara.core.errors import VikaraError
from vikara.inference.detector import Detector
from vikara.inference.rates import Rate
from vikara.review.session import ReviewSession, load_judgements
from vikara.review.store import Judgement, open_review_file
from vikara.review.targets import AnalysedText, find_target_matches, normalize_target, parse_target
from vikara.text.document import Text


def apply_review(path: str | Path, detector: Detector, text: Text, rates: list[Rate]) -> list[Rate]:
    """Return `rates` of the whole of `text`, revised wherever the review file `path` has sampled judgements.

    Each rate's `feature` is a catalogue id or a query. `count`, the number of detections, does not change.
    """
    path = Path(path).expanduser()
    if not path.is_file():
        raise VikaraError(f"{path}: no such review file; give the file that `vikara serve` stores judgements in")
    with open_review_file(path) as transaction:
        stored = [load_judgements(transaction, text, normalize_target(rate.feature)) for rate in rates]
    analysed = AnalysedText(detector, text)

    def revise_rate(rate: Rate, judgements: list[Judgement]) -> Rate:
        matches = find_target_matches(analysed, parse_target(detector, rate.feature))
        return ReviewSession(text, matches, judgements).revise_rate(rate)

    return [
        revise_rate(rate, judgements) if judgements else rate for rate, judgements in zip(rates, stored, strict=True)
    ]
