"""Translate command-line overrides into Hydra's grammar, so that paths and Sanskrit need no quotes."""

import re
from collections.abc import Sequence
from pathlib import Path

from hydra.core.override_parser.overrides_parser import OverridesParser

from vikara.config.moved_keys import reject_moved_key
from vikara.config.source import LITERAL_GROUPS, SELECTABLE_GROUPS, encode_option

PATH_KEYS = ("model", "gold", "output", "evaluation.baseline", "analysis.add", "analysis.review")
NON_ASCII_VALUE = re.compile(r"[^=,:\[\]{}]*[^\x00-\x7f][^=,:\[\]{}]*")


def translate_override(override: str, directories: Sequence[Path], multirun: bool = False) -> str:
    """Return `override` as Hydra needs it. `directories` are the config directories.

    With `multirun`, a comma separates the values of a sweep; otherwise it is part of a path.
    """
    prefixed_key, equals, value = override.partition("=")
    key = prefixed_key.lstrip("+~")
    reject_moved_key(key)
    if not equals or value == "null":
        return override
    uses_grammar = value.startswith(("'", '"')) or (multirun and value.startswith(("choice(", "glob(")))
    paths = value.split(",") if multirun else [value]
    if key in LITERAL_GROUPS and not value.startswith("glob("):
        values = _parse_values(value) if uses_grammar else [_escape_interpolation(path) for path in paths]
        return f"{key}=" + ",".join(encode_option(key, value, directories) for value in values)
    if key in SELECTABLE_GROUPS:
        return f"{key}={value}"
    if key in PATH_KEYS and value and not uses_grammar and not value.startswith("["):
        return f"{prefixed_key}=" + ",".join(map(_quote_path, paths))
    if "'" in value or '"' in value:
        return override
    return f"{prefixed_key}={NON_ASCII_VALUE.sub(lambda match: _quote_path(match[0]), value)}"


def _parse_values(value: str) -> list[str]:
    parsed = OverridesParser.create().parse_override(f"key={value}")
    values = parsed.sweep_iterator() if parsed.is_sweep_override() else [parsed.value()]
    return [str(getattr(value, "text", value)) for value in values]


def _escape_interpolation(value: str) -> str:
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", value)


def _quote_path(path: str) -> str:
    if re.fullmatch(r"[A-Za-z_./][\w./-]*", path, re.ASCII):
        return path
    escaped = re.sub(r"(\\*)('|\Z)", lambda match: 2 * match[1] + (match[2] and "\\'"), _escape_interpolation(path))
    return f"'{escaped}'"
