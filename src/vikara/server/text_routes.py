"""Routes for the library: its state, adding and removing texts, and reading them."""

from typing import Annotated

import numpy as np
from fastapi import APIRouter, Body, Request
from fastapi.concurrency import run_in_threadpool
from vidyut import lipi

from vikara.core.errors import VikaraError
from vikara.corpus.manifest import load_corpus
from vikara.inference.query_rows import ANALYSIS_ATTRIBUTES
from vikara.review.store import AddedText
from vikara.server.responses import PAGE_SIZE, Json, Offset, WorkspaceParameter, create_page
from vikara.server.workspace import LibraryText
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

OFFERED_CORPORA = ("paper", "sample")
READER_PAGE_SIZE = 300  # tokens
MAX_SHOWN_ANALYSES = 4
MAX_SPAN_LENGTH = 400  # characters shown of an excluded span
router = APIRouter()


@router.get("/workspace")
def get_workspace_state(workspace: WorkspaceParameter) -> Json:
    library, corpus = workspace.library, workspace.corpus
    texts = list(map(_describe_text, library))
    done_count = sum(text["status"] != "waiting" for text in texts)
    progress = {"done": done_count, "total": len(texts), "message": workspace.progress_message}
    offers = dict.fromkeys([*OFFERED_CORPORA, workspace.initial_corpus.name])
    return {
        "corpus": corpus.name,
        "credit": corpus.credit,
        "is_model_composed": corpus.model_composed,
        "other_corpora": [name for name in offers if name != corpus.name],
        "periods": list(dict.fromkeys(item.entry.period for item in library if item.entry.period)),
        "texts": texts,
        "progress": progress if done_count < len(texts) else None,
        "revision": workspace.compute_revision(),
    }


def _describe_text(item: LibraryText) -> Json:
    analysed, error = item.analysed, item.error
    description = item.entry.model_dump(include={"title", "period", "genre", "earliest", "latest"})
    description |= {"text": item.entry.id, "date": item.date, "is_added": item.is_added, "error": error}
    if analysed is None:
        return description | {"status": "failed" if error else "waiting"}
    excluded = {f"excluded_{reason}": count for reason, count in analysed.text.excluded_word_counts.items()}
    return description | excluded | {"status": "ready", "words": round(float(analysed.word_counts.sum()))}


@router.put("/corpus")
def open_corpus(workspace: WorkspaceParameter, name: Annotated[str, Body(embed=True)]) -> Json:
    """Open a bundled corpus, or the one that the server was started on. `name` is never taken as a path."""
    if name != workspace.initial_corpus.name and name not in OFFERED_CORPORA:
        raise VikaraError(f"there is no corpus {name!r} to open here; start `vikara serve CORPUS` to use your own")
    workspace.open_corpus(workspace.initial_corpus if name == workspace.initial_corpus.name else load_corpus(name))
    return {}


@router.post("/text")
async def add_text(
    workspace: WorkspaceParameter,
    request: Request,
    file_name: str,
    title: str = "",
    date: str | None = None,
    layer: str | None = None,
) -> Json:
    """Add the request's body as a text. `file_name` only names it and gives its format."""
    added = AddedText(file_name, title.strip(), date, layer, await request.body())
    return {"text": (await run_in_threadpool(workspace.add_text, added)).id}


@router.delete("/text")
def remove_text(workspace: WorkspaceParameter, text: str) -> Json:
    workspace.remove_text(text)
    return {}


@router.get("/exclusions")
def get_exclusion_page(workspace: WorkspaceParameter, text: str, offset: Offset = 0) -> Json:
    """Return the excluded spans. References come last, since most lines have one and few need checking."""
    document = workspace.get_text(text).text
    spans = document.exclusions
    order = sorted(range(len(spans.starts)), key=lambda index: spans.reasons[index] == "reference")
    rows = []
    for index in order[offset : offset + PAGE_SIZE]:
        start, end = spans.starts[index], spans.ends[index]
        source = document.raw_source[start : min(end, start + MAX_SPAN_LENGTH)] + "…" * (end - start > MAX_SPAN_LENGTH)
        line = int(np.searchsorted(document.line_offsets, start, "right"))
        rows.append({"line": line, "reason": spans.reasons[index], "source": source})
    return create_page(rows, len(order))


@router.get("/tokens")
def get_token_page(workspace: WorkspaceParameter, text: str, token: Offset = 0, reference: str | None = None) -> Json:
    """Return the page of the text that holds token `token`, or else the start of `reference`."""
    analysed = workspace.get_text(text).analysed
    document, table = analysed.text, analysed.table
    selected = _find_reference(document, reference.strip()) if reference else min(token, len(document) - 1)
    offset = selected - selected % READER_PAGE_SIZE
    indices = list(range(offset, min(offset + READER_PAGE_SIZE, len(document))))
    word_offsets = np.searchsorted(
        table.columns["token_index"], np.arange(offset, indices[-1] + 2, dtype=np.int32)
    ).tolist()
    analyses = _list_analyses(table, word_offsets[0], word_offsets[-1])
    tokens = [
        {
            "iast": (spelling := document.vocabulary[document.ids[index]]),
            "devanagari": _convert_to_devanagari(spelling),
            "line": int(document.line[index]),
            "reference": label or f"line {document.line[index]}",
            "is_mantra": bool(table.columns["mantra"][first_word:stop_word].any()),
            "words": [analyses[word] for word in range(first_word, stop_word) if word in analyses],
        }
        for index, label, first_word, stop_word in zip(
            indices, document.get_references(indices), word_offsets, word_offsets[1:], strict=False
        )
    ]
    page = {"offset": offset, "page_size": READER_PAGE_SIZE, "total": len(document)}
    return page | {"selected": selected, "tokens": tokens}


def _find_reference(text: Text, reference: str) -> int:
    """Return the first token of the passage `reference`, of a division such as "10", or else of that line number."""
    for label, offset in zip(text.references.labels, text.references.offsets, strict=True):
        if f"{label}.".replace(",", ".").startswith(f"{reference}.".replace(",", ".")):
            token_offsets = text.get_offsets()
            if (index := int(np.searchsorted(token_offsets, offset))) < len(text) and text.get_reference(
                index
            ) == label:
                return index
    line = reference.removeprefix("line").strip()
    if line.isdecimal() and len(line) < 10 and int(line) <= text.line[-1]:
        return int(np.searchsorted(text.line, int(line)))
    example = text.get_reference(len(text) // 2) or "line 1"
    raise VikaraError(f"{text.name}: there is no passage {reference!r}; write a reference such as {example}")


def _list_analyses(table: AnnotationTable, first_word: int, stop_word: int) -> dict[int, list[Json]]:
    """Return the most probable analyses of each word in the range, by word index."""
    assert table.analyses is not None, "the server requires a model that predicts analyses"
    columns, by_word = table.analyses, dict[int, list[Json]]()
    rows = np.arange(
        *np.searchsorted(columns["word_index"], np.array([first_word, stop_word], columns["word_index"].dtype))
    )
    for row in rows[np.argsort(-columns["probability"][rows], kind="stable")].tolist():
        analyses = by_word.setdefault(int(columns["word_index"][row]), [])
        if len(analyses) < MAX_SHOWN_ANALYSES:
            analysis = {name: table.labels[name][columns[name][row]] for name in ANALYSIS_ATTRIBUTES}
            analyses.append(analysis | {"probability": round(float(columns["probability"][row]), 4)})
    return by_word


def _convert_to_devanagari(token: str) -> str:
    """Return a normalized token in Devanagari, by way of ISO 15919, which has letters for hiatus and the Vedic ḻ."""
    letters = {"ṛ": "r̥", "ṝ": "r̥̄", "ḷ": "l̥", "ḹ": "l̥̄", "ḻ": "ḷ", "ṃ": "ṁ", "e": "ē", "o": "ō", "ï": ":i", "ü": ":u"}
    return lipi.transliterate(token.translate(str.maketrans(letters)), lipi.Scheme.Iso15919, lipi.Scheme.Devanagari)
