"""DOCX, ODT and EPUB, which are ZIP archives of XML. Positions refer to the text extracted from them."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from urllib.parse import unquote

from lxml import etree

from vikara.core.errors import VikaraError
from vikara.formats.files import MAX_BYTES, decode_text
from vikara.formats.html_pages import read_html
from vikara.text.exclusions import Reason
from vikara.text.masked_source import MaskedSource

type Element = etree._Element
type Piece = tuple[str, Reason | None]

_DOCX_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_ODT_CHARACTERS = {"tab": "\t", "line-break": "\n", "s": " "}
_ODT_EXCLUDED = {
    "note": Reason.NOTE,
    "annotation": Reason.NOTE,
    "tracked-changes": Reason.APPARATUS,
    "table-of-content": Reason.METADATA,
}
_is_heading_style = re.compile("(?i)heading|title|subtitle|toc|caption").match


def read_zip_document(data: bytes, name: str) -> MaskedSource:
    """Return the text of the DOCX, ODT or EPUB file whose bytes are `data`."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.namelist()
            if sum(member.file_size for member in archive.infolist() if "ml" in member.filename[-5:]) > MAX_BYTES:
                raise VikaraError(f"{name}: its text is larger than the limit of {MAX_BYTES / 1e6:g} MB; split it")
            if "word/document.xml" in members:
                return _assemble_source(_iter_docx_pieces(archive))
            if "META-INF/container.xml" in members:
                return _read_epub(archive, name)
            if (
                "content.xml" in members
                and (body := _parse_member(archive, "content.xml").find("{*}body/{*}text")) is not None
            ):
                return _assemble_source(_iter_odt_pieces(body, None))
    except (zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, KeyError, RuntimeError, EOFError) as error:
        raise VikaraError(f"{name}: the document is damaged or encrypted ({error}); save it again") from error
    raise VikaraError(f"{name}: a ZIP archive that is not DOCX, ODT or EPUB; extract its texts, or save them as CSV")


def _parse_member(archive: zipfile.ZipFile, member: str) -> Element:
    return etree.fromstring(archive.read(member), etree.XMLParser(resolve_entities=False, remove_comments=True))


def _get_tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _get_attribute(element: Element | None, name: str) -> str:
    items = () if element is None else element.items()
    return next((value for key, value in items if key.rpartition("}")[2] == name), "")


def _assemble_source(pieces: Iterator[Piece]) -> MaskedSource:
    """Return the kept pieces and headings in order, followed by the other excluded pieces, each on a line."""
    body: list[Piece] = []
    notes: list[Piece] = []
    for text, reason in pieces:
        if reason in (None, Reason.HEADING):
            body.append((text, reason))
        else:
            notes.append((f"{text}\n", reason))
    raw = "".join(text for text, _ in body + notes)
    source, offset = MaskedSource(raw, raw=raw), 0
    spans: dict[Reason, list[tuple[int, int]]] = {}
    for text, reason in body + notes:
        if reason:
            spans.setdefault(reason, []).append((offset, offset + len(text.rstrip())))
        offset += len(text)
    for reason in spans:
        source.exclude_spans(spans[reason], reason)
    return source


def _iter_docx_pieces(archive: zipfile.ZipFile) -> Iterator[Piece]:
    members = archive.namelist()
    styles = _parse_member(archive, "word/styles.xml").iter("{*}style") if "word/styles.xml" in members else ()
    style_names = {_get_attribute(style, "styleId"): _get_attribute(style.find("{*}name"), "val") for style in styles}
    document = _parse_member(archive, "word/document.xml")
    etree.strip_elements(document, "{*}Fallback", "{*}moveFrom", "{*}tabs")  # second copies, and tab stops
    for paragraph in document.iter("{*}p"):
        style = _get_attribute(paragraph.find("{*}pPr/{*}pStyle"), "val")
        text = ""
        for element in paragraph.iter("{*}t", "{*}delText", *(f"{{*}}{tag}" for tag in _DOCX_CHARACTERS)):
            if next(element.iterancestors("{*}p")) is not paragraph:
                continue  # in a text box, whose paragraphs follow
            if _get_tag(element) == "delText":
                yield element.text or "", Reason.APPARATUS
            elif _get_attribute(element, "type") != "page":
                text += _DOCX_CHARACTERS.get(_get_tag(element)) or element.text or ""
        yield f"{text}\n", Reason.HEADING if _is_heading_style(style_names.get(style) or style) else None
    for member in ("word/footnotes.xml", "word/endnotes.xml", "word/comments.xml"):
        for paragraph in _parse_member(archive, member).iter("{*}p") if member in members else ():
            yield "".join(paragraph.itertext()), Reason.NOTE


def _iter_odt_pieces(element: Element, reason: Reason | None) -> Iterator[Piece]:
    tag = _get_tag(element)
    if tag in _ODT_EXCLUDED:
        yield " ".join(element.itertext()), _ODT_EXCLUDED[tag]
        return
    if tag == "h" or (tag == "p" and _is_heading_style(_get_attribute(element, "style-name"))):
        reason = Reason.HEADING
    yield _ODT_CHARACTERS.get(tag) or element.text or "", reason
    for child in element:
        yield from _iter_odt_pieces(child, reason)
        yield child.tail or "", reason
    if tag in ("p", "h"):
        yield "\n", None


def _read_epub(archive: zipfile.ZipFile, name: str) -> MaskedSource:
    """Return the XHTML documents of the spine, in reading order."""
    package_path = _get_attribute(_parse_member(archive, "META-INF/container.xml").find(".//{*}rootfile"), "full-path")
    package = _parse_member(archive, package_path)
    paths = {
        item.get("id"): posixpath.normpath(
            posixpath.join(posixpath.dirname(package_path), unquote(item.get("href", "")))
        )
        for item in package.iter("{*}item")
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "").split()
    }
    spine = dict.fromkeys(paths[key] for item in package.iter("{*}itemref") if (key := item.get("idref")) in paths)
    if sum(archive.getinfo(path).file_size for path in spine) > MAX_BYTES:
        raise VikaraError(f"{name}: its text is larger than the limit of {MAX_BYTES / 1e6:g} MB; split it")
    source = read_html("\n".join(decode_text(archive.read(path), name) for path in spine))
    source.title = package.findtext(".//{*}title") or ""
    return source
