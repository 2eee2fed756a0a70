"""Read texts from files, directories, standard input and strings, in any of the supported formats."""

import logging
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from vikara.core.errors import VikaraError
from vikara.formats.columns import detect_delimiter, read_columns
from vikara.formats.conllu import is_conllu, read_conllu
from vikara.formats.files import MAX_BYTES, decode_text, read_bytes, unify_newlines
from vikara.formats.layers import Layer, is_named_as_commented, select_layer
from vikara.formats.plain import read_plain
from vikara.formats.tei import read_tei
from vikara.formats.text_cache import get_or_read_text
from vikara.text.document import Text
from vikara.text.language_model import get_weights_digest
from vikara.text.masked_source import MaskedSource
from vikara.text.reader import Reader

SUFFIXES = (
    *(".txt", ".xml", ".tei", ".htm", ".html", ".xhtml", ".conllu", ".tsv", ".csv", ".itx", ".tex"),
    *(".md", ".markdown", ".wiki", ".wikitext", ".docx", ".odt", ".epub"),
)
MANIFEST_NAMES = ("corpus.yaml", "corpus.yml", "corpus.csv", "corpus.tsv", "texts.csv", "texts.tsv")
HEAD_LENGTH = 20_000  # characters from which the format is detected
MAX_MARKUP_CHARACTERS = 20_000_000  # for Markdown, wikitext and LaTeX, whose parsers are slow

_is_xml = re.compile(r"\s*(?:<\?xml|<!DOCTYPE|<!--|<(?:\w+:)?(?:TEI|teiCorpus|text|body|div|lg|p)[\s>.])").match
_is_html = re.compile(r"(?i)<!doctype html|<html[\s>]").search
_is_json = re.compile(r'\s*(?:\[\s*)?\{\s*"').match
_is_latex = re.compile(r"\\document(?:class|style)\b|\\begin\{\w+\}").search
_is_markdown = re.compile(r"(?m)\A\s*(?:\+\+\+|---)\n\w+ ?[=:]|<details[ >]|^\[\^\w+\]:").search
_is_wikitext = re.compile(
    r"(?m)<poem>|<ref[ >]|^\{\{[^{}|]{1,40}\||^\[\[[^\]\n:]+:[^\]\n]+\]\]|^==+ ?[^=\s][^=\n]*==+$"
).search
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ReadOptions:
    scheme: str | None = None  # the transliteration of plain ASCII
    layer: Layer | None = None  # None: the root text, or all of a work that is itself a commentary
    repairs: Mapping[str, str] = field(default_factory=dict)  # regex to replacement, applied in turn


DEFAULTS = ReadOptions()


def read_texts(
    paths: Sequence[str | Path],
    options: ReadOptions = DEFAULTS,
    on_refusal: Callable[[VikaraError], None] | None = None,
) -> Iterator[Text]:
    """Yield a text for each file in `paths`, each text file under a directory, and standard input for "-".

    A refused file raises its VikaraError. If `on_refusal` is given, it receives the error and reading continues.
    """
    for path in paths:
        with pass_refusal(on_refusal):
            for file in list_text_files(Path(path)) if path != "-" and Path(path).is_dir() else [path]:
                with pass_refusal(on_refusal):
                    yield read_file(file, options)


@contextmanager
def pass_refusal(on_refusal: Callable[[VikaraError], None] | None) -> Iterator[None]:
    """Pass a VikaraError raised in the block to `on_refusal`, or raise it if that is None."""
    try:
        yield
    except VikaraError as error:
        if on_refusal is None:
            raise
        on_refusal(error)


def read_file(path: str | Path, options: ReadOptions = DEFAULTS, name: str | None = None) -> Text:
    """Return the text of the file `path`, or of standard input for "-". `name` replaces the path in results."""
    name = name or str(path)
    data = read_bytes(path)
    cache_key = repr((Path(path).suffix, options, is_named_as_commented(name), get_weights_digest()))
    return _log_notes(
        get_or_read_text(
            data, name, cache_key, lambda: _read_text(parse_bytes(data, path, name, options.scheme), name, options)
        )
    )


def read_string(text: str, options: ReadOptions = DEFAULTS, name: str = "<string>") -> Text:
    if len(text) > MAX_BYTES:
        raise VikaraError(f"{name}: longer than the limit of {MAX_BYTES:,} characters; split it")
    source = _parse_format(unify_newlines(text.removeprefix("\ufeff")), name, "", options.scheme)
    return _log_notes(_read_text(source, name, options))


def parse_bytes(data: bytes, path: str | Path, name: str, scheme: str | None = None) -> MaskedSource:
    """Return `data`, the content of the file `path`, with the markup of its format masked."""
    if data.startswith(b"PK\x03\x04"):
        from vikara.formats.zip_documents import read_zip_document

        return read_zip_document(data, name)
    return _parse_format(decode_text(data, str(path)), name, Path(path).suffix.lower(), scheme)


def list_text_files(directory: Path) -> list[Path]:
    """Return the text files under `directory`, sorted by path. Hidden files and word processors' locks are skipped."""
    files = [
        file for file in sorted(directory.rglob("*")) if file.is_file() and file.name.lower() not in MANIFEST_NAMES
    ]
    files = [
        file for file in files if not any(part.startswith((".", "~$")) for part in file.relative_to(directory).parts)
    ]
    texts = [
        file for file in files if file.suffix.lower() in SUFFIXES and file.stem.lower() not in ("readme", "license")
    ]
    if not texts:
        raise VikaraError(f"{directory}: no text files in this directory; give files that end in {', '.join(SUFFIXES)}")
    if others := sorted(set(files) - set(texts)):
        log.info("%s: files left out as not texts: %d, the first %s", directory, len(others), others[0].name)
    return texts


def _parse_format(raw: str, name: str, suffix: str, scheme: str | None) -> MaskedSource:
    """Detect the format of `raw` and parse it. Parsers that are slow to import are imported on demand."""
    head = raw[:HEAD_LENGTH]
    if _is_json(head):
        raise VikaraError(f"{name}: JSON is not read; give plain text, TEI, CoNLL-U or a table")
    if _is_html(head):
        from vikara.formats.html_pages import read_html

        return read_html(raw)
    if suffix not in (".md", ".markdown") and (
        _is_xml(head) or (suffix in (".xml", ".tei") and head.lstrip().startswith("<"))
    ):
        return read_tei(raw, name)
    if suffix == ".conllu" or is_conllu(head):
        return read_conllu(raw)
    try:
        if source := _parse_markup(raw, name, suffix, scheme):
            return source
    except RecursionError as error:
        raise VikaraError(f"{name}: its markup is nested too deeply; look for unclosed braces or tags") from error
    delimiter = detect_delimiter(head, suffix)
    return read_columns(raw, delimiter) if delimiter else read_plain(raw)


def _parse_markup(raw: str, name: str, suffix: str, scheme: str | None) -> MaskedSource | None:
    head = raw[:HEAD_LENGTH]
    is_latex = suffix in (".tex", ".itx") or _is_latex(head)
    is_markdown = suffix in (".md", ".markdown") or _is_markdown(head)
    if not (is_latex or is_markdown or suffix in (".wiki", ".wikitext") or _is_wikitext(head)):
        return None
    if len(raw) > MAX_MARKUP_CHARACTERS:
        raise VikaraError(f"{name}: this format is limited to {MAX_MARKUP_CHARACTERS:,} characters; split the file")
    if is_latex:
        from vikara.formats.latex import read_latex

        return read_latex(raw, is_ascii_scheme=scheme not in (None, "iast") or suffix == ".itx")
    if is_markdown:
        from vikara.formats.markdown import read_markdown

        return read_markdown(raw)
    from vikara.formats.wikitext import read_wikitext

    return read_wikitext(raw)


def _read_text(source: MaskedSource, name: str, options: ReadOptions) -> Text:
    if options.layer not in (None, *get_args(Layer)):
        raise VikaraError(f"{name}: there is no layer {options.layer!r}; use one of {', '.join(get_args(Layer))}")
    reader = Reader(source, name, options.scheme, options.repairs)
    select_layer(reader, options.layer)
    return reader.build_text()


def _log_notes(text: Text) -> Text:
    if text.notes:
        log.info("%s: %s", text.name, "; ".join(text.notes))
    return text
