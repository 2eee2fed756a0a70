"""The review of one target in one text: which candidate to present, what was judged, and the resulting rate."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

import numpy as np
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.inference.rates import Rate
from vikara.review.anchors import create_anchor, resolve_anchors
from vikara.review.estimation import CountEstimate, estimate_reviewed_count
from vikara.review.sampling import SampleDesign, compute_random_numbers
from vikara.review.store import Judgement, ReviewTransaction, Verdict
from vikara.review.targets import TargetMatches
from vikara.text.document import Text

OUTCOMES = {"accept": 1.0, "reject": 0.0, "unsure": np.nan}


class ReviewConflictError(VikaraError):
    """Another tab or process has changed a judgement since the caller read it. `current` is the one in force."""

    def __init__(self, message: str, current: Judgement | None) -> None:
        super().__init__(message)
        self.current = current


def get_text_name(text: Text) -> str:
    """Return the name under which judgements of `text` are stored: its file name, without the directory."""
    return PurePath(text.name.replace("\\", "/")).name


def load_judgements(transaction: ReviewTransaction, text: Text, target: str) -> list[Judgement]:
    """Return the judgements of the normalized `target` that were made in `text`, or in an edited or renamed copy."""
    return transaction.list_judgements(target, get_text_name(text), text.fingerprint)


@dataclass(frozen=True)
class ReviewSession:
    text: Text
    matches: TargetMatches
    stored: list[Judgement]  # from `load_judgements`

    @cached_property
    def judgements(self) -> dict[int, Judgement]:
        """The judgement in force for each judged candidate, by candidate index."""
        token_indices = resolve_anchors(self.text, [judgement.anchor for judgement in self.stored])
        return {
            index: judgement
            for judgement, token_index in zip(self.stored, token_indices, strict=True)
            if token_index is not None and (index := self._find_candidate(judgement, token_index)) is not None
        }

    @cached_property
    def sampled_judgements(self) -> dict[int, Judgement]:
        """The judgements that enter the estimate. Those of hits that the user picked would bias it."""
        return {index: judgement for index, judgement in self.judgements.items() if judgement.origin == "sample"}

    @cached_property
    def design(self) -> SampleDesign:
        random_numbers = compute_random_numbers(self.text, self.matches.first_token)
        return SampleDesign.from_probabilities(self.matches.probability, random_numbers)

    @cached_property
    def is_judged(self) -> NDArray[np.bool_]:
        return np.isin(np.arange(len(self.matches.probability)), list(self.sampled_judgements))

    def get_next_candidate(self) -> int | None:
        """Return the index of the candidate to present next, or None if all are judged."""
        return next(iter(self.design.list_pending(self.is_judged)), None)

    def revise_rate(self, rate: Rate) -> Rate:
        """Return the model's `rate` with the estimate and the interval that the sampled judgements imply."""
        outcomes = {index: OUTCOMES[judgement.verdict] for index, judgement in self.sampled_judgements.items()}
        if rate.rate is None or np.isnan(list(outcomes.values())).all():
            return rate
        outcome = np.full(len(self.is_judged), np.nan)
        outcome[list(outcomes)] = list(outcomes.values())
        scale, prior = rate.words / 1000, None
        if rate.low is not None and rate.high is not None:
            prior = CountEstimate(rate.rate * scale, rate.low * scale, rate.high * scale)
        count = estimate_reviewed_count(self.design, self.matches.probability, self.is_judged, outcome, prior)
        return rate._replace(rate=count.mean / scale, low=count.low / scale, high=count.high / scale)

    def create_judgement(self, index: int, verdict: Verdict, is_sampled: bool, period: str | None = None) -> Judgement:
        """Return a judgement of candidate `index`, ready to be stored.

        `is_sampled` says that the sample presented the candidate, and is ignored unless it was due. A correction of a
        sampled judgement stays in the sample.
        """
        is_sampled = index in self.sampled_judgements or (
            is_sampled and index in self.design.list_pending(self.is_judged)
        )
        matches, token_index = self.matches, int(self.matches.first_token[index])
        return Judgement(
            target=matches.target,
            text_name=get_text_name(self.text),
            reference=self.text.get_citation(token_index),
            period=period,
            start=int(matches.start[index]),
            stop=int(matches.first_word_end[index]),
            ordinal=int(matches.ordinal[index]),
            verdict=verdict,
            origin="sample" if is_sampled else "picked",
            probability=float(matches.probability[index]),
            model_hash=matches.model_hash,
            anchor=create_anchor(self.text, token_index),
        )

    def check_current_judgement(self, index: int, expected_id: int | None) -> None:
        """Raise ReviewConflictError unless the judgement in force for candidate `index` has the id `expected_id`."""
        current = self.judgements.get(index)
        if (current and current.id) != expected_id:
            state = f"is now judged “{current.verdict}”" if current else "is no longer judged"
            raise ReviewConflictError(
                f"This passage was changed in another tab and {state}. Nothing was overwritten.", current
            )

    def _find_candidate(self, judgement: Judgement, token_index: int) -> int | None:
        """Return the candidate in token `token_index` that shares at least half of its or the judged word's letters.

        The offsets need not be equal, because another model may divide the token a little differently.
        """
        matches = self.matches
        rows = np.arange(*np.searchsorted(matches.first_token, [token_index, token_index + 1]))
        start, stop = matches.start[rows], matches.first_word_end[rows]
        overlap = np.minimum(stop, judgement.stop) - np.maximum(start, judgement.start)
        is_eligible = 2 * overlap >= np.minimum(stop - start, judgement.stop - judgement.start)
        is_eligible &= matches.ordinal[rows] == judgement.ordinal
        distance = abs(start - judgement.start) + abs(stop - judgement.stop)
        return int(rows[is_eligible][distance[is_eligible].argmin()]) if is_eligible.any() else None
