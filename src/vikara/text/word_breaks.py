"""Join words that a line or page break splits, and tell avagrahas from quotation marks."""

import re

import regex

from vikara.text.document import FILLER
from vikara.text.masked_source import MaskedText

MAX_BREAK_LENGTH = 500  # characters of empty lines, masked page numbers and masked footnotes

_HYPHEN_AT_LINE_END = re.compile(
    rf"[-‐\u00ad](?<=[^\s\dḥः/|।॥-].)[ {FILLER}]*+\n[\s{FILLER}]{{0,{MAX_BREAK_LENGTH}}}+(?=[^\W\d])"
)
# After these words a hyphen stands for a colon. Before an empty line, so it does after a longer list of endings.
_INTRODUCER = regex.compile(r"(?r)uvāca|āha|iti|ucyate|(?<!\b[sk][ai])ṃ|उवाच|[आा]ह|[इि]ति|उच्यते")
_PARAGRAPH_INTRODUCER = regex.compile(r"(?r)[ yt]athā|[ ñśc]ca|\w{3}[aāo]t[ie]|[aā]m|[eā]pi|[यत]था|[ ्]च|\w{4}त[िे]|म्")
_CLOSED_QUOTATION = r"[^\n'‘’]{0,200}+(?:['’](?=\w)[^\n'‘’]{0,200}+){0,9}+['’](?!\w)"
_OPENING_QUOTE = re.compile(rf"'(?<![^\s]')(?<![eoāéóे ो] ')(?=\w{_CLOSED_QUOTATION})")
_MISTYPED_AVAGRAHA = re.compile(rf"‘(?:(?<=[eo]‘)|(?<=[eo] ‘)(?!{_CLOSED_QUOTATION}))")  # from a word processor


def join_broken_words(block: MaskedText) -> None:
    """Fill the gap after each hyphen that ends a line in the middle of a word."""
    text = block.text
    block.apply_edits(
        (match.start() + 1, FILLER * (len(match[0]) - 1))
        for match in _HYPHEN_AT_LINE_END.finditer(text)
        if not _INTRODUCER.match(text, 0, match.start())
        and not (match[0].count("\n") > 1 and _PARAGRAPH_INTRODUCER.match(text, 0, match.start()))
    )


def resolve_apostrophes(block: MaskedText) -> None:
    """Mask the apostrophes that open a quotation, and correct opening quotation marks that stand for avagraha."""
    block.text = _MISTYPED_AVAGRAHA.sub("’", _OPENING_QUOTE.sub(" ", block.text))
