"""What the routes share: the workspace dependency, pages of rows, CSV downloads and citation lines."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import version
from itertools import batched, chain
from typing import Annotated, Any

from fastapi import Depends, Query, Request
from fastapi.responses import StreamingResponse

from vikara.core.storage import compute_digest
from vikara.formats.tables import escape_cell
from vikara.inference.rates import Rate
from vikara.review.session import ReviewSession
from vikara.server.workspace import ReadyText, Workspace

PAGE_SIZE = 25
VERSION = version("vikara")


def get_workspace(request: Request) -> Workspace:
    return request.app.state.workspace


WorkspaceParameter = Annotated[Workspace, Depends(get_workspace)]
Offset = Annotated[int, Query(ge=0)]
type Json = dict[str, Any]


def create_page(rows: list[Json], total: int) -> Json:
    return {"rows": rows, "total": total, "page_size": PAGE_SIZE}


def iter_csv_chunks(columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> Iterator[str]:
    """Yield CSV in pieces, with formula-like strings escaped."""
    for batch in batched(chain([columns], rows), 1000, strict=False):
        buffer = io.StringIO()
        escaped = ([escape_cell(value) if isinstance(value, str) else value for value in row] for row in batch)
        csv.writer(buffer, lineterminator="\n").writerows(escaped)
        yield buffer.getvalue()


def stream_csv(file_name: str, columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> StreamingResponse:
    """Return a CSV download. It starts with a byte order mark, without which Excel does not decode UTF-8."""
    content = chain([codecs.BOM_UTF8], map(str.encode, iter_csv_chunks(columns, rows)))
    return StreamingResponse(content, 200, {"Content-Disposition": f'attachment; filename="{file_name}"'}, "text/csv")


def describe_target(workspace: Workspace, target: str) -> str | None:
    """Return the catalogue's description of `target`, or None if it is a query."""
    catalogue = workspace.detector.catalogue
    return catalogue[target.strip()].description if target.strip() in catalogue.ids else None


def format_text_citation(workspace: Workspace, target: str, ready: ReadyText, review: ReviewSession, rate: Rate) -> str:
    """Return a line that states the reviewed `rate` of `target` in one text, and all that determines it."""
    result = "not measurable" if rate.rate is None else f"{_format_rate(rate.rate)} per 1,000 grammatical words"
    if rate.low is not None and rate.high is not None:
        result += f" (95% interval {_format_rate(rate.low)} to {_format_rate(rate.high)})"
    subject = f"{target} in {ready.entry.title}: {result}, in {rate.words:,} words"
    return _format_citation(workspace, target, subject, f"text {ready.text.fingerprint}", [review])


def format_corpus_citation(workspace: Workspace, target: str, reviews: list[ReviewSession]) -> str:
    subject = f"{target} in the {len(reviews)} texts of the corpus “{workspace.corpus.name}”"
    return _format_citation(workspace, target, subject, f"corpus {workspace.compute_corpus_hash()}", reviews)


def _format_citation(workspace: Workspace, target: str, subject: str, source: str, reviews: list[ReviewSession]) -> str:
    detector, hashes = workspace.detector, [source]
    if describe_target(workspace, target) is not None or "feature" in target:
        hashes.append(f"patterns {detector.catalogue.fingerprint}")
    verdicts = [
        f"{review.text.fingerprint} {index} {judgement.verdict}"
        for review in reviews
        for index, judgement in sorted(review.sampled_judgements.items())
    ]
    if verdicts:
        hashes.append(f"judgements {compute_digest(*verdicts)}")
    noun = "candidate" if len(verdicts) == 1 else "candidates"
    method = f"with {len(verdicts):,} randomly sampled {noun} reviewed" if verdicts else "not reviewed"
    return f"{subject}; {method}. Vikāra {VERSION}; model {detector.tagger.fingerprint}; {'; '.join(hashes)}."


def _format_rate(rate: float) -> str:
    """Return `rate` as the page shows it: with two decimals below 10, and with three digits from there."""
    return f"{rate:.{(rate < 100) + (rate < 10)}f}"
