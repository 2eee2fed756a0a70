"""Plain text, with the header that an archive puts before it."""

import re

from vikara.formats.source_builder import get_named_layer
from vikara.text.exclusions import Reason
from vikara.text.language import detect_european_lines
from vikara.text.masked_source import MaskedSource

MAX_HEADER_LENGTH = 30_000

_GRETIL_HEADER = re.compile(r"(?ms)\A.*?^#+ *Header\b.*?^#+ *Text *$|\A.*THIS GRETIL TEXT FILE.*goettingen\.de/\S*")
_RULE = r"[ \t]*[#=*_~-]{5,}[ \t]*"
_BOXED_HEADER = re.compile(rf"\A\s*+(?:{_RULE}\n(?:(?!{_RULE}\n).*\n){{1,80}}?(?={_RULE}\n)){{1,4}}")
_FIELD = re.compile(r"(?m)^[ \t%]*([A-Z][A-Za-z -]{2,30}?) *:.*")
_COMMENT_LINE = re.compile(r"(?m)^[ \t]*#+[ \t].*")
_LABELLED_PARAGRAPH = re.compile(r"(?m)^[ \t]*+([^\s:–—-]{3,30}+) ?(?:[:–—]|- )")


def read_plain(raw: str) -> MaskedSource:
    """Return `raw` with its header and its comment lines, which start with "# ", excluded."""
    source = MaskedSource(raw, raw=raw)
    exclude_header(source)
    if "#" in raw:
        source.exclude_matches(_COMMENT_LINE, Reason.NOTE)
    if any(sign in raw for sign in (":", "–", "—", "- ")):
        _mark_labelled_layers(source)
    return source


def exclude_header(source: MaskedSource) -> None:
    """Exclude GRETIL's header, a header between ruled lines, and "Key: value" lines with an English key."""
    head = source.text[:MAX_HEADER_LENGTH]
    fields = list(_FIELD.finditer(head))
    is_english = detect_european_lines([field[1] for field in fields])
    fields = [field for field, english in zip(fields, is_english, strict=True) if english]
    end = 0
    if ("GRETIL" in head or "Header" in head) and (header := _GRETIL_HEADER.match(head)):
        end = header.end()
        source.title = source.title or " ".join(head.strip().partition("\n\n")[0].split()[:40])
    elif fields and (header := _BOXED_HEADER.match(head)):
        last_field_end = max((field.end() for field in fields if field.end() < header.end()), default=0)
        rule = re.compile(rf"\n{_RULE}\n").search(head, last_field_end)
        end = rule.start() if rule and last_field_end else 0
    source.exclude_spans([(0, end)] if end else [], Reason.METADATA)
    source.exclude_spans([field.span() for field in fields if field.start() >= end], Reason.METADATA)
    titles = (field[0].partition(":")[2].strip() for field in fields if field[1].lower().endswith("title"))
    source.title = source.title or next(titles, "")


def _mark_labelled_layers(source: MaskedSource) -> None:
    """Record the passages that start with a label such as "mūlam:" or "ṭīkā:". One ends at the next label."""
    labels = [
        (match, layer) for match in _LABELLED_PARAGRAPH.finditer(source.text) if (layer := get_named_layer(match[1]))
    ]
    has_both = len({layer for _, layer in labels}) == 2
    for (match, layer), end in zip(
        labels, [*(match.start() for match, _ in labels[1:]), len(source.text)], strict=False
    ):
        if not has_both:  # unlabelled paragraphs are then the other layer
            paragraph_end = source.text.find("\n\n", match.end(), end)
            line_end = source.text.find("\n", match.end(), end)
            end = paragraph_end if paragraph_end >= 0 else line_end if line_end >= 0 else end
        if has_both or layer == "commentary":
            (source.root_spans if layer == "root" else source.commentary_spans).append((match.end(), end))
    source.exclude_spans([match.span() for match, layer in labels if has_both or layer == "commentary"], Reason.HEADING)
