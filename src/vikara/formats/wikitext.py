"""MediaWiki markup, as Wikisource exports it."""

import re

import mwparserfromhell
from mwparserfromhell import nodes
from mwparserfromhell.wikicode import Wikicode

from vikara.formats.source_builder import Separator, SourceBuilder
from vikara.text.exclusions import Reason
from vikara.text.masked_source import MaskedSource

_EXCLUDED_TAGS = {
    **dict.fromkeys(("ref", "references", "sup", "gallery"), Reason.NOTE),
    **dict.fromkeys(("noinclude", "math"), Reason.METADATA),
    **dict.fromkeys(("s", "del"), Reason.APPARATUS),
    "th": Reason.HEADING,
}
_INLINE_TAGS = {"b", "i", "u", "span", "big", "small", "font", "nowiki", "ref", "sup", "s", "del"}
# Templates that only lay out their last unnamed parameter. Any other template is metadata.
_is_layout_template = re.compile(
    r"(?i)(?:block )?(?:cent(?:er|re)|right|left)|c|p?poem|bold|larger?|smaller|lang"
).fullmatch
_BEHAVIOUR_SWITCH = re.compile("__[A-Z]+__")


def read_wikitext(raw: str) -> MaskedSource:
    builder = SourceBuilder(raw)
    _walk_nodes(builder, mwparserfromhell.parse(raw), 0)
    source = builder.build_source()
    source.exclude_matches(_BEHAVIOUR_SWITCH, Reason.METADATA)
    return source


def _walk_nodes(builder: SourceBuilder, code: Wikicode, offset: int) -> None:
    """Report the nodes of `code`, which starts at `offset`. A node's string is exactly its source."""
    for node in code.nodes:
        source = str(node)
        content = _get_content(node)
        is_block = isinstance(node, nodes.Tag) and str(node.tag).lower() not in _INLINE_TAGS
        if is_block:
            builder.add_separator(Separator.LINE)
        if isinstance(node, nodes.Text):
            builder.keep_text(offset, source)
        elif isinstance(node, nodes.HTMLEntity):
            builder.keep_text(offset, node.normalize())
        elif isinstance(content, Reason):
            builder.add_text(offset, source, content)
        elif content:
            _walk_nodes(builder, content, offset + source.rfind(str(content), 0, _get_content_end(node, source)))
            if isinstance(node, nodes.Tag) and node.tag == "b":
                builder.mark_layer(offset, "bold")
        if is_block:
            builder.add_separator(Separator.LINE)
        offset += len(source)


def _get_content(node: nodes.Node) -> Wikicode | Reason | None:
    """Return the part of `node` that is text, or the reason for which all of it is excluded."""
    match node:
        case nodes.Heading():
            return Reason.HEADING
        case nodes.Tag():
            return _EXCLUDED_TAGS.get(str(node.tag).lower()) or node.contents
        case nodes.Wikilink():
            is_namespaced = ":" in node.title and not (node.text and node.title.startswith((":", "w:", "s:")))
            return Reason.METADATA if is_namespaced else node.text or node.title
        case nodes.ExternalLink():
            return node.title
        case nodes.Template():
            values = [parameter.value for parameter in node.params if not parameter.showkey]
            return values[-1] if values and _is_layout_template(str(node.name).strip()) else Reason.METADATA
        case nodes.Comment():
            return Reason.NOTE
    return None


def _get_content_end(node: nodes.Node, source: str) -> int:
    has_closing_tag = isinstance(node, nodes.Tag) and not node.wiki_markup and "</" in source
    return source.rfind("</") if has_closing_tag else len(source)
