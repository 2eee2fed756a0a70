"""Routes for dating, comparison and trends. They import their workflows on first use, since pandas delays the start."""

from functools import lru_cache
from threading import Lock
from typing import TYPE_CHECKING

from fastapi import APIRouter
from pydantic import BaseModel

from vikara.core.errors import VikaraError
from vikara.corpus.parts import parse_ranges
from vikara.inference.detector import Detector
from vikara.server.responses import Json, WorkspaceParameter
from vikara.server.workspace import Workspace
from vikara.stats.settings import AnalysisSettings, MantraSelection

if TYPE_CHECKING:
    from vikara.workflows.dating.estimator import DateEstimator
    from vikara.workflows.groups import GroupMember

MAX_NAMED_TITLES = 2  # a larger group is named by its number of texts
router = APIRouter()
_analysis_lock = Lock()  # these routes take seconds to minutes; a repeated request waits for the cached result


class GroupRequest(BaseModel):
    texts: list[str]
    sections: str = ""
    mantras: MantraSelection = "include"


class ComparisonRequest(BaseModel):
    first: GroupRequest
    second: GroupRequest
    queries: list[str] = []
    lemmas: bool = False


@router.get("/date")
def estimate_date(workspace: WorkspaceParameter, text: str) -> Json:
    from vikara.workflows.dating.sections import date_sections
    from vikara.workflows.dating.texts import FLAG_DESCRIPTIONS, explain_date

    document, estimator = workspace.get_text(text).text, _load_estimator(workspace.detector)
    hits = estimator.find_hits(document)
    sections, change, date = date_sections(estimator, document, hits=hits)
    return date._asdict() | {
        "flags": [FLAG_DESCRIPTIONS[flag] for flag in date.flags],
        "nearest": [work._asdict() for work in date.nearest],
        "evidence": [row._asdict() for row in explain_date(estimator, document, hits)],
        "sections": [section._asdict() for section in sections],
        "change": change and change._asdict(),
    }


@lru_cache(1)
def _load_estimator(detector: Detector) -> DateEstimator:
    from vikara.workflows.dating.estimator import load_estimator

    return load_estimator(detector)


@router.post("/comparison")
def compare_requested_groups(workspace: WorkspaceParameter, request: ComparisonRequest) -> Json:
    with _analysis_lock:
        return _compare_groups(workspace, workspace.compute_corpus_hash(), request.model_dump_json())


@lru_cache(1)
def _compare_groups(workspace: Workspace, corpus_hash: str, request_json: str) -> Json:
    """`corpus_hash` is only part of the cache key, which makes Back from a result's link fast."""
    from vikara.report.payload import convert_to_records
    from vikara.workflows.comparison import compare_groups

    request = ComparisonRequest.model_validate_json(request_json)
    groups = (request.first, request.second)
    first, second = (_list_members(workspace, group) for group in groups)
    table = compare_groups(first, second, workspace.detector, None, request.queries, request.lemmas, features=True)
    return {
        "rows": convert_to_records(table),
        "names": [_name_group(workspace, group) for group in groups],
        "word_count": sum(len(member.text) for member in (*first, *second)),
    }


def _list_members(workspace: Workspace, group: GroupRequest) -> list[GroupMember]:
    """Return the group as texts. `compare_groups` never gets a string from a request, since it could be a path."""
    from vikara.workflows.groups import GroupMember

    if not group.texts:
        raise VikaraError("A group has no text. Choose at least one for each group.")
    try:
        if group.sections:
            parse_ranges(group.sections)
    except ValueError as error:
        raise VikaraError(f"sections: {error}") from error
    return [GroupMember(workspace.get_text(id).text, group.mantras, group.sections or None) for id in group.texts]


def _name_group(workspace: Workspace, group: GroupRequest) -> str:
    titles = [workspace.get_text(text_id).entry.title for text_id in group.texts]
    name = " and ".join(titles) if len(titles) <= MAX_NAMED_TITLES else f"{titles[0]} and {len(titles) - 1} others"
    suffix = {"include": "", "exclude": ", without mantras", "only": ", mantras only"}[group.mantras]
    return f"{name} {group.sections}".strip() + suffix


@router.get("/report")
def get_report(workspace: WorkspaceParameter) -> Json:
    """Return the data of the static report for the current texts, with the judgements applied."""
    with _analysis_lock:
        return _build_report(workspace, workspace.compute_revision())


@lru_cache(1)
def _build_report(workspace: Workspace, revision: str) -> Json:
    """`revision` is only part of the cache key."""
    from vikara.report.page import complete_payload
    from vikara.report.payload import build_payload
    from vikara.report.spreadsheets import format_csv
    from vikara.workflows.corpus_analysis import analyze_texts, describe_analysis

    detector, texts = workspace.detector, [(ready.entry, ready.text) for ready in workspace.list_texts()]
    if not texts:
        raise VikaraError("No text could be read. The library gives the reasons.")
    options = AnalysisSettings(review=str(workspace.review_path) if workspace.review_path.exists() else None)
    analysis, passages = analyze_texts(texts, detector, options)
    tables = {f"{name}.csv": format_csv(table) for name, table in analysis.tables.items()}
    about = describe_analysis(workspace.corpus, detector, analysis, options)
    return complete_payload(build_payload(analysis, detector, passages), about, tables)
