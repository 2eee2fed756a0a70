"""Convert the regex of a `word`, `form` or `lemma` constraint, in any supported script, to normalized IAST."""

import logging
import re
import unicodedata
from collections.abc import Callable
from functools import partial

import regex

from vikara.formats.annotation_conventions import normalize_spelling, repair_dcs_letters
from vikara.sanskrit.phonology import DIACRITIC_LETTERS, VOWEL_LETTERS
from vikara.text.normalization import normalize_token
from vikara.text.schemes import INDIC_LETTER, SCHEMES, Scheme

# Regex syntax that contains letters is matched first, and left as it is.
SYNTAX = r"(?P<syntax>\\[pPN]\{.*?\}|\\.|\(\?(?:P?<\w+>|[a-zA-Z-]+))"
LETTER_RUN = regex.compile(
    SYNTAX + r"|(?P<set>\[\^?\]?(?:\\.|[^\]\\])*\])|(?:[\p{L}\p{M}~\u200c\u200d]|\^(?<=[RLN]\^))+"
)
VELTHUIS_RUN = regex.compile(SYNTAX + r'|(?P<set>\[.*?\])|(?:\p{L}|\.[rRlmhtdns]|"[ns]|~n)+')
NOT_IAST = re.compile("[A-Zfqwxz~]|aa|ii|uu|sh")
IAST_LETTERS = re.compile(f"[a-eg-pr-vy'{DIACRITIC_LETTERS}]*")
# Clusters that only a reading in the wrong scheme gives, such as kṇ for Harvard-Kyoto's kR read as SLP1.
IMPOSSIBLE_CLUSTER = re.compile(
    f"[kgtdpbmvśsh]r(?![yv{VOWEL_LETTERS}])|(?:^|[kgtdpbmvśs])[ṇṅ]|"
    f"ṅ[{VOWEL_LETTERS}]|ṇ[śṣsht]|[{VOWEL_LETTERS}]ṛ|ṛ[aāiīuū]"
)
GUESSED_SCHEMES = ("hk", "slp1", "itrans")
CARRIER = "क"  # precedes a vowel sign that begins a run


def convert_value(source: str, scheme: str | None = None) -> str:
    """Return the regex `source` with its letters in normalized IAST. Raise ValueError if they are ambiguous.

    `scheme` names the transliteration of plain ASCII. Without it, ASCII that is not IAST is accepted if all the
    schemes in which it is valid Sanskrit read it alike.
    """
    source = unicodedata.normalize("NFC", repair_dcs_letters(source))
    runs = [match[0] for match in LETTER_RUN.finditer(source) if not match["syntax"]]
    if any(re.search(r"\s", part) for part in LETTER_RUN.split(source) if part):
        raise ValueError("a value describes one word, so it cannot contain a space; write one […] for each word")
    if not source.isascii() or scheme == "iast":
        return _replace_runs(LETTER_RUN, source, _normalize_run)
    if scheme:
        return _read_ascii(source, SCHEMES[scheme])
    if not any(map(NOT_IAST.search, runs)):
        return source
    readings = {name: _read_ascii(source, SCHEMES[name]) for name in GUESSED_SCHEMES}
    plausible = {reading for reading in readings.values() if _is_plausible(reading)}
    if len(plausible) != 1:
        listed = ", ".join(f"{reading} in {name}" for name, reading in readings.items())
        raise ValueError(f"{source} is not IAST, and is {listed}; write lower-case IAST, or name a scheme (--scheme)")
    logging.getLogger(__name__).info(f"The query value {source} is read as {min(plausible)}.")
    return min(plausible)


def is_plain_iast(value: str) -> bool:
    """Return whether `value` is a string of IAST letters that `convert_value` cannot take for another scheme."""
    return bool(IAST_LETTERS.fullmatch(value)) and not NOT_IAST.search(value)


def _replace_runs(pattern: regex.Pattern[str], source: str, convert_run: Callable[[str], str]) -> str:
    def replace_match(match: regex.Match[str]) -> str:
        if match["syntax"]:
            return match[0]
        if not match["set"]:
            return convert_run(match[0])
        if INDIC_LETTER.search(match[0]):
            raise ValueError("a character class cannot be transliterated; write it in IAST, or as (…|…)")
        return regex.sub(r"\\.|\p{L}\p{M}*", lambda m: m[0] if m[0][0] == "\\" else convert_run(m[0]), match[0])

    return pattern.sub(replace_match, source)


def _normalize_run(run: str) -> str:
    if unicodedata.category(run[0]).startswith("M") and "DEVANAGARI" in unicodedata.name(run[0], ""):
        return normalize_spelling(CARRIER + run).removeprefix("ka" if run[0] in "ंः" else "k")
    return normalize_spelling(run) if INDIC_LETTER.search(run) else normalize_token(run)


def _read_ascii(source: str, scheme: Scheme) -> str:
    pattern = VELTHUIS_RUN if scheme.name == "velthuis" else LETTER_RUN
    return _replace_runs(pattern, source, partial(_romanize_run, scheme))


def _romanize_run(scheme: Scheme, run: str) -> str:
    """Return `run` in IAST. Letters that `scheme` lacks keep their case, which marks the reading as implausible."""
    romanized = scheme.romanize_token(run)
    return romanized if romanized != romanized.lower() else normalize_token(romanized)


def _is_plausible(reading: str) -> bool:
    runs = [match[0] for match in LETTER_RUN.finditer(reading) if not match["syntax"] and not match["set"]]
    return all(IAST_LETTERS.fullmatch(run) and not IMPOSSIBLE_CLUSTER.search(run) for run in runs)
