"""Separate a root text from its commentary, which may be a thousand years later."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from itertools import pairwise
from typing import Literal

import numpy as np
import regex
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.text.exclusions import Reason
from vikara.text.masked_source import PARAGRAPH_BREAK, Span
from vikara.text.reader import Reader

Layer = Literal["root", "commentary", "both"]

MIN_BOLD_SHARE = 0.1  # of the references, for bold type to mark a layer
MIN_ALTERNATION_SHARE = 0.2  # of the rarer siglum's references, for two sigla to be two layers
MIN_GLOSS_COUNT, MIN_GLOSS_SHARE = 3, 0.004

_COMMENTARY = r"bh[aā][sṣ]h?ya|[tṭ][iī]k[aā]|v[rṛ]i?tti|vivara[nṇ]a|viv[rṛ]i?ti|vy[aā]khy[aā]|भाष्य|टीका|वृत्ति|व्याख्या"
_title_adds_commentary = re.compile(
    rf"(?i)\b(?:with|and|mit|avec)\b.*(?:entar|{_COMMENTARY}|\w['’]s )|\+ ?comm?\b|सटीक|सभाष्य"
).search
_title_is_commentary = re.compile(rf"(?i)commentary (?:on|to|of)\b|(?:{_COMMENTARY})(?:m|म्|ः)?\b").search
_name_adds_commentary = re.compile(r"(?i)[-_ ](?:sub)?comm?(?:entary)?(?:[-_][a-z]+)?\.\w+$").search
_SIGLUM_SUFFIX = regex.compile(r"[-_]?(?:\p{Lu}|bh|comm?).*")  # ChUp and ChUpBh
_GLOSS = re.compile("(?:arthaḥ|bhāvaḥ|yāvat|abhiprāyaḥ)\n")
_SIGLUM = regex.compile(r"[\p{L}\p{M}_-]+?(?=_?[ .]?[\d_])")


def select_layer(reader: Reader, layer: Layer | None) -> None:
    """Exclude the layer that `layer` does not select. None selects the work that the file's title names."""
    if layer == "both":
        return
    stream, name, title = reader.stream, reader.name, reader.source.title
    adds_commentary = bool(_title_adds_commentary(title)) or is_named_as_commented(name)
    is_commentary = bool(_title_is_commentary(title)) and not _title_adds_commentary(title)
    if is_commentary and layer is None:
        return
    is_root = _find_marked_root(reader)
    if is_root is None and (bold_spans := _find_bold_root_spans(reader, adds_commentary)):
        if title and not adds_commentary and layer is None and _find_siglum_root_spans(reader) is None:
            reader.notes.append(
                "read whole, as the one work that its title names (--layer root reads its bold passages)"
            )
            return
        is_root = stream.match_spans(bold_spans)
    if is_root is None and (spans := _find_siglum_root_spans(reader)) is not None:
        is_root = stream.match_spans(spans)
    if is_root is None and (adds_commentary or (not title and _has_glosses(reader))):
        is_root = _guess_root(reader, layer)
    if is_root is None:
        if layer == "commentary" and not is_commentary:
            raise VikaraError(f"{name}: no commentary is marked in it; omit --layer")
        return
    stream.exclude_rows(*((is_root, Reason.ROOT_TEXT) if layer == "commentary" else (~is_root, Reason.COMMENTARY)))
    if not len(stream.get_kept_rows()):
        raise VikaraError(f"{name}: its {layer or 'root'} layer has no Sanskrit; read the rest with --layer both")


def is_named_as_commented(name: str) -> bool:
    """Return whether the file `name` ends in -comm, as GRETIL names a text with its commentary."""
    return bool(_name_adds_commentary(name))


def _find_marked_root(reader: Reader) -> NDArray[np.bool_] | None:
    """Return a mask of the root text if markup names a layer. Where only one is named, the rest is the other."""
    source, stream = reader.source, reader.stream
    if source.root_spans:
        return stream.match_spans(source.root_spans) & ~stream.match_spans(
            [(start, end) for start, end in source.commentary_spans if not _contains_any(source.root_spans, start, end)]
        )
    return ~stream.match_spans(source.commentary_spans) if source.commentary_spans else None


def _contains_any(spans: list[Span], start: int, end: int) -> bool:
    index = bisect_left(spans, (start, 0))
    return index < len(spans) and spans[index][1] <= end


def _find_bold_root_spans(reader: Reader, accepts_bare_numbers: bool) -> list[Span]:
    """Return the bold spans that contain words and a reference, as GRETIL sets a root text."""
    citations = [c for c in reader.all_citations if c.siglum or (accepts_bare_numbers and c.closes)]
    if not reader.source.bold_spans or not citations:
        return []
    starts, ends = np.array(reader.source.bold_spans).T
    citation_starts, token_starts = [c.start for c in citations], reader.stream.start[reader.stream.get_kept_rows()]
    is_cited = np.searchsorted(citation_starts, ends) > np.searchsorted(citation_starts, starts)
    has_words = np.searchsorted(token_starts, ends) > np.searchsorted(token_starts, starts)
    is_root = is_cited & has_words
    sigla = Counter(citations[index].siglum for index in np.searchsorted(citation_starts, starts[is_root]).tolist())
    if not sigla or is_root.sum() < MIN_BOLD_SHARE * sum(citation.siglum in sigla for citation in citations):
        return []
    # A verse that a commentary interrupts has its reference only on its last line; the others are whole bold lines.
    text = reader.source.text
    is_line = [
        text[start : start + 1] == "\n" and text[end : end + 1] == "\n" and text[end - 1] in "/|।॥"
        for start, end in reader.source.bold_spans
    ]
    is_root |= np.array(is_line) & accepts_bare_numbers & np.roll(is_root, -1)
    return list(zip(starts[is_root].tolist(), ends[is_root].tolist(), strict=True))


def _find_siglum_root_spans(reader: Reader) -> list[Span] | None:
    """Return the passages cited by a siglum that alternates with an extension of itself, or None if none does."""
    labels = [*filter(None, reader.source.references.labels)] if reader.references is reader.source.references else []
    sigla = [_get_siglum(label) for label in labels] or [citation.siglum for citation in reader.citations]
    counts = Counter(filter(None, sigla))
    frequent = [siglum for siglum, _ in counts.most_common(20)]
    for root in sorted(frequent, key=len):
        extensions = {
            siglum for siglum in frequent if siglum.startswith(root) and _SIGLUM_SUFFIX.fullmatch(siglum, len(root))
        }
        sequence = [siglum == root for siglum in sigla if siglum == root or siglum in extensions]
        alternation_count = sum(one != other for one, other in pairwise(sequence))
        if extensions and alternation_count >= MIN_ALTERNATION_SHARE * min(counts[root], len(sequence) - counts[root]):
            if labels:
                spans = pairwise([*reader.references.offsets, len(reader.source.text)])
                return [
                    span
                    for span, label in zip(spans, reader.references.labels, strict=True)
                    if _get_siglum(label) == root
                ]
            return _find_cited_paragraphs(reader, root, extensions)
    return None


def _get_siglum(label: str) -> str:
    return match[0] if (match := _SIGLUM.match(label)) else ""


def _find_cited_paragraphs(reader: Reader, siglum: str, commentary_sigla: set[str]) -> list[Span]:
    """Return the passage of each citation with `siglum`, limited to the paragraph in which the citation stands."""
    text, citations = reader.source.text, reader.citations
    breaks = [0, *(match.start() for match in PARAGRAPH_BREAK.finditer(text)), len(text)]
    spans = []
    for index, citation in enumerate(citations):
        if citation.siglum != siglum:
            continue
        if not citation.closes:
            first_word = len(text[citation.end : citation.end + 200].lstrip())
            position = min(citation.end + 200, len(text)) - first_word
            paragraph_end = breaks[min(bisect_right(breaks, position), len(breaks) - 1)]
            following = citations[index + 1].start if index + 1 < len(citations) else len(text)
            spans.append((citation.end, min(paragraph_end, following)))
            continue
        start, previous = breaks[bisect_right(breaks, citation.start) - 1], citations[index - 1] if index else None
        if previous and previous.end > start and not previous.closes and previous.siglum in commentary_sigla:
            raise VikaraError(
                f"{reader.name}: root text ({citation.label}) and commentary ({previous.label}) run together; "
                "separate them with empty lines, or count them together with --layer both"
            )
        spans.append((max(start, previous.end if previous else 0), citation.start))
    return spans


def _has_glosses(reader: Reader) -> bool:
    """Return whether numbered verses stand among a commentator's formulas, such as ity arthaḥ."""
    if not any(citation.closes for citation in reader.citations):
        return False
    stream = reader.stream
    rows = np.flatnonzero(stream.match_tokens(_GLOSS))
    phrases = ("".join(stream.get_tokens(slice(max(row - 1, 0), row + 1))) for row in rows.tolist())
    count = sum(bool(re.search("[iīe]t(?:yarthaḥ|ibhāvaḥ|iyāvat|yabhiprāyaḥ)$", phrase)) for phrase in phrases)
    return count >= max(MIN_GLOSS_COUNT, MIN_GLOSS_SHARE * len(stream.ids))


def _guess_root(reader: Reader, layer: Layer | None) -> NDArray[np.bool_]:
    """Return the numbered paragraphs of an unmarked commented text, if `layer` asks for them; else refuse it."""
    sigla = Counter(citation.siglum for citation in reader.citations if citation.closes and citation.siglum)
    siglum = sigla.most_common(1)[0][0] if sigla else ""
    if siglum and layer:
        return reader.stream.match_spans(_find_cited_paragraphs(reader, siglum, set()))
    alternative = (
        f", or take the paragraphs that end in a reference {siglum} as the root text with --layer root"
        if siglum
        else ""
    )
    raise VikaraError(
        f"{reader.name}: it contains a commentary that no markup separates from the root text; "
        f"count both with --layer both{alternative}"
    )
