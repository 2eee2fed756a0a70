"""HTML, also as it occurs in Markdown and EPUB."""

import html
import re
from html.parser import HTMLParser
from typing import NamedTuple

from vikara.formats.plain import exclude_header
from vikara.formats.source_builder import Separator, SourceBuilder, get_named_layer
from vikara.text.exclusions import Reason
from vikara.text.masked_source import MaskedSource, Span

MAX_DEPTH = 200  # deeper elements, such as paragraphs that are never closed, are not tracked
MIN_REPEAT_SIMILARITY = 80

_EXCLUDED_TAGS = {
    **dict.fromkeys(("head", "title", "script", "style", "nav", "footer"), Reason.METADATA),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6", "summary", "caption"), Reason.HEADING),
    **dict.fromkeys(("aside", "sup", "rt", "figure"), Reason.NOTE),
    **dict.fromkeys(("del", "s", "strike"), Reason.APPARATUS),
}
_INLINE_TAGS = {
    "a",
    "b",
    "i",
    "u",
    "s",
    "em",
    "strong",
    "span",
    "font",
    "sup",
    "sub",
    "small",
    "big",
    "ins",
    "del",
    "wbr",
}
_VOID_TAGS = {"br", "hr", "img", "meta", "link", "input", "wbr", "col", "base"}
_LINE_TAGS = {"li", "tr", "td", "th", "dd", "dt"}
_is_note = re.compile(r"(?i)(?:foot|end|rear)note|noteref").search


class _Element(NamedTuple):
    tag: str
    start: int
    reason: Reason | None


class HtmlWalker(HTMLParser):
    """Reports the text of HTML fragments to `builder`. Elements stay open from one fragment to the next."""

    def __init__(self, builder: SourceBuilder) -> None:
        self.builder = builder
        self.stack = [_Element("", 0, None)]
        self.line_offsets = [0]
        self.summary = ""
        self.sections: list[tuple[Span, str | None]] = []  # each <details>, with the layer that its summary names
        super().__init__(convert_charrefs=False)

    def walk_fragment(self, offset: int, fragment: str) -> None:
        """Parse `fragment`, which stands at `offset` in the builder's source."""
        self.reset()
        self.line_offsets = [offset, *(offset + match.end() for match in re.finditer("\n", fragment))]
        self.feed(fragment)
        self.close()

    def add_text(self, offset: int, text: str, reason: Reason | None = None) -> None:
        element = self.stack[-1]
        if element.tag == "title" and not self.builder.source.title:
            self.builder.source.title = " ".join(text.split())
        if any(ancestor.tag == "summary" for ancestor in self.stack[-3:]):
            self.summary = (self.summary + text)[:200]
        self.builder.add_text(offset, text, element.reason or reason)

    def build_source(self) -> MaskedSource:
        """Return the source. Beside <details> of root text, any other is a commentary or a repeat of it."""
        source = self.builder.build_source()
        roots = [span for span, layer in self.sections if layer == "root"]
        source.root_spans += roots
        source.commentary_spans += [span for span, layer in self.sections if layer == "commentary"]
        if roots:
            from rapidfuzz.fuzz import ratio

            contents = ["".join(source.text[start:end].split())[:2000] for (start, end), _ in self.sections]
            repeats = [
                span
                for index, (span, layer) in enumerate(self.sections)
                if not layer
                and any(
                    self.sections[other][1] == "root"
                    and ratio(contents[index], contents[other]) >= MIN_REPEAT_SIMILARITY
                    for other in range(max(index - 2, 0), min(index + 3, len(contents)))
                )
            ]
            source.exclude_spans(repeats, Reason.ANALYSIS)
        return source

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._separate_at_tag(tag)
        if tag == "body":
            del self.stack[1:]  # </head> is optional
        if tag not in _VOID_TAGS and len(self.stack) < MAX_DEPTH:
            roles = " ".join(value or "" for key, value in attrs if key in ("class", "role", "epub:type"))
            reason = self.stack[-1].reason or _EXCLUDED_TAGS.get(tag) or (Reason.NOTE if _is_note(roles) else None)
            self.stack.append(_Element(tag, self._get_offset(), reason))
        if tag == "details":
            self.summary = ""

    def handle_endtag(self, tag: str) -> None:
        depth = next((index for index in range(len(self.stack) - 1, 0, -1) if self.stack[index].tag == tag), 0)
        if depth:
            start = self.stack[depth].start
            del self.stack[depth:]
            self._separate_at_tag(tag)
            if tag in ("b", "strong"):
                self.builder.mark_layer(start, "bold")
            elif tag == "details":
                self.sections.append(((start, self._get_offset()), get_named_layer(self.summary)))

    def handle_data(self, data: str) -> None:
        self.add_text(self._get_offset(), data)

    def handle_entityref(self, name: str) -> None:
        decoded = html.unescape(f"&{name};")
        self.add_text(self._get_offset(), f"&{name}" if len(decoded) > len(name) else decoded.replace("\n", " "))

    def handle_charref(self, name: str) -> None:
        self.add_text(self._get_offset(), html.unescape(f"&#{name[:9]};").replace("\n", " "))

    def _get_offset(self) -> int:
        line, column = self.getpos()
        return self.line_offsets[line - 1] + column

    def _separate_at_tag(self, tag: str) -> None:
        if tag == "br":
            self.builder.break_line()
        elif tag not in _INLINE_TAGS:
            self.builder.add_separator(Separator.LINE if tag in _LINE_TAGS else Separator.PARAGRAPH)


def read_html(raw: str) -> MaskedSource:
    walker = HtmlWalker(SourceBuilder(raw))
    walker.walk_fragment(0, raw)
    source = walker.build_source()
    exclude_header(source)
    return source
