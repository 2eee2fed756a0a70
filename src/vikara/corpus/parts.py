"""A part of a text, selected by ranges of the text's own references: "2-7", "10" or "1.1-1.50, 8"."""

import re

import numpy as np
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.text.divisions import parse_reference_numbers
from vikara.text.document import Text

type Numbers = tuple[int, ...]

_RANGE = re.compile(r"(\d{1,9}(?:\.\d{1,9})*)(?: *(?:[-–—]|to) *(\d{1,9}(?:\.\d{1,9})*))?")


def parse_ranges(expression: str) -> list[tuple[Numbers, Numbers]]:
    """Return the first and last reference of each range in `expression`. Raise ValueError if it is malformed."""
    ranges = []
    for part in re.split("[,;]", expression):
        match = _RANGE.fullmatch(part.strip())
        if not match:
            raise ValueError(f"{expression!r} is not a range of references; write it as 2 to 7, or as 1.1-1.50; 10")
        first, last = parse_reference_numbers(match[1]), parse_reference_numbers(match[2] or match[1])
        if first[: len(last)] > last:
            raise ValueError(f"the range {part.strip()!r} is reversed; write both ends in full, as in 1.20-1.25")
        ranges.append((first, last))
    return ranges


def match_references(text: Text, expression: str) -> NDArray[np.bool_]:
    """Return a mask of the tokens of `text` whose references lie in a range of `expression`; none is an error."""
    ranges = parse_ranges(expression)
    in_range = [
        any(first <= numbers and numbers[: len(last)] <= last for first, last in ranges)
        for numbers in map(parse_reference_numbers, text.references.labels)
    ]
    mask = np.array([False, *in_range])[np.searchsorted(text.references.offsets, text.get_offsets(), "right")]
    if not mask.any():
        example = next(filter(None, text.references.labels), "")
        remedy = f"its references look like {example}" if example else "it has no references, so split the file itself"
        raise VikaraError(f"{text.name}: no passage lies in the range {expression}; {remedy}")
    return mask


def select_part(text: Text, expression: str) -> Text:
    """Return the part of `text` whose references lie in a range of `expression`."""
    return text.select(match_references(text, expression))
