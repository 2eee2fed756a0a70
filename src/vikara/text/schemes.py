"""Scripts and transliteration schemes. Each has a token pattern and converts tokens to ISO 15919 with vidyut."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import regex
from vidyut import lipi

from vikara.text.accents import KAMPA
from vikara.text.normalization import ACCENTS, INVISIBLE, TOKEN, compile_token_pattern

type Rewrites = Sequence[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]]


def compile_rewrites(*pairs: tuple[str, str]) -> Rewrites:
    return [(re.compile(pattern), replacement) for pattern, replacement in pairs]


@dataclass(frozen=True)
class Scheme:
    name: str
    token_pattern: regex.Pattern[str]
    alphabet: lipi.Scheme | None = None  # None for IAST, and for the token's own Indic script
    before: Rewrites = ()  # spellings that vidyut does not know
    after: Rewrites = ()  # applied to the romanized token
    is_padapatha: bool = False
    keeps_normal_spelling: bool = False  # a token that is already in the normal spelling needs no work

    @property
    def is_ascii(self) -> bool:
        return self.alphabet is not None

    def romanize_token(self, token: str) -> str:
        """Return `token` in IAST or ISO 15919 with its accents, or "" if it is in another script."""
        indic = INDIC_LETTER.search(token)
        if self.name.startswith("indic") and indic:
            alphabet = lipi.detect(indic[0])
        elif not self.name.startswith("indic") and not indic and _LATIN_LETTER.search(token):
            alphabet = self.alphabet
        else:
            return ""
        for pattern, replacement in self.before:
            token = pattern.sub(replacement, token)
        token = lipi.transliterate(token, alphabet, lipi.Scheme.Iso15919) if alphabet else token
        for pattern, replacement in self.after:
            token = pattern.sub(replacement, token)
        return token


_SCRIPTS = "Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Gran Shrd Sidd Newa Tirh Nand Brah Modi Bali Java"
_INDIC = "[[" + "".join(rf"\p{{{script}}}" for script in _SCRIPTS.split()) + r"]&&\p{L}]"
INDIC_LETTER = regex.compile(_INDIC, regex.V1)
_LATIN_LETTER = regex.compile(r"\p{Latin}")
_ASCII_VOWEL = r"[aiueoAIUEO/\\^]"
_NO_INVISIBLES = (f"[{INVISIBLE}]", "")
_VELTHUIS_CAPITALS = [(c, c.lower() * 2) for c in "AIU"] + [(c, c.lower() + "h") for c in "KGCJTDPB"]

IAST = Scheme("iast", TOKEN, keeps_normal_spelling=True)
INDIC = Scheme(
    "indic",
    # Typists put a colon for visarga. Tamil has raised digits for its missing stops, and (a) for avagraha.
    compile_token_pattern(r"[\p{L}\p{M}²³⁴꞉]|(?<=[\p{Deva}\p{M}]):|\([அඅ]\)", r"[\p{L}\p{M}]"),
    before=compile_rewrites(
        ("ല്\u200d", "ൽ"),  # the chillu before Unicode 5.1
        _NO_INVISIBLES,
        ("[\ua8e0-\ua8f1]", ""),  # the Sāmaveda's accents
        # The Malayalam chillu l stands for t at the end of a word, before s, and in ut-, tat- and sat-.
        ("ൽ$|ൽ(?=സ)|(?<=^[ഉതസ])ൽ(?=[കപ])", "ത്"),
        (rf"[{ACCENTS}]*\d[{ACCENTS}]+", KAMPA),
        (":", "ः"),
        ("(?<=[ेोा])S", "ऽ"),
    ),
    after=compile_rewrites(("[ṁ\ua8f2-\ua8f7\u1ce9-\u1cf1]+", "ṁ"), ("[\u1cf2\u1cf3\u1cf5\u1cf6]", "ḥ")),
)
# Bengali, and often Odia, has one letter for b and v. It is v except in these stems and clusters.
_B = "h|d|j|r[aā]hm|r̥[hṁ]|r[ūu]|rab|al[aāiīēo]|ah[uūbv]|ahab|ahi[rḥṣs]|āh[ubūō]|āhy|[aā]ndh|addh|adhn|[uō]dd?h"
_B += "|īj|indu|ibh(?:[ar]|yat|[iē]d|ēt)|ādh|āl[aāēō]|āṇa|[aā]rh|abhūb|abhr"
_V = f"(?<=[sśjhkt])b(?!h)|(?<=sar)b|(?<!m)(?<!pi)b(?!{_B})"
INDIC_WITHOUT_V = replace(INDIC, name="indic without v", after=[*INDIC.after, *compile_rewrites((_V, "v"))])

SCHEMES = {
    "iast": IAST,
    "hk": Scheme(
        "hk",
        compile_token_pattern(r"[\p{L}~]|(?<=a)_(?=[iu])", _ASCII_VOWEL),
        lipi.Scheme.HarvardKyoto,
        compile_rewrites(_NO_INVISIBLES, ("_", ":")),
    ),
    "slp1": Scheme(
        "slp1",
        compile_token_pattern(r"[\p{L}~]|(?<=[aAiIuUfFxXeEoO])[/\\^](?!/)|(?<=\w)\|(?=[aAiIuUeEoO])", _ASCII_VOWEL),
        lipi.Scheme.Slp1,
        compile_rewrites(_NO_INVISIBLES),
        compile_rewrites(("/", "\u0301")),
    ),
    "itrans": Scheme(
        "itrans",
        compile_token_pattern(r"\{\\m\+\}|\p{L}\^?|~[nN]|\.[anNmh]|\\['\"`_]|(?<=a)_(?=[iu])", _ASCII_VOWEL),
        lipi.Scheme.Itrans,
        compile_rewrites(
            _NO_INVISIBLES,
            (r"\.h", ""),
            ("ksh", "kSh"),
            (r"\{\\m\+\}", "M"),
            (r"\\[`_]", "\u0952"),
            (r"\\['\"]", "\u0951"),
            ("_", ":"),
            ("E", "e"),
            ("O(?!M)", "o"),
        ),
    ),
    "velthuis": Scheme(
        "velthuis",
        compile_token_pattern(r'\p{L}|\.[rRlLmhtTdDnsao]|"[ns]|~[nm]|(?<=[aiueo])/(?!/)|\{\}', _ASCII_VOWEL),
        lipi.Scheme.Velthuis,
        compile_rewrites(_NO_INVISIBLES, (r"\.rr", ".R"), (r"\.ll", ".L"), (r"\{\}", ":"), *_VELTHUIS_CAPITALS),
    ),
}
