"""Rewrite an annotated passage in the orthography of other editions, so that a model depends on no one edition.

Passages carry boundary markers: `|` follows each word and `+` each non-final compound member. Spaces separate tokens,
and newlines separate sentences. Every transformation preserves the markers and their order.
"""

import re

import numpy as np

from vikara.sanskrit.phonology import VOICED_INITIALS as VOICED
from vikara.sanskrit.phonology import VOICELESS_INITIALS as VOICELESS
from vikara.sanskrit.phonology import VOWELS
from vikara.text.joining import join_tokens


def _compile_boundary(before: str, after: str) -> re.Pattern[str]:
    return re.compile(f"{before}(?P<marker>[|+]) {after}")


# A tab stands for a space at which sandhi is complete.
SANDHI_RULES = [
    (_compile_boundary(before, after), result.replace("|", r"\g<marker>"))
    for before, after, result in (
        ("s", "", "ḥ| "),
        ("r", f"(?=[{VOICELESS}])", "ḥ| "),
        (r"\b(sa|eṣa)ḥ", "(?!a)", r"\1|\t"),
        ("aḥ", "a(?![iu])", "o|\t'"),
        ("aḥ", f"(?=[{VOICED}])", "o|\t"),
        ("([aā])ḥ", f"(?=[{VOICED}{VOWELS}])", r"\1|\t"),
        ("ḥ", "(?=r)", "|\t"),
        ("ḥ", f"(?=[{VOICED}{VOWELS}])", "r|\t"),
        ("ḥ", "(?=c)", "ś|\t"),
        ("ḥ", "(?=t)", "s|\t"),
        ("[td]", "(?=[nm])", "n|\t"),
        ("[td]", "([cjl])", r"\2|\t\2"),
        ("[td]", "ś", "c|\tch"),
        ("[td]", "h", "d|\tdh"),
        ("t", f"(?=[{VOICED}{VOWELS}])", "d|\t"),
        ("d", f"(?=[{VOICELESS}])", "t|\t"),
        ("k", f"(?=[{VOICED}{VOWELS}])", "g|\t"),
        ("m", f"(?![{VOWELS}])", "ṃ|\t"),
        ("n", "(?=c)", "ṃś|\t"),
        ("n", "(?=t)", "ṃs|\t"),
        ("n", "(?=[jś])", "ñ|\t"),
        ("([aiu])n", f"(?=[{VOWELS}])", r"\1nn|\t"),
        ("([eo])", "a(?![iu])", r"\1|\t'"),
        ("e", f"(?=[{VOWELS}])", "a|\t"),
        ("ai", f"(?=[{VOWELS}])", "ā|\t"),
        ("au", f"(?=[{VOWELS}])", "āv|\t"),
        ("[iī]", "[iī]", "ī|"),
        ("[uū]", "[uū]", "ū|"),
        ("[iī]", f"(?=[{VOWELS}])", "y|\t"),
        ("[uū]", f"(?=[{VOWELS}])", "v|\t"),
        ("[aā]", "(?:e|ai)", "ai|"),
        ("[aā]", "(?:o|au)", "au|"),
        ("[aā]", "[aā]", "ā|"),
        ("[aā]", "[iī]", "e|"),
        ("[aā]", "[uū]", "o|"),
        ("[aā]", "ṛ", "a|r"),
    )
]

# Each is applied to a passage with the given probability. The first writes a periphrastic perfect as two words.
SPELLING_VARIANTS = [
    (0.50, re.compile(r"(?<=\w{3}ā[mṃ])((?:ās[aeu]|cak[āar]|babhūv)\w*)\|(?=\s)"), r"| \1"),
    (0.10, re.compile("cch"), "ch"),
    (0.10, re.compile(r"ṃ(?=[|+]*\s[pbm])"), "m"),
    (0.10, re.compile(r"m(?=[|+]+\s[pbm])"), "ṃ"),
    (0.05, re.compile(r"n(?=[|+]+ s)"), "nt"),
    (0.05, re.compile(r"ṃ(?=[|+]*[pb])"), "m"),
    (0.05, re.compile(r"ṃ(?=[|+]*[td])"), "n"),
    (0.05, re.compile(r"ṃ(?=[|+]*[kg])"), "ṅ"),
    (0.05, re.compile(rf"m(?=[|+]+\n[{VOICED}{VOICELESS}])"), "ṃ"),
    (0.02, re.compile(rf"(?<=[^eoā]\+)(?=[{VOICED}{VOICELESS}])"), " "),
]
SANDHI_PROBABILITY = 0.7
JOINING_PROBABILITY = 0.3


def apply_sandhi(passage: str) -> str:
    """Apply external sandhi to words in their pausa forms, and join the members of compounds."""
    for boundary, result in SANDHI_RULES:
        passage = boundary.sub(result, passage)
    return passage.replace("\t", " ").replace("+ ", "+")


def augment_passage(passage: str, unsandhied: bool, rng: np.random.Generator) -> str:
    """Return `passage` with random spelling variants. `unsandhied` says that its words are in their pausa forms."""
    if unsandhied and rng.random() < SANDHI_PROBABILITY:
        passage, unsandhied = apply_sandhi(passage), False
    for probability, spelling, variant in SPELLING_VARIANTS:
        if rng.random() < probability:
            passage = spelling.sub(variant, passage)
    return join_tokens(passage) if not unsandhied and rng.random() < JOINING_PROBABILITY else passage
