"""Routes that present sampled candidates, store and undo judgements, and export them."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from fastapi import APIRouter
from pydantic import BaseModel, NonNegativeInt

from vikara.core.errors import VikaraError
from vikara.review.gold_export import GOLD_COLUMNS, build_gold_rows
from vikara.review.session import ReviewSession, load_judgements
from vikara.review.store import ReviewTransaction, Verdict, open_review_file
from vikara.review.targets import normalize_target
from vikara.server.concordance import compute_revision, describe_judgement, iter_rows
from vikara.server.responses import Json, WorkspaceParameter, describe_target, format_text_citation, iter_csv_chunks
from vikara.server.workspace import Workspace

RECENT_JUDGEMENT_COUNT = 5
router = APIRouter()


class CandidateRequest(BaseModel):
    """Identifies a candidate, and the judgement that the page last saw for it."""

    q: str
    text: str
    revision: str
    candidate: NonNegativeInt
    expected_id: int | None


class VerdictRequest(CandidateRequest):
    verdict: Verdict
    is_sampled: bool = False


@router.get("/review")
def get_review_state(workspace: WorkspaceParameter, q: str, text: str) -> Json:
    ((ready, review),) = workspace.load_reviews(q, text)
    rate, sampled, next_index = (
        review.revise_rate(review.matches.rate),
        review.sampled_judgements,
        review.get_next_candidate(),
    )
    recent = sorted(sampled, key=lambda index: -(sampled[index].id or 0))[:RECENT_JUDGEMENT_COUNT]
    next_rows = iter_rows(ready, review, q, np.array([] if next_index is None else [next_index], np.intp), is_wide=True)
    return {
        "description": describe_target(workspace, q),
        "next": next(next_rows, None),
        "recent": [row for index in recent for row in iter_rows(ready, review, q, np.array([index]))],
        "candidate_count": len(review.matches.probability),
        "judged": len(sampled),
        "sample_size": int(review.design.count_sampled(review.is_judged).sum()),
        "model": review.matches.rate._asdict(),
        "reviewed": rate._asdict(),
        "citation": format_text_citation(workspace, q, ready, review, rate),
    }


@router.post("/judgement")
def add_judgement(workspace: WorkspaceParameter, request: VerdictRequest) -> Json:
    """Store a verdict. It is on disk before the response is sent."""
    period = workspace.get_text(request.text).entry.period
    with _lock_candidate(workspace, request) as (transaction, review):
        transaction.add_judgement(
            review.create_judgement(request.candidate, request.verdict, request.is_sampled, period)
        )
        return _describe_current_judgement(transaction, review, request.candidate)


@router.post("/undo")
def undo_judgement(workspace: WorkspaceParameter, request: CandidateRequest) -> Json:
    """Withdraw a judgement. Any earlier one of the same candidate is then in force again."""
    with _lock_candidate(workspace, request) as (transaction, review):
        if request.expected_id is not None:
            transaction.undo_judgement(request.expected_id)
        return _describe_current_judgement(transaction, review, request.candidate)


@router.get("/reviews")
def list_reviews(workspace: WorkspaceParameter) -> Json:
    with open_review_file(workspace.review_path) as transaction:
        counts = transaction.count_judgements()
    return {
        "reviews": [
            {"target": target, "text_name": name, "text": workspace.find_text_id(name), "count": count}
            for target, name, count in counts
        ]
    }


@router.get("/gold")
def export_gold(workspace: WorkspaceParameter, q: str, feature: str = "") -> Json:
    """Return the judgements of `q` as a gold table for `feature`, which defaults to `q` if that is a feature id."""
    target = normalize_target(q)
    with open_review_file(workspace.review_path) as transaction:
        judgements = transaction.list_judgements(target)
    feature_id = feature.strip() or target
    content = "".join(iter_csv_chunks(GOLD_COLUMNS, build_gold_rows(judgements, feature_id)))
    return {"file_name": f"{feature_id}-gold.csv", "content": content}


@contextmanager
def _lock_candidate(
    workspace: Workspace, request: CandidateRequest
) -> Iterator[tuple[ReviewTransaction, ReviewSession]]:
    """Yield a write transaction in which the candidate and its judgement are still those that the page showed."""
    ready = workspace.get_text(request.text)
    matches = workspace.find_matches(request.q, ready)
    with open_review_file(workspace.review_path, write=True) as transaction:
        review = ReviewSession(ready.text, matches, load_judgements(transaction, ready.text, matches.target))
        if request.revision != compute_revision(review) or request.candidate >= len(matches.probability):
            raise VikaraError("The text or the model has changed since this page was loaded. Reload it.")
        review.check_current_judgement(request.candidate, request.expected_id)
        yield transaction, review


def _describe_current_judgement(transaction: ReviewTransaction, review: ReviewSession, index: int) -> Json:
    stored = load_judgements(transaction, review.text, review.matches.target)
    return {"judgement": describe_judgement(ReviewSession(review.text, review.matches, stored).judgements.get(index))}
