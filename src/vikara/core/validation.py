"""Describe a pydantic validation error in one line."""

from pydantic import ValidationError


def describe_validation_error(error: ValidationError, show_input: bool = False) -> str:
    """Return "key.path: cause" for the first fault in `error`, or "key.path=value: cause" with `show_input`."""
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")  # a typo is also a missing key
    location = ".".join(map(str, fault["loc"]))
    if show_input and location and fault["type"] != "missing":
        location += f"={fault['input']}"
    cause = "unknown key" if fault["type"] == "extra_forbidden" else fault["msg"].removeprefix("Value error, ")
    return f"{location}: {cause}" if location else cause
