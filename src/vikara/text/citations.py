"""Find references in running text, before their passage (1.1.1a agnim …) or after it (… ॥ Xy_1.1 ॥).

A siglum is the abbreviated title before a reference's numbers. It is recognized by its shape, or because it recurs
before numbers and hardly occurs elsewhere in the file.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import regex

from vikara.text.document import FILLER
from vikara.text.exclusions import Reason
from vikara.text.masked_source import DANDAS, MaskedText

MIN_RECURRENCES, MIN_SHARE_BEFORE_NUMBERS = 3, 0.7

_PADA = r"(?:a?b?c?d?e?f?g?h?[i-zA-Z]?(?:-[b-h])?(?![^\W\d]))?"
_NUMBER = rf"\d++(?:(?:[a-f]{{0,2}}[.,:;/_-]|[rvRVab])\d++){{0,9}}+{_PADA}\*?"
_NUMBERS = re.compile(rf"{_NUMBER}(?: {_NUMBER}){{0,7}}+(?:(?<=\d)[ \t](?:[a-f]|ab|cd|ef)(?=[ \t:]))?")
_DIGITS = re.compile("[0-9\u0966-\u0df9\uff10-\uff19\U00011000-\U00011fff](?<=\\d)")  # ranges are found faster than \d
_L = r"\p{L}\p{M}"
# These patterns match backwards, from the first digit of a reference.
_UNDERSCORE_SIGLUM = regex.compile(
    rf"(?r)(?<![{_L}])(?:(\p{{Lu}}[{_L}\d_-]{{0,24}}(?:\(\w{{1,9}}\))?)|(\p{{L}}[{_L}\d_]{{0,24}}))\.?_[{_L}.,]{{0,12}}"
)
_PRECEDING_WORD = regex.compile(
    rf"(?r)(?<![{_L}'’-])(\p{{L}}[{_L}-]{{0,11}})([.॰,]?(?:{FILLER}*+[ :§]){{0,9}}{FILLER}*+)"
)
_LABEL = regex.compile(r"\b\p{Lu}[\p{Ll}\p{M}]{1,20}(?=:\s| {1,9}[-–—] )")
_CLAUSE_START = regex.compile(rf"(?r)(?:^|[\n{DANDAS}(\[<{{:;)=~])[ \t*]*")
_LINE_START = regex.compile(r"(?r)(?:^|\n)[ \t(\[<{*]*")
_CLOSING = re.compile(rf"[ \t)\]}}*]*+(?:[{DANDAS}]|\.\.|\n|$)")
_SECOND_REFERENCE_GAP = re.compile(r" ?[(\[]? ?=? ?")
_BRACKETED_REFERENCE = regex.compile(
    rf"\s*=? ?(?:\p{{L}}[{_L}-]{{0,11}}_[{_L}.,]{{0,12}}|(?:\p{{Lu}}[{_L}]{{0,7}}\.? ?){{1,3}}+"
    rf"|[{_L}]{{1,4}}[.॰] ?)?{_NUMBERS.pattern}\.?\s*"
)
_is_letter = regex.compile(f"[{_L}]").fullmatch
_has_siglum_shape = regex.compile(
    rf"\p{{Lu}}[{_L}]{{0,6}}(?:\p{{Ll}}\p{{M}}*\p{{Lu}}|(?<=\p{{Lu}})\p{{Lu}}\p{{Ll}})[{_L}]{{0,6}}(?:-[{_L}]{{1,9}})?"
    r"|[B-DF-HJ-NP-TV-XZŚṢṚ]{1,5}|[IVXL]{1,7}"
).fullmatch
_is_lowercase_siglum = re.compile("[b-df-hj-np-tv-zśṣ]{1,3}|[ivx]{1,5}|fol|vol|no").fullmatch


class Citation(NamedTuple):
    """A reference where it stands in the text."""

    start: int
    end: int
    label: str
    siglum: str
    closes: bool  # it follows its passage
    bracketed: bool

    @property
    def is_bare(self) -> bool:
        return self.label.isdigit()


def is_single_reference(content: str) -> bool:
    """Return whether `content`, which stands in brackets, is one reference and not just a number."""
    return len(content) < 60 and not content.strip().isdigit() and bool(_BRACKETED_REFERENCE.fullmatch(content))


class CitationExtractor:
    """Masks the references in successive blocks of one file, and accumulates the sigla that recur in them."""

    def __init__(self, capitals_are_letters: bool) -> None:
        self.capitals_are_letters = capitals_are_letters  # as in Harvard-Kyoto
        self.sigla: set[str] = set()

    def is_siglum(self, word: str) -> bool:
        return word in self.sigla or (not self.capitals_are_letters and bool(_has_siglum_shape(word)))

    def extract_citations(self, block: MaskedText) -> list[Citation]:
        """Mask the references in `block`, and return those that may name a passage of this text."""
        numbers = list(_find_numbers(block.text))
        self._infer_sigla(block.text, numbers)
        citations: list[Citation] = []
        spans, position = [], 0
        for match in numbers:
            start, siglum = self._find_siglum(block.text, match, position)
            if not siglum and _is_letter(block.text[start - 1 : start]):
                continue  # pluti, kampa or a footnote call
            margin = block.text[start - 1 : start] + block.text[match.end() : match.end() + 1] in ("()", "[]")
            spans.append((start - margin, match.end() + margin))
            if citations and citations[-1].end == position and _continues_citation(block.text, position, start, siglum):
                label = f"{citations[-1].label} = {block.text[start : match.end()]}"
                closes = citations[-1].closes or _get_placement(block.text, citations[-1].start, match.end()) == "end"
                citations[-1] = citations[-1]._replace(end=match.end(), label=label[:200], closes=closes)
            elif citation := _build_citation(block.text, start, match.end(), siglum):
                citations.append(citation)
            position = match.end()
        block.exclude_spans(spans, Reason.REFERENCE)
        return citations

    def _infer_sigla(self, text: str, numbers: list[re.Match[str]]) -> None:
        counts: Counter[str] = Counter()
        for match in numbers:
            for preceding in _iter_preceding_words(text, match.start(), 0):
                word, separator = preceding.groups()
                is_short = separator and len(word) <= 3 and _CLAUSE_START.match(text, 0, preceding.start())
                if not (word[0].isupper() or is_short or (separator[:1] in (".", "॰") and len(word) <= 6)):
                    break
                counts[word] += 1
        if any(sign in text for sign in (":", " - ", " – ", " — ")):  # after the name of a witness or a speaker
            counts.update(_LABEL.findall(text))
        candidates = [word for word, count in counts.most_common(100) if count >= MIN_RECURRENCES]
        if candidates:
            totals = Counter(regex.findall(rf"(?<![{_L}])\L<words>(?![{_L}])", text, words=candidates))
            self.sigla |= {word for word in candidates if counts[word] >= MIN_SHARE_BEFORE_NUMBERS * totals[word]}

    def _find_siglum(self, text: str, numbers: re.Match[str], lower_bound: int) -> tuple[int, str]:
        """Return the start of the reference whose `numbers` are given, and its siglum or ""."""
        start, siglum = numbers.start(), ""
        if match := _UNDERSCORE_SIGLUM.match(text, max(lower_bound, start - 60), start):
            start, siglum = match.start(), match[1] or match[2]
        for preceding in _iter_preceding_words(text, start, lower_bound):
            word = preceding[1]
            if not (self.is_siglum(word) or (not siglum and _is_lowercase_siglum(word) and word not in ("hy", "tv"))):
                is_abbreviation = (word[0].isupper() and len(word) <= 8) or preceding[2].startswith((".", "॰"))
                opening = _CLAUSE_START.match(text, 0, preceding.start())
                if not (is_abbreviation and opening and (not numbers[0].isalnum() or "(" in opening[0])):
                    break
            start, siglum = preceding.start(), siglum if match else word
        return start, siglum


def _find_numbers(text: str) -> Iterator[re.Match[str]]:
    position = 0
    while (digits := _DIGITS.search(text, position)) and (numbers := _NUMBERS.match(text, digits.start())):
        yield numbers
        position = numbers.end()


def _iter_preceding_words(text: str, position: int, lower_bound: int) -> Iterator[regex.Match[str]]:
    for _ in range(4):
        match = _PRECEDING_WORD.match(text, 0, position)
        if not match or match.start() < lower_bound:
            return
        yield match
        position = match.start()


def _continues_citation(text: str, previous_end: int, start: int, siglum: str) -> bool:
    gap = _SECOND_REFERENCE_GAP.fullmatch(text, previous_end, start)
    return gap is not None and ("=" in gap[0] or bool(siglum and gap[0].strip()))


def _get_placement(text: str, start: int, end: int) -> str:
    return "start" if _LINE_START.match(text, 0, start) else "end" if _CLOSING.match(text, end) else "inside"


def _build_citation(text: str, start: int, end: int, siglum: str) -> Citation | None:
    label = text[start:end].removeprefix("START ").replace("\t", "").replace(FILLER, "")
    placement = _get_placement(text, start, end)
    if placement == "start" and text[end : end + 3].lstrip().startswith(tuple(DANDAS)) and siglum:
        placement = "end"  # a closing reference that was wrapped onto a line of its own
    if (placement == "inside" and label.isalnum()) or siglum.lower() in ("p", "pp", "page", "fol", "vol"):
        return None
    return Citation(start, end, label, siglum, placement == "end", text[start - 1 : start] in ("(", "["))
