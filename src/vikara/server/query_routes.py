"""Routes for a target's rates, its concordance and its frequency lists. `q` is a query or a feature id."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any

import numpy as np
from fastapi import APIRouter, Depends
from fastapi.responses import StreamingResponse

from vikara.core.arrays import Index
from vikara.inference.query_groups import count_groups, parse_group_attributes
from vikara.inference.query_rows import ANALYSIS_ATTRIBUTES
from vikara.inference.rates import Rate
from vikara.server.concordance import Reviews, Selection, SortOrder, iter_rows, parse_as_query, select_candidates
from vikara.server.responses import (
    PAGE_SIZE,
    Json,
    Offset,
    WorkspaceParameter,
    create_page,
    describe_target,
    format_corpus_citation,
    format_text_citation,
    stream_csv,
)
from vikara.server.workspace import Workspace

CSV_BATCH_SIZE = 5000
RATE_COLUMNS = ("text", "title", *Rate._fields, "judged", "model_rate", "model_low", "model_high", "citation")
PASSAGE_COLUMNS = ("text", "reference", "left", "prefix", "match", "suffix", "right", "probability")
router = APIRouter()


@router.get("/rates")
def get_rates(workspace: WorkspaceParameter, q: str) -> Json:
    reviews, rows = workspace.load_reviews(q), []
    for ready, review in reviews:
        model_rate = review.matches.rate
        rate = review.revise_rate(model_rate)
        citation = format_text_citation(workspace, q, ready, review, rate)
        values = (ready.entry.id, ready.entry.title, *rate, len(review.sampled_judgements), *model_rate[3:], citation)
        rows.append(dict(zip(RATE_COLUMNS, values, strict=True)))
    citation = format_corpus_citation(workspace, q, [review for _, review in reviews])
    return {"rates": rows, "description": describe_target(workspace, q), "citation": citation}


@router.get("/rates.csv")
def download_rates(workspace: WorkspaceParameter, q: str) -> StreamingResponse:
    return stream_csv("rates.csv", RATE_COLUMNS, (row.values() for row in get_rates(workspace, q)["rates"]))


def _select_lines(
    workspace: WorkspaceParameter,
    q: str,
    text: str | None = None,
    search: str = "",
    show: Selection = "hits",
    sort: SortOrder = "position",
) -> tuple[Reviews, Index, Index]:
    reviews = workspace.load_reviews(q, text)
    return reviews, *select_candidates(reviews, show, search, sort)


Lines = Annotated[tuple[Reviews, Index, Index], Depends(_select_lines)]


@router.get("/concordance")
def get_concordance_page(lines: Lines, q: str, offset: Offset = 0) -> Json:
    return create_page(_build_rows(lines, q, slice(offset, offset + PAGE_SIZE)), len(lines[1]))


@router.get("/concordance.csv")
def download_concordance(lines: Lines, q: str) -> StreamingResponse:
    def iter_csv_rows() -> Iterator[list[Any]]:
        for start in range(0, len(lines[1]), CSV_BATCH_SIZE):
            for row in _build_rows(lines, q, slice(start, start + CSV_BATCH_SIZE)):
                details = (row["analysis"] or {}) | (row["judgement"] or {})
                yield [*map(row.get, PASSAGE_COLUMNS), *map(details.get, detail_columns)]

    detail_columns = (*ANALYSIS_ATTRIBUTES, "verdict", "origin")
    return stream_csv("concordance.csv", (*PASSAGE_COLUMNS, *detail_columns), iter_csv_rows())


def _build_rows(lines: tuple[Reviews, Index, Index], target: str, page: slice) -> list[Json]:
    reviews, review_indices, candidates = lines[0], lines[1][page], lines[2][page]
    rows = {
        (index, row["candidate"]): row
        for index in np.unique(review_indices).tolist()
        for row in iter_rows(*reviews[index], target, np.sort(candidates[review_indices == index]))
    }
    return [rows[key] for key in zip(review_indices.tolist(), candidates.tolist(), strict=True)]


@router.get("/frequencies")
def get_frequency_page(
    workspace: WorkspaceParameter, q: str, group_by: str, text: str | None = None, offset: Offset = 0
) -> Json:
    rows = _count_frequencies(workspace, workspace.compute_corpus_hash(), q, group_by, text)
    return create_page(rows[offset : offset + PAGE_SIZE], len(rows))


@router.get("/frequencies.csv")
def download_frequencies(
    workspace: WorkspaceParameter, q: str, group_by: str, text: str | None = None
) -> StreamingResponse:
    rows = _count_frequencies(workspace, workspace.compute_corpus_hash(), q, group_by, text)
    columns = (*parse_group_attributes(group_by), "count", "rate")
    return stream_csv("frequencies.csv", columns, ([*row["values"], row["count"], row["rate"]] for row in rows))


@lru_cache(1)
def _count_frequencies(
    workspace: Workspace, corpus_hash: str, target: str, group_by: str, text_id: str | None
) -> list[Json]:
    """Return each group's hits and pooled rate, most frequent first. `corpus_hash` is only part of the cache key."""
    query, tagger = parse_as_query(workspace.detector, target), workspace.detector.tagger
    texts = [ready for ready in workspace.list_texts(text_id) if query.is_measurable(ready.text)]
    word_count = sum(float(ready.analysed.word_counts.sum()) for ready in texts)
    counts: Counter[tuple[str, ...]] = Counter()
    rates: dict[tuple[str, ...], float] = {}
    for ready in texts:
        for values, rate in count_groups(tagger, ready.text, query, [group_by], tagger.config.query_calibration):
            counts[values] += rate.count or 0
            rates[values] = rates.get(values, 0) + (rate.rate or 0) * rate.words / word_count
    return [{"values": values, "count": count, "rate": rates[values]} for values, count in counts.most_common()]
