"""Text in which excluded spans are masked character for character, so that offsets stay valid."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

import regex

from vikara.text.document import FILLER, References
from vikara.text.exclusions import ExcludedSpan, Reason

type Span = tuple[int, int]

DANDAS = "|/।॥"
PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n")
_WORD = regex.compile(r"\p{L}\S*")


@dataclass
class MaskedText:
    text: str
    excluded: list[ExcludedSpan] = field(default_factory=list)

    def apply_edits(self, edits: Iterable[tuple[int, str]]) -> None:
        """Overwrite `text` with each (offset, replacement) of `edits`, in order of offset. Overlaps are skipped."""
        pieces, position = [], 0
        for offset, replacement in sorted(edits):
            if offset >= position:
                pieces += [self.text[position:offset], replacement]
                position = offset + len(replacement)
        if pieces:
            self.text = "".join([*pieces, self.text[position:]])

    def exclude_spans(self, spans: Iterable[Span], reason: Reason, filler: str = " ") -> None:
        """Mask `spans` with `filler` and record them under `reason`."""
        contents = [(start, self.text[start:end]) for start, end in spans]
        self.excluded += [
            ExcludedSpan(start, start + len(content), reason, count_words(content)) for start, content in contents
        ]
        self.apply_edits((start, mask_text(content, filler)) for start, content in contents)

    def exclude_matches(self, pattern: re.Pattern[str] | regex.Pattern[str], reason: Reason) -> None:
        self.exclude_spans((match.span() for match in pattern.finditer(self.text)), reason)

    def exclude_lines(self, pattern: re.Pattern[str], reason: Reason) -> None:
        """Exclude the matches of `pattern`, which starts with a line feed because that is found faster than ^."""
        self.exclude_spans(((match.start(), match.end() - 1) for match in pattern.finditer("\n" + self.text)), reason)


@dataclass
class MaskedSource(MaskedText):
    """A whole file after its format is parsed. `text` has the length of `raw`, and line breaks where its blocks end."""

    raw: str = ""
    references: References = field(default_factory=References)  # from markup or columns
    title: str = ""
    root_spans: list[Span] = field(default_factory=list)  # marked as root text
    commentary_spans: list[Span] = field(default_factory=list)
    bold_spans: list[Span] = field(default_factory=list)


def mask_text(text: str, filler: str = " ") -> str:
    """Return `filler` for each character of `text`. Line breaks are kept, unless the filler is FILLER."""
    if filler == FILLER or "\n" not in text:
        return filler * len(text)
    return "\n".join([filler * len(line) for line in text.split("\n")])


def count_words(text: str) -> int:
    """Return the number of space-separated strings in `text` that contain a letter."""
    return len(_WORD.findall(text))
