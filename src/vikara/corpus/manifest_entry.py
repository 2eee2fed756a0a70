"""The schema of one entry in a corpus list."""

import re
from pathlib import Path
from typing import Any, Literal, Self

import regex
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from vikara.corpus.dates import parse_span
from vikara.corpus.parts import parse_ranges
from vikara.formats.layers import Layer

SYNONYMS = {"source": "file", "path": "file", "filename": "file", "file_name": "file", "dates": "date"}
DATE_KEYS = ("date", "earliest", "latest")
DCS_PREFIX = "dcs:"


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    file: str = ""  # relative to the corpus's directory, or dcs:WORK
    id: str
    title: str
    period: str | None = None
    genre: str | None = None
    family: str | None = None  # shared by recensions of one work, or by works of one author
    earliest: int | None = None  # years BCE are negative
    latest: int | None = None
    references: str | None = None  # the part of the file to read
    scheme: Literal["iast", "hk", "slp1", "itrans", "velthuis"] | None = None
    layer: Layer | None = None
    sha256: str | None = Field(default=None, pattern="^[0-9a-f]{64}$")
    repairs: dict[str, str] = {}

    @property
    def dcs_work(self) -> str | None:
        return self.file.removeprefix(DCS_PREFIX).removeprefix("files/") if self.file.startswith(DCS_PREFIX) else None

    @model_validator(mode="before")
    @classmethod
    def _fill_defaults(cls, row: Any) -> Any:
        """Return `row` with `id` and `title` derived from `file`, and `earliest` and `latest` from `date`."""
        if not isinstance(row, dict):
            return row
        fields = {SYNONYMS.get(key, key): value for key, value in row.items() if value not in ("", None)}
        if nested := [key for key, value in fields.items() if key != "repairs" and isinstance(value, list | dict)]:
            raise ValueError(f"{nested[0]} takes one value; write it as plain text")
        fields |= {key: str(fields[key]).strip().lower() for key in ("scheme", "layer", "sha256") if key in fields}
        if "file" in fields:
            fields["file"] = str(fields["file"]).replace("\\", "/")
            stem, part = Path(fields["file"]).stem, str(fields.get("references", ""))
            fields.setdefault("id", re.sub(r"[\s,;]+", "_", f"{stem} {part}".strip()))
            fields.setdefault("title", f"{stem} {part}")
        dates = {key: parse_span(str(fields.pop(key))) for key in DATE_KEYS if key in fields}
        if len(dates) == 1 and "date" not in dates:
            raise ValueError("it has only one of earliest and latest; give both, or a single date under date")
        if dates:
            fields["earliest"] = (dates.get("earliest") or dates["date"])[0]
            fields["latest"] = (dates.get("latest") or dates["date"])[1]
        return fields

    @model_validator(mode="after")
    def _validate_date_order(self) -> Self:
        if self.earliest is not None and self.latest is not None and self.earliest > self.latest:
            raise ValueError(f"earliest={self.earliest} is after latest={self.latest}; add BCE or swap them")
        return self

    @field_validator("references")
    @classmethod
    def _validate_references(cls, references: str) -> str:
        parse_ranges(references)
        return references

    @field_validator("repairs", mode="plain")
    @classmethod
    def _validate_repairs(cls, repairs: Any) -> dict[str, str]:
        if not isinstance(repairs, dict) or not all(isinstance(replacement, str) for replacement in repairs.values()):
            raise ValueError("write each repair as REGEX: REPLACEMENT")
        for pattern in repairs:
            try:
                regex.compile(pattern)
            except regex.error as error:
                raise ValueError(f"{pattern!r} is not a regex ({error})") from error
        return repairs
