"""Determine which tokens are accented.

Roman editions mark the raised syllable (udātta). Indic editions leave it bare, and mark the low syllable before it
(anudātta) and the falling one after it (svarita). There a bare syllable is raised if it follows an anudātta or opens
the line, and stays low after a svarita.
"""

import re

import numpy as np
from numpy.typing import NDArray

from vikara.text.normalization import has_accent

MIN_MARKED_SHARE = 0.2  # with a smaller share of marked tokens, the edition counts as unaccented

MARKED, RAISED, OPENS_BARE, OPENS_FALLING, ENDS_ON_ANUDATTA, ENDS_LOW = (1 << bit for bit in range(6))

_ANUDATTA, _SVARITA = "\u0952", "\u0951\u032d\u1cda"
KAMPA = "\u1ce0"  # represents a digit with accent marks: an independent svarita before a raised syllable
_TONES = {"": "-", _ANUDATTA: "_", KAMPA: "*"} | dict.fromkeys(_SVARITA, "^")
_TONE = re.compile(f"[{''.join(_TONES)}]")
_SYLLABLE = re.compile(
    f"(?:a[iu]|[aāiīuūeēoōṛṝ]|[rl]\u0325\u0304?)({_TONE.pattern}?)(?:ṁ|ḥ|m\u0310)?({_TONE.pattern}?)"
)


def get_accent_flags(roman: str) -> int:
    """Return the accent marks of the romanized token `roman` as a combination of the flags above."""
    if not _TONE.search(roman):
        return MARKED | RAISED if has_accent(roman) else 0
    tones = "".join(_TONES[before or after] for before, after in _SYLLABLE.findall(roman))
    return (
        MARKED
        | RAISED * ("_-" in tones or "_^" in tones or "*" in tones)
        | OPENS_BARE * tones.startswith("-")
        | OPENS_FALLING * tones.startswith("^")
        | ENDS_ON_ANUDATTA * tones.endswith("_")
        | ENDS_LOW * tones.rstrip("-").endswith("^")
    )


def find_accented_tokens(flags: NDArray[np.uint8], lines: NDArray[np.int32]) -> NDArray[np.bool_] | None:
    """Return whether each token has an udātta or an independent svarita, or None if the edition has no accents.

    `flags` has the result of `get_accent_flags` for each token, and `lines` its line number.
    """
    marked = flags & MARKED > 0
    if marked.mean() < MIN_MARKED_SHARE:
        return None
    raised = flags & RAISED > 0
    if flags.max() < OPENS_BARE:
        return raised
    opens_line = np.diff(lines, prepend=np.int32(0)) > 0
    after_anudatta = opens_line | np.roll(flags & ENDS_ON_ANUDATTA > 0, 1)
    last_marked = np.maximum.accumulate(np.where(marked | opens_line, np.arange(len(flags), dtype=np.int32), 0))
    after_high = opens_line | np.roll(flags[last_marked] & ENDS_LOW == 0, 1)
    bare = ~marked | (flags & OPENS_BARE > 0)
    return raised | (bare & after_high) | ((flags & OPENS_FALLING > 0) & after_anudatta)
