"""Read corpus lists in YAML or CSV."""

import logging
import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from vikara.core.errors import VikaraError
from vikara.core.validation import describe_validation_error
from vikara.corpus.dates import has_era
from vikara.corpus.manifest_entry import DATE_KEYS, SYNONYMS, Entry
from vikara.formats.files import read_source
from vikara.formats.tables import read_numbered_rows
from vikara.formats.yaml_files import TextLoader

MAX_MANIFEST_BYTES = 2_000_000

type LocatedRow = tuple[str, dict[str, Any]]  # its location, such as "line 3", and its fields

_DATE_HEADING = re.compile(
    r"year|dat(?:e|ing|um)|centur|compos|(?:^|_)(?:bce?|ce|from|to|start|end|age|era|time)(?:_|$)"
)
log = logging.getLogger(__name__)


class Manifest(BaseModel):
    """The top level of a corpus list."""

    model_config = ConfigDict(extra="forbid")

    version: Literal["1"] = "1"
    name: str = ""
    credit: str = ""
    model_composed: bool = False
    download: str | None = None
    local_copy: str = ""
    texts: list[dict[str, Any]]


def read_manifest(path: Path, directory: Path, check_eras: bool = True) -> tuple[Manifest, list[Entry]]:
    """Return the corpus list at `path` and its validated entries, whose local files must exist under `directory`."""
    if path.suffix.lower() in (".csv", ".tsv"):
        manifest, rows = Manifest(texts=[]), _read_table_rows(path)
    else:
        manifest = _read_yaml_manifest(path)
        rows = [(f"text {number}", _normalize_keys(row)) for number, row in enumerate(manifest.texts, 1)]
    if not rows:
        raise VikaraError(f"{path}: it lists no texts; add an entry for each file")
    entries = [
        _validate_entry(row, f"{path}, {location}", None if manifest.download else directory) for location, row in rows
    ]
    if duplicates := [entry_id for entry_id, count in Counter(entry.id for entry in entries).items() if count > 1]:
        raise VikaraError(f"{path}: two texts have the id {duplicates[0]!r}; give each a unique id")
    entries = _unify_labels(entries)
    if check_eras:
        _warn_of_ambiguous_eras(path, rows, entries)
    return manifest, entries


def _read_table_rows(path: Path) -> list[LocatedRow]:
    rows = read_numbered_rows(path, ["|".join(["file", *(name for name, key in SYNONYMS.items() if key == "file")])])
    headings = set(rows[0][1]) if rows else set()
    known = {*Entry.model_fields, "date", *(name for name, key in SYNONYMS.items() if key not in headings)}
    for heading in sorted(headings - known):
        if _DATE_HEADING.search(heading):
            log.warning(
                "%s: the column %r is not used as a date; to use it, rename it to date, earliest or latest",
                path,
                heading,
            )
        else:
            log.info("%s: the column %r is not used", path, heading)
    return [(f"line {line}", {key: row[key] for key in row if key in known}) for line, row in rows]


def _read_yaml_manifest(path: Path) -> Manifest:
    try:
        content = yaml.load(read_source(path, MAX_MANIFEST_BYTES), TextLoader)
        return Manifest.model_validate(
            _normalize_keys(content) if isinstance(content, dict) else {"texts": content or []}
        )
    except (yaml.YAMLError, RecursionError) as error:
        raise VikaraError(f"{path}: not valid YAML ({' '.join(str(error).split())[:200]}); correct it") from error
    except ValidationError as error:
        raise VikaraError(f"{path}: {_describe_error(error, Manifest)}") from error


def _normalize_keys(mapping: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): None if value in ("null", "~") else value for key, value in mapping.items()}


def _validate_entry(row: dict[str, Any], location: str, directory: Path | None) -> Entry:
    """Return `row` as an Entry. `directory` is None if the list's files are downloaded."""
    if not any(row.get(key) for key in row if SYNONYMS.get(key, key) == "file"):
        raise VikaraError(f"{location}: it names no file; add one, or remove the entry")
    try:
        entry = Entry.model_validate(row)
    except ValidationError as error:
        raise VikaraError(f"{location}: {_describe_error(error, Entry)}") from error
    if directory is None and not (entry.sha256 or entry.dcs_work):
        raise VikaraError(f"{location}: a file that is downloaded needs its sha256; add it")
    if directory is None or entry.dcs_work:
        return entry
    for form in ("NFC", "NFD"):  # macOS and the keyboard may compose ṛ differently
        if (directory / (file := unicodedata.normalize(form, entry.file))).is_file():  # type: ignore[arg-type]
            return entry.model_copy(update={"file": file})
    raise VikaraError(f"{location}: there is no file {directory / entry.file}; paths are relative to the corpus list")


def _describe_error(error: ValidationError, model: type[BaseModel]) -> str:
    is_unknown_key = error.errors()[0]["type"] == "extra_forbidden"
    return describe_validation_error(error) + (
        f"; the keys are {', '.join(model.model_fields)}" if is_unknown_key else ""
    )


def _unify_labels(entries: list[Entry]) -> list[Entry]:
    """Return `entries` with the first spelling of each period, genre and family, ignoring letter case and spacing."""
    spellings: dict[tuple[str, str], str] = {}

    def get_first_spelling(key: str, value: str | None) -> str | None:
        return value and spellings.setdefault(
            (key, unicodedata.normalize("NFKC", " ".join(value.lower().split())).rstrip(".")), value
        )

    keys = ("period", "genre", "family")
    return [
        entry.model_copy(update={key: get_first_spelling(key, getattr(entry, key)) for key in keys})
        for entry in entries
    ]


def _warn_of_ambiguous_eras(path: Path, rows: list[LocatedRow], entries: list[Entry]) -> None:
    """Log each date without an era, which is read as CE.

    A list that writes BCE with a minus sign implies CE by its absence, for a text whose period has no date BCE.
    """
    dates = [[str(row[key]) for key in row if SYNONYMS.get(key, key) in DATE_KEYS and row[key]] for _, row in rows]
    is_signed = any(value.lstrip()[:1] in "-−" for values in dates for value in values)
    early_periods = {entry.period for entry in entries if (entry.latest or 0) < 0}
    for (location, _), entry, values in zip(rows, entries, dates, strict=True):
        is_early = entry.period in early_periods or "ved" in (entry.period or "").lower()
        bare = [value for value in values if not has_era(value)]
        if bare and (not is_signed or (is_early and len(bare) == len(values))):
            log.warning(
                "%s, %s: the date %s has no era and is read as CE; write %s BCE or %s CE", path, location, *bare[:1] * 3
            )
