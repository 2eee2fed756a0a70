"""The normal spelling that detectors receive: lower-case NFC IAST without accents.

It adds ḻ for the Vedic consonant, m̐ for anunāsika, ' for avagraha, ï and ü for hiatus, and 3 for pluti.
"""

import re
import unicodedata

import regex

from vikara.sanskrit.phonology import VOWEL_LETTERS

AVAGRAHAS = "'’ʼ´′"
HYPHENS = r"\-‐‑"
INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufeff"
ACCENTS = "\u0300\u0301\u030d\u030e\u032d\u0331\u0332\u0951-\u0954\u1cd0-\u1ce8\ua8e0-\ua8f1"


def compile_token_pattern(letter: str, vowel: str) -> regex.Pattern[str]:
    """Return the pattern of a token, given patterns for a `letter` and for the last character of a `vowel`."""
    opening = rf"(?<![{AVAGRAHAS}])[{AVAGRAHAS}](?![aāiīuūeo])"
    # Between two letters these do not split a token: a hyphen or colon, a bracket, an avagraha, a kampa's digit.
    connector = (
        rf"(?!--)[{HYPHENS}{INVISIBLE}{AVAGRAHAS}\[\]⟨⟩]++(?:(?<=-)[%#@*+])?"
        rf"|(?<=\p{{Ll}}):(?=\p{{Ll}})|(?<=A):(?=[IU])|(?<={vowel})[12]"
    )
    pluti = rf"(?<={vowel})(?:[\p{{Nv=3}}&&\d](?![.,]?\d)|\p{{Nv=1}}(?=\p{{M}}))"
    letters = f"(?:{letter})"
    return regex.compile(
        rf"(?:{opening})?(?!\p{{M}}){letters}++(?:(?:{connector}){letters}++|{pluti}{letters}*+)*+", regex.V1
    )


TOKEN = compile_token_pattern(r"[[\p{L}\p{M}]--ʼ]", r"[aiuāīūṛṝḷḹeoïüâîûAIUĀĪŪEOáíúéóàìùèòēō\p{M}]")
is_normal = re.compile("(?:'(?![aāiīuūeo]))?[a-zāīūṛṝṅñṭḍṇśṣṃḥ]+").fullmatch  # true of most tokens

# The rules apply to decomposed letters. The acute of ś and the line under ḻ and ẖ are not accents.
_ACCENT = re.compile(f"(?<!s)\u0301|(?<![lh])\u0331|(?![\u0301\u0331])[{ACCENTS}]")
_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (f"[12]|3(?=[{ACCENTS}])|(?<=\u0300)3", ""),  # kampa
        (_ACCENT.pattern, ""),
        (f"a[{HYPHENS}:]+([iu])(?![\u0304\u0308])", "a\\1\u0308"),  # hiatus
        (f"[{HYPHENS}:%#@*+\\[\\]⟨⟩]", ""),
        (f"[{AVAGRAHAS}]+", "'"),
        ("([aiu])\u0302", "\\1\u0304"),  # â for ā
        ("(?<=[eo])[\u0302\u0304]+|(?<=y)\u0307", ""),  # ISO 15919's ē, ō and ẏ
        ("(?<=[rl])\u0325", "\u0323"),
        ("l\u0324", "l\u0331"),
        ("c\u0327", "s\u0301"),  # ç for ś
        ("(?:m\u0323?|(?<=[aiueo\u0304]))[\u0310\u0303]", "m\u0310"),
        ("m\u0307", "m\u0323"),
        ("h[\u0331\u032e]", "h\u0323"),  # jihvāmūlīya and upadhmānīya
        ("(?<!a[iu])(?<=[iu])\u0308", ""),
        ("(?<=[aiueo\u0304])([lyv])(?:m\u0310|[\u0310\u0303])", "m\u0310\\1"),  # a nasal semivowel
    )
]
_CONSONANT_L = re.compile(f"(?<=[{VOWEL_LETTERS}])ḷ|ḷ(?=[{VOWEL_LETTERS}])")
_STRAY = re.compile(f"(?<![{VOWEL_LETTERS}])3|^'(?=[aāiīuūeo])|'$")  # neither pluti nor avagraha
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_ONLY_CONNECTORS = re.compile("[-'a-zāīūṛṝṅñṭḍṇśṣṃḥ]+").fullmatch
_NEEDS_RULES = re.compile("a-+[iu]|'-*'").search


def normalize_line(line: str) -> list[str]:
    """Return the normalized tokens of `line`, which is in IAST or ISO 15919."""
    return [normalize_token(token) for token in TOKEN.findall(line)]


def normalize_token(token: str) -> str:
    if _ONLY_CONNECTORS(token) and not _NEEDS_RULES(token):
        return token.replace("-", "")
    token = _decompose_token(token)
    for pattern, replacement in _RULES:
        if pattern.search(token):
            token = pattern.sub(replacement, token)
    return _STRAY.sub("", _CONSONANT_L.sub("ḻ", unicodedata.normalize("NFC", token)))


def has_accent(token: str) -> bool:
    """Return whether `token`, in Latin letters, has an accent mark."""
    return _ACCENT.search(_decompose_token(token)) is not None


def _decompose_token(token: str) -> str:
    return unicodedata.normalize("NFD", _INVISIBLE.sub("", token).lower())
