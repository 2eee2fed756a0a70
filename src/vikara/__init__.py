"""Grammatical features of raw Sanskrit, and how they change over time."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from vikara.core.errors import VikaraError

if TYPE_CHECKING:
    from vikara.api import (
        analyze,
        annotate,
        build_profile,
        compare,
        count,
        date,
        explain_date,
        features,
        find,
        load_detector,
        parse,
        read,
        tag,
    )

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when ONNX Runtime is imported; worker processes inherit it

__all__ = [
    "VikaraError",
    "analyze",
    "annotate",
    "build_profile",
    "compare",
    "count",
    "date",
    "explain_date",
    "features",
    "find",
    "load_detector",
    "parse",
    "read",
    "tag",
]


def __getattr__(name: str) -> Any:
    """The API is imported on first use, so that the commands start without pandas."""
    if name not in __all__:
        raise AttributeError(f"module 'vikara' has no attribute {name!r}")
    return getattr(import_module("vikara.api"), name)
