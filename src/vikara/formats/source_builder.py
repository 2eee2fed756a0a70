"""Build a MaskedSource from the pieces of text that a markup parser reports."""

import io
import re
from enum import IntEnum

from vikara.text.document import FILLER, References
from vikara.text.exclusions import ExcludedSpan, Reason
from vikara.text.masked_source import MaskedSource, count_words

_LAYER_NAMES = {
    "root": re.compile(r"(?i)m[uū]la[mṃ]?|root|base-?text|मूल(?:म्|ं)?").fullmatch,
    "commentary": re.compile(
        r"(?i)comm(?:entary)?|\S*(?:bh[aā][sṣ]ya[mṃ]?|[tṭ][iī]k[aā]|v[rṛ]ttiḥ?|vyākhyā|भाष्य(?:म्|ं)?|टीका|वृत्तिः|व्याख्या)"
    ).fullmatch,
}


class Separator(IntEnum):
    NONE = 0  # markup inside a word
    SPACE = 1
    LINE = 2
    PARAGRAPH = 3


def get_named_layer(label: str) -> str | None:
    """Return "root" or "commentary" if `label` is a name for that layer, such as mūla or ṭīkā."""
    return next((layer for layer, is_name in _LAYER_NAMES.items() if is_name(label.strip())), None)


class SourceBuilder:
    """Receives the pieces of `raw` in order. Whatever lies between two kept pieces is markup, and is masked."""

    def __init__(self, raw: str) -> None:
        self.source = MaskedSource("", raw=raw)
        self.position = 0  # the end of the last kept piece
        self._output = io.StringIO()
        self._separator, self._joins = Separator.SPACE, False
        self._trailing_space = ""
        self._offsets: list[int] = []
        self._labels: list[str] = []

    def keep_text(self, offset: int, text: str) -> None:
        """Keep `text` at `offset`. It may be shorter than what it replaces, as a decoded entity is."""
        if self._separator >= Separator.LINE or self._joins:
            offset += len(text) - len(text := text.lstrip())
        if stripped := text.rstrip():
            gap = offset - self.position
            if self._joins or not (self._separator or self._trailing_space):
                self._output.write(FILLER * gap)
            else:
                line_breaks = "\n" * max(self._separator - 1, self._trailing_space.count("\n"))
                self._output.write(line_breaks[:gap].ljust(gap))
            self._output.write(stripped)
            self.position = offset + len(stripped)
            self._separator, self._joins, self._trailing_space = Separator.NONE, False, ""
        self._trailing_space = (self._trailing_space + text[len(stripped) :].replace(" ", "\t", 1).replace(" ", ""))[
            -8:
        ]

    def add_text(self, offset: int, text: str, reason: Reason | None) -> None:
        """Keep `text` at `offset`, or exclude it if there is a `reason`."""
        if reason is None:
            self.keep_text(offset, text)
        elif text.strip():
            self.source.excluded.append(ExcludedSpan(offset, offset + len(text), reason, count_words(text)))

    def add_separator(self, separator: Separator) -> None:
        """Put at least `separator` before the next kept piece."""
        self._separator = max(self._separator, separator)

    def break_line(self) -> None:
        """Put a line break before the next kept piece; two in a row make a paragraph break."""
        self._trailing_space = self._trailing_space.replace("\n", " ")
        self.add_separator(Separator.PARAGRAPH if self._separator >= Separator.LINE else Separator.LINE)

    def join_pieces(self) -> None:
        """Continue the last kept word with the next kept piece, whatever space lies between them."""
        self._joins = True

    def set_reference(self, offset: int, label: str) -> None:
        """Cite the text from `offset` onwards as `label`."""
        if label != (self._labels[-1] if self._labels else ""):
            self._offsets.append(offset)
            self._labels.append(label)

    def mark_layer(self, start: int, layer: str | None) -> None:
        """Record the text kept since `start` as "root", "commentary" or "bold"."""
        source = self.source
        spans = {"root": source.root_spans, "commentary": source.commentary_spans, "bold": source.bold_spans}
        if layer and self.position > start:
            spans[layer].append((start, self.position))

    def build_source(self) -> MaskedSource:
        self.source.text = self._output.getvalue().ljust(len(self.source.raw))
        self.source.references = References(self._offsets, self._labels)
        return self.source
