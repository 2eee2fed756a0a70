"""Exclude what an editor puts between the lines: footnotes, variants, notes and analyses."""

import html
import re
import unicodedata
from collections import Counter, defaultdict

import regex

from vikara.text.document import FILLER
from vikara.text.exclusions import Reason
from vikara.text.masked_source import DANDAS, MaskedText, Span, mask_text

MAX_FOOTNOTE_DISTANCE = 20_000  # characters from a call to a footnote that starts with a bare number
MIN_CALLED_SHARE = 0.3
MIN_WRAPPED_LENGTH = 60

_ANALYSIS = "pada(?:pāṭha|ccheda)ḥ?|anvayaḥ?|पदपाठः?|पदच्छेदः?|अन्वयः?"
_LABELLED_LINES = {
    reason: re.compile(rf"\n[ \t]*+(?i:{labels}) *[:–—].*")
    for reason, labels in (
        (Reason.ANALYSIS, _ANALYSIS),
        (Reason.NOTE, "notes?|comm?ent"),
        (Reason.APPARATUS, r"var\.?|variants?|pāṭhāntaram|पाठान्तरम्"),
        (Reason.TRANSLATION, "chāyā|छाया|translation"),
    )
}
_VARIANT_LINE = re.compile(
    r"(?m)\n[ \t]*+(?:v\. ?l\..*|(?:Ed|Ms|MS|Hs)s?\.?:.*"
    r"|[(\[]?\d{1,4}[.)\]]? .{0,300}(?:pāṭhaḥ|pāṭhāntaram|पाठः|पाठान्तरम्)[ .|।]*$"
    r"|[^\[\]\n]{1,80}\](?=.{0,200}\b(?:[A-ZŚṢṚĀ]{1,4}\d?|om|em|conj)\b)[^\[\]\n]*$)"  # lemma] variant Ms
)
_FOOTNOTE_NUMBER = re.compile(r"\(\(\d{1,4}\)\)|\(\*?\d{1,4}\)|\[[*^]?\d{1,4}\]|\{\d{1,4}\}|[⁰¹²³⁴-⁹]{1,4}|\d{1,4}+")
_LINE_START = regex.compile(r"(?r)(?:^|\n)[ \t]*")
_has_numbered_line = re.compile(r"\n[ \t]*+[(\[{]*+[*^]?[\d¹²³⁴-⁹]").search
_CALL_CONTEXT = regex.compile(r"(?r)[\p{L}\p{M}][.,;'\"]?")
_BARE_CALL_CONTEXT = regex.compile(r"(?r)[\p{Ll}\p{Lo}\p{M}]{4}")
_BARE_CALL_END = re.compile(r"(?![.,:/-]?\w)")
_NOTE_NUMBER_END = re.compile(r"[.):]?\s")
_TAGS = "b|i|u|em|strong|span|font|br|p|div|sup|sub|hr"
_WEB_RESIDUE = re.compile(
    rf"https?://\S+|www\.\S+|(?:</(?i:{_TAGS})>|<(?i:{_TAGS})(?: [^<>\n]{{0,200}}=[^<>\n]{{0,200}}| ?/)?>)"
    rf"|&{FILLER}*[a-z]{{2,5}};|\x1b\[[\d;]*m"
)
_CHARACTER_REFERENCE = re.compile(rf"&{FILLER}*(#(?:\d{{2,6}}|x[0-9a-fA-F]{{2,5}});)")  # one that was escaped twice


def mask_web_residue(block: MaskedText) -> None:
    """Mask the URLs, tags, entities and terminal codes that come with pasted text."""
    if any(sign in block.text for sign in ("://", "www.", "<", "&", "\x1b")):
        references = _CHARACTER_REFERENCE.finditer(block.text)
        block.apply_edits((m.start(), html.unescape(f"&{m[1]}").ljust(len(m[0]), FILLER)) for m in references)
        has_tags = "</" in block.text
        matches = _WEB_RESIDUE.finditer(block.text)
        # Without any closing tag, <i> and <u> are supplied letters.
        block.apply_edits((m.start(), mask_text(m[0])) for m in matches if has_tags or len(m[0]) > 3)


def exclude_labelled_lines(block: MaskedText) -> None:
    """Exclude the lines of `block` whose label or form shows them to be notes, variants or analyses."""
    if any(sign in block.text for sign in ":–—"):
        for reason, pattern in _LABELLED_LINES.items():
            block.exclude_lines(pattern, reason)
    if any(sign in block.text for sign in ("v.", ":", "]", "pāṭh", "पाठ")):
        block.exclude_lines(_VARIANT_LINE, Reason.APPARATUS)


class FootnoteExtractor:
    """Finds footnotes in successive blocks of one file: lines that start with a number which a word has called."""

    def __init__(self) -> None:
        self.calls: dict[int, tuple[int, str]] = {}  # by number: the call's offset in the file, and its bracket

    def exclude_footnotes(self, block: MaskedText, block_offset: int) -> None:
        """Exclude the footnotes of `block`. Where most numbered lines of one style are not called, none is a note."""
        if not _has_numbered_line(block.text):
            return
        line_counts: Counter[str] = Counter()
        notes: defaultdict[str, list[Span]] = defaultdict(list)
        text, position, previous_number = block.text, 0, 0
        for match in _FOOTNOTE_NUMBER.finditer(text):
            start, style = match.start(), "" if match[0].isdigit() else match[0][0]
            if start < position:
                continue
            if not _LINE_START.match(text, 0, start):
                if _is_call(text, match):
                    self.calls[_parse_number(match[0])] = (block_offset + start, style)
            elif _NOTE_NUMBER_END.match(text, match.end()):
                line_counts[style] += 1
                number = _parse_number(match[0])
                offset, call_style = self.calls.pop(number, (-MAX_FOOTNOTE_DISTANCE, ""))
                is_called = block_offset + start - offset < MAX_FOOTNOTE_DISTANCE or (style and style == call_style)
                is_next = position and number == previous_number + 1 and start - position < 4
                if is_called or (is_next and not _ends_verse(text, start)):
                    position, previous_number = _find_note_end(text, start), number
                    notes[style].append((start, position))
        for style, spans in notes.items():
            if len(spans) >= MIN_CALLED_SHARE * line_counts[style]:
                block.exclude_spans(spans, Reason.APPARATUS)


def _parse_number(marker: str) -> int:
    return int("".join(str(unicodedata.digit(sign)) for sign in marker if sign.isdigit()))


def _is_call(text: str, match: re.Match[str]) -> bool:
    """Return whether the number `match` is attached to a word, and is no pluti, kampa or part of a reference."""
    start, end = match.span()
    if match[0].isdecimal():
        return int(match[0]) != 3 and bool(_BARE_CALL_CONTEXT.match(text, 0, start) and _BARE_CALL_END.match(text, end))
    return bool(_CALL_CONTEXT.match(text, 0, start))


def _get_line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end


def _ends_verse(text: str, position: int) -> bool:
    return text[position : _get_line_end(text, position)].rstrip().endswith(tuple(DANDAS))


def _find_note_end(text: str, start: int) -> int:
    """Return the end of the note at `start`. It continues after a long line that does not end a sentence."""
    end = _get_line_end(text, start)
    while end - start >= MIN_WRAPPED_LENGTH and text[start:end].rstrip()[-1].isalpha():
        following = text[end + 1 : _get_line_end(text, end + 1)].strip()
        if not following or _FOOTNOTE_NUMBER.match(following) or following.endswith(tuple(DANDAS)):
            break
        start, end = end + 1, _get_line_end(text, end + 1)
    return end
