"""Markdown, parsed as CommonMark with front matter and footnotes."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from vikara.formats.html_pages import HtmlWalker
from vikara.formats.source_builder import Separator, SourceBuilder
from vikara.text.document import FILLER
from vikara.text.exclusions import Reason
from vikara.text.masked_source import MaskedSource, MaskedText

# CommonMark has neither front matter nor footnotes, so they are masked before it is parsed.
_FRONT_MATTER = re.compile(r"(?s)\A\s*(\+\+\+|---)[ \t]*\n.*?\n\1[ \t]*(?=\n|\Z)")
_FOOTNOTE = re.compile(r"(?m)^ {0,3}\[\^[^\]\s]{1,40}\]:.*(?:\n+(?: {4}|\t).*)*")
_FOOTNOTE_CALL = re.compile(r"\[\^[^\]\s]{1,40}\]")
_LINK_TARGET = re.compile(r"\]\([^)\n]*\)|\]\[[^\]\n]*\]|\]|")


def read_markdown(raw: str) -> MaskedSource:
    masked = MaskedText(raw)
    masked.exclude_matches(_FRONT_MATTER, Reason.METADATA)
    masked.exclude_matches(_FOOTNOTE, Reason.NOTE)
    masked.apply_edits((call.start(), FILLER * len(call[0])) for call in _FOOTNOTE_CALL.finditer(masked.text))
    line_offsets = [0, *(match.end() for match in re.finditer("\n", raw)), len(raw)]
    walker = HtmlWalker(SourceBuilder(raw))
    # Indented verse is not code, and escapes and entities stay separate tokens so that each can be located.
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable(["code", "text_join"])
    position, reason = 0, None
    for token in parser.parse(masked.text):
        start, end = (line_offsets[line] for line in token.map or (0, 0))
        if token.type == "inline":
            position = _walk_inline(walker, masked.text, max(position, start), token.children or [], reason)
        elif token.type == "html_block":
            walker.walk_fragment(start, masked.text[start:end])
        elif token.type == "fence" and token.map:
            walker.add_text(line_offsets[token.map[0] + 1], token.content)
        walker.builder.add_separator(Separator.PARAGRAPH)
        reason = Reason.HEADING if token.type in ("heading_open", "th_open") else None
    source = walker.build_source()
    source.excluded += masked.excluded
    return source


def _walk_inline(walker: HtmlWalker, text: str, position: int, tokens: Sequence[Token], reason: Reason | None) -> int:
    """Report inline `tokens`, each of which is the next occurrence of its source in `text`. Return the end offset."""
    block_reason, bold_start = reason, 0
    for token in tokens:
        source = token.content if token.type in ("text", "html_inline", "code_inline", "image") else token.markup
        offset = text.find(source, position, position + len(source) + 1000)
        if token.type in ("softbreak", "hardbreak"):
            walker.builder.add_separator(Separator.LINE)
        elif token.type == "link_close" and (target := _LINK_TARGET.match(text, position)):
            position = target.end()
        elif offset < 0 and token.type in ("text", "code_inline"):  # the parser has changed it, as in a table cell
            walker.add_text(position, token.content, reason)
            position += len(source)
        elif offset >= 0:
            position = offset + len(source)
            if token.type == "html_inline":
                walker.walk_fragment(offset, source)
            elif token.type == "image" and (target := _LINK_TARGET.match(text, position)):
                position = target.end()
            elif token.type in ("text", "text_special", "code_inline"):
                walker.add_text(offset, token.content, reason)
            elif token.type in ("s_open", "s_close"):
                reason = Reason.APPARATUS if token.type == "s_open" else block_reason
            elif token.type == "strong_open":
                bold_start = offset
            elif token.type == "strong_close":
                walker.builder.mark_layer(bold_start, "bold")
    return position
