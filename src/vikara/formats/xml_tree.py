"""A minimal XML tree that keeps the source offset of each piece of text, which only expat reports."""

from collections.abc import Iterator
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from vikara.core.errors import VikaraError

MAX_DEPTH = 200
MAX_CHARACTERS = 100_000_000


class TextNode(NamedTuple):
    offset: int
    text: str


class Element(NamedTuple):
    tag: str  # without its prefix
    attributes: dict[str, str]
    children: list[Element | TextNode]

    def iter_elements(self, tag: str) -> Iterator[Element]:
        """Yield the outermost descendants named `tag`, in document order."""
        for child in self.children:
            if isinstance(child, Element):
                yield from [child] if child.tag == tag else child.iter_elements(tag)

    def get_text(self) -> str:
        return "".join(child.get_text() if isinstance(child, Element) else child.text for child in self.children)


def parse_xml(raw: str, name: str) -> Element:
    """Return an unnamed element that contains the root of `raw`. Entities other than XML's own are refused."""
    if len(raw) > MAX_CHARACTERS:
        raise VikaraError(f"{name}: XML is limited to {MAX_CHARACTERS:,} characters; split it into smaller files")
    parser, stack = expat.ParserCreate(), [Element("", {}, [])]
    line, line_offset = 1, 0

    def open_element(qualified_name: str, attributes: dict[str, str]) -> None:
        if len(stack) > MAX_DEPTH:
            raise VikaraError(f"{name}: XML is nested deeper than the limit of {MAX_DEPTH}; flatten it")
        stack.append(Element(qualified_name.rpartition(":")[2], attributes, []))
        stack[-2].children.append(stack[-1])

    def add_text(text: str) -> None:
        nonlocal line, line_offset
        while line < parser.CurrentLineNumber:
            line, line_offset = line + 1, raw.index("\n", line_offset) + 1
        offset = line_offset + parser.CurrentColumnNumber
        stack[-1].children.append(TextNode(offset, text if raw.startswith(text, offset) else text.replace("\n", " ")))

    def refuse_entity(entity: str, *_: object) -> NoReturn:
        raise VikaraError(f"{name}: XML entities such as &{entity}; are not expanded; replace them with their text")

    parser.StartElementHandler, parser.EndElementHandler = open_element, lambda _: stack.pop()
    parser.CharacterDataHandler = add_text
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entity
    try:
        parser.Parse(raw, True)
    except expat.ExpatError as error:
        raise VikaraError(f"{name}: not well-formed XML ({error}); correct it, or save it as plain text") from error
    return stack[0]
