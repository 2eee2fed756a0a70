"""TEI, as its Guidelines define it and as GRETIL and others publish it."""

import re
from typing import NamedTuple

from vikara.formats.source_builder import Separator, SourceBuilder, get_named_layer
from vikara.formats.xml_tree import Element, TextNode, parse_xml
from vikara.text.exclusions import Reason
from vikara.text.masked_source import MaskedSource

_EXCLUDED = {
    **dict.fromkeys(("teiHeader", "front", "back", "facsimile", "standOff", "castList"), Reason.METADATA),
    **dict.fromkeys(("head", "fw", "label", "argument"), Reason.HEADING),
    **dict.fromkeys(("trailer", "colophon", "closer"), Reason.COLOPHON),
    **dict.fromkeys(("note", "ref", "bibl", "figure", "desc", "stage", "metamark", "interp"), Reason.NOTE),
    **dict.fromkeys(("del", "surplus", "listApp", "witDetail", "wit"), Reason.APPARATUS),
    "speaker": Reason.SPEAKER,
}
# Any other element is phrase-level, and may stand inside a word.
_SEPARATORS = {
    **dict.fromkeys(
        ("p", "lg", "div", "ab", "sp", "head", "list", "table", "body", "text", "trailer"), Separator.PARAGRAPH
    ),
    **dict.fromkeys((f"div{level}" for level in range(1, 8)), Separator.PARAGRAPH),
    **dict.fromkeys(("l", "line", "item", "row", "u", "speaker", "stage", "zone", "surface"), Separator.LINE),
    **dict.fromkeys(("w", "s", "pc", "cell", "gap", "space", "caesura", "label", "num", "cit"), Separator.SPACE),
}
_MILESTONES = ("lb", "pb", "cb", "milestone")
_PREFERRED_CHOICES = ("corr", "reg", "expan", "ex")
_TYPE_REASONS = {
    Reason.ANALYSIS: re.compile("(?i)analy|pada-?(p[aā][tṭ]h|cched)").search,
    Reason.TRANSLATION: re.compile("(?i)transl|ch[aā]y[aā]").search,
    Reason.APPARATUS: re.compile("(?i)apparatus").search,
    Reason.COLOPHON: re.compile("(?i)colophon").search,
    Reason.METADATA: re.compile("(?i)bibliography").search,
}
_is_sanskrit_tag = re.compile("(?i)(?:san?|vsn|cls)(?:-.*)?").fullmatch


class _Context(NamedTuple):
    label: str = ""
    reason: Reason | None = None
    is_sanskrit: bool = True


def read_tei(raw: str, name: str) -> MaskedSource:
    root = parse_xml(raw, name)
    walker = _TeiWalker(
        raw, has_text="sourceDoc" in raw and any(e.get_text().strip() for e in root.iter_elements("text"))
    )
    walker.walk_element(root, _Context())
    source = walker.builder.build_source()
    title = next(
        (title for statement in root.iter_elements("titleStmt") for title in statement.iter_elements("title")), None
    )
    source.title = " ".join(title.get_text().split()) if title else ""
    return source


class _TeiWalker:
    def __init__(self, raw: str, has_text: bool) -> None:
        self.builder = SourceBuilder(raw)
        self.excluded = _EXCLUDED | ({"sourceDoc": Reason.METADATA} if has_text else {})
        # A file that marks no break="no", and has spaces beside some line breaks, shows every word boundary by a space.
        self.spaces_are_explicit = not re.search("break=.no", raw) and bool(re.search(r"\s<lb\b|<lb\b[^<>]*>\s", raw))

    def walk_element(self, element: Element, parent: _Context) -> None:
        builder, context = self.builder, self._get_context(element, parent)
        separator = _SEPARATORS.get(element.tag, Separator.NONE) if parent.reason is None else Separator.NONE
        if element.tag in _MILESTONES and parent.reason is None:
            self._add_milestone(element)
        builder.add_separator(separator)
        start, reason = builder.position, context.reason or (None if context.is_sanskrit else Reason.OTHER_LANGUAGE)
        chosen = _choose_alternative(element)
        for child in element.children:
            if isinstance(child, TextNode):
                if child.text.strip() and reason is None:
                    builder.set_reference(child.offset, context.label)
                if child.text.strip() or element.tag not in ("choice", "app", "subst", "rdgGrp"):
                    builder.add_text(child.offset, child.text, reason)
            elif chosen is None or child is chosen:
                self.walk_element(child, context)
            else:
                self.walk_element(child, context._replace(reason=context.reason or Reason.APPARATUS))
        builder.add_separator(separator)
        if element.attributes:
            builder.mark_layer(start, get_named_layer(element.attributes.get("type", "")))
            builder.mark_layer(start, "bold" if "bold" in element.attributes.get("rend", "") else None)

    def _get_context(self, element: Element, parent: _Context) -> _Context:
        tag, attributes = element.tag, element.attributes
        if parent.reason or not attributes:
            return parent if parent.reason or tag not in self.excluded else parent._replace(reason=self.excluded[tag])
        kind = attributes.get("type", "")
        reason = next(
            (reason for reason, is_kind in _TYPE_REASONS.items() if kind and is_kind(kind)), self.excluded.get(tag)
        )
        if tag == "app" and "from" in attributes:
            reason = Reason.APPARATUS  # its lemma also stands in the text that it points to
        elif tag == "note" and get_named_layer(kind):
            reason = None
        language = attributes.get("xml:lang") if tag not in ("TEI", "teiCorpus", "text", "body") else None
        is_sanskrit = bool(_is_sanskrit_tag(language)) if language else parent.is_sanskrit
        return _Context(_get_label(tag, parent.label, attributes), reason, is_sanskrit)

    def _add_milestone(self, element: Element) -> None:
        breaks = element.attributes.get("break")
        is_of_witness = "edRef" in element.attributes or "ed" in element.attributes
        if breaks == "no":
            self.builder.join_pieces()
        elif breaks == "yes" or (element.tag == "lb" and not is_of_witness and not self.spaces_are_explicit):
            self.builder.add_separator(Separator.LINE)


def _choose_alternative(element: Element) -> Element | None:
    """Return the child that is the text, if the children of `element` are alternatives."""
    if element.tag not in ("choice", "app", "rdgGrp"):
        return None
    children = [child for child in element.children if isinstance(child, Element)]
    if element.tag == "choice":
        preferred = [child for child in children if child.tag in _PREFERRED_CHOICES]
    else:
        preferred = [
            child
            for child in children
            if child.tag == "lem" or (any(child.iter_elements("lem")) and child.tag == "rdgGrp")
        ]
        preferred += [child for child in children if child.tag in ("rdg", "rdgGrp")]
    return next(iter(preferred + children), None)


def _get_label(tag: str, parent: str, attributes: dict[str, str]) -> str:
    identifier, number = attributes.get("xml:id", ""), attributes.get("n", "")
    if (tag not in _SEPARATORS and tag != "seg") or tag in ("text", "w"):
        return parent
    if any(map(str.isdigit, identifier)):
        return identifier
    if number and parent and not number.startswith(f"{parent}."):
        return f"{parent}{'.' if number[0].isdigit() else ''}{number}"
    return number or parent
