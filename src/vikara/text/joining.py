"""Join tokens as Devanagari prints them. In a passage, `|` or `+` marks the end of each word, and the markers stay."""

import re

from vikara.sanskrit.phonology import VOWELS

_OMITTED_SPACE = re.compile(rf"(?<=[^{VOWELS}ṃḥ|+])([|+]+)[ \t](?!h)|[ \t](?=')")


def join_tokens(passage: str) -> str:
    """Return `passage` without the spaces after a consonant (unless h follows) and before an avagraha."""
    return _OMITTED_SPACE.sub(lambda match: match[1] or "", passage)


def strip_boundary_markers(passage: str) -> str:
    return passage.replace("|", "").replace("+", "")
