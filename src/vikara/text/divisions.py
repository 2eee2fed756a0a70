"""A text's own divisions (book, chapter, hymn), derived from the numbers in its references."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.text.document import Text

MIN_CHAPTER_TOKENS = 60

_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50}
# A Roman numeral counts only where a further number follows it, as in Upad_II,1.1.
_NUMBER = re.compile(r"\d{1,9}|(?<![^\W_])(?:[IVXL]{1,7}|[ivx]{1,5})(?=[.,] ?[\dIVXivx])")


class Divisions(NamedTuple):
    labels: list[str]  # such as "2" or "2.14", in order of first occurrence
    indices: NDArray[np.int32]  # each token's index in `labels`


def parse_reference_numbers(reference: str) -> tuple[int, ...]:
    """Return the numbers of `reference`, outermost first. Of a double reference "A_1.2 = B_3.4", the first counts."""
    first = re.split("[=/]", reference, maxsplit=1)[0]
    return tuple(int(number) if number.isdigit() else _parse_roman(number.upper()) for number in _NUMBER.findall(first))


def count_division_levels(text: Text) -> int:
    """Return the number of levels above the verse in the references of `text`: 2 for "1.32.7", 0 if it has none.

    The last number is a level too if a reference typically covers a whole chapter.
    """
    labels = text.references.labels
    lengths = Counter(len(parse_reference_numbers(label)) for label in labels if label)
    if not lengths:
        return 0
    sizes = np.bincount(
        np.searchsorted(text.references.offsets, text.get_offsets(), "right"), minlength=len(labels) + 1
    )[1:]
    sizes = sizes[(sizes > 0) & np.array(list(map(bool, labels)))]
    names_chapters = len(sizes) > 0 and np.median(sizes) >= MIN_CHAPTER_TOKENS
    return max(lengths.most_common(1)[0][0] - (not names_chapters), 0)


def get_divisions(text: Text, depth: int = 1) -> Divisions | None:
    """Return the division of each token of `text`, or None if its references have fewer than `depth` levels.

    A division is named by the first `depth` numbers of a reference. A token without such a reference belongs to the
    division before it, or to the first one.
    """
    if (level_count := count_division_levels(text)) < depth:
        return None
    offsets, names = [], []
    for offset, label in zip(text.references.offsets, text.references.labels, strict=True):
        if len(numbers := parse_reference_numbers(label)) >= level_count:
            offsets.append(offset)
            names.append(".".join(map(str, numbers[:depth])))
    positions = np.maximum(np.searchsorted(offsets, text.get_offsets(), "right") - 1, 0)
    index: dict[str, int] = {}
    division_of_position = np.zeros(len(names), np.int32)
    for position in np.unique(positions).tolist():
        division_of_position[position] = index.setdefault(names[position], len(index))
    return Divisions(list(index), division_of_position[positions])


def _parse_roman(numeral: str) -> int:
    values = [_ROMAN_VALUES[letter] for letter in numeral]
    return sum(
        -value if value < following else value for value, following in zip(values, [*values[1:], 0], strict=True)
    )
