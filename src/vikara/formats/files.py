"""Read and decode input files."""

import sys
from contextlib import nullcontext
from pathlib import Path

from vikara.core.errors import VikaraError

MAX_BYTES = 200_000_000  # over ten times the Mahābhārata; a line may be as long as its file


def read_source(path: str | Path, limit: int = MAX_BYTES) -> str:
    """Return the text of the UTF-8 file `path`, or of standard input for "-", with line feeds as line endings."""
    return decode_text(read_bytes(path, limit), str(path))


def read_bytes(path: str | Path, limit: int = MAX_BYTES) -> bytes:
    """Return the content of the file `path`, or of standard input for "-". More than `limit` bytes is an error."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise VikaraError(f"{path}: {error.strerror}; check the file's name and permissions") from error
    if len(data) > limit:
        raise VikaraError(f"{path}: larger than the limit of {limit / 1e6:g} MB; split it into smaller files")
    return data


def decode_text(data: bytes, name: str) -> str:
    refusal = f"{name}: not UTF-8 text (perhaps UTF-16, an older encoding, a PDF or a .doc file); save it as UTF-8 text"
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise VikaraError(refusal) from error
    if "\0" in text or text.startswith(("%PDF-", "{\\rtf")):
        raise VikaraError(refusal)
    return unify_newlines(text)


def unify_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
