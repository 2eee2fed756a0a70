"""Regexes for the printed forms that sandhi gives to the end and the start of a word.

Four printed finals are ambiguous without the next word: -a may be -aḥ or -e, -ā may be -āḥ or -ai, -n may be -t, and
-ṃ may be -n. So a pattern is searched in the word followed by an onset marker, which encodes the next sound.
The marker consists of line feeds, before which `$` matches.
"""

from enum import Enum, auto
from functools import cache

from vikara.sanskrit.phonology import VOICED_INITIALS as VOICED
from vikara.sanskrit.phonology import VOICELESS_INITIALS, VOWEL_FUSIONS, VOWELS

ONSET_MARKER = "\n"
# The marker count before: a voiceless sound, short a, another vowel, a nasal, another voiced sound.
ONSET_MARKER_COUNTS = {"a": (0, 0, 1, 0, 0), "ā": (0, 2, 2, 1, 1), "n": (0, 0, 0, 1, 0), "ṃ": (0, 1, 1, 0, 0)}

# Each final as it stands in pause: its printed forms, and the first sounds of the next word that call for each.
FINALS = {
    "aḥ": {"aḥ": "kpśṣs", "o": VOICED + "'", "aś": "cś", "as": "ts", "aṣ": "ṭ"},
    "āḥ": {"āḥ": "kpśṣs", "āś": "cś", "ās": "ts"},
    "ḥ": {"ḥ": "kpśṣs", "r": VOWELS + VOICED, "ś": "cś", "s": "ts", "ṣ": "ṭkp"},
    "m": {"m": VOWELS + "pbm", "ṃ": VOICELESS_INITIALS + VOICED},
    "n": {"n": VOWELS + "kp" + VOICED, "nn": VOWELS, "ñ": "cjś", "ṃś": "c", "ṃs": "t", "m̐[lrśs]?": "", "ṃl": "l"},
    "t": {"t": "ktps", "d": VOWELS + "gdbyrv", "c": "c", "j": "j", "l": "l"},
    "k": {"k": "kctpśs", "g": VOWELS + VOICED, "ṅ": "nm"},
    "ṭ": {"ṭ": "kctpśs", "[ḍḻ]": VOWELS + VOICED, "ṇ": "nm"},
    "p": {"p": "kctpśs", "b": VOWELS + VOICED},
    "i": {"i": "", "y": "aāuūṛeo"},
    "ī": {"ī": "", "y": "aāuūṛeo"},
    "u": {"u": "", "v": "aāiīṛeo"},
    "ū": {"ū": "", "v": "aāiīṛeo"},
    "e": {"e": "'"},
    "o": {"o": "'", "av": VOWELS},
    "au": {"au": "", "āv": VOWELS},
}
PAUSA_FINALS = {"as": "aḥ", "ās": "āḥ", "s": "ḥ", "r": "ḥ", "d": "t", "g": "k", "ṃ": "m"}
# For a final: its printed form that only the next word disambiguates, and the number of markers that does so.
AMBIGUOUS_FORMS = {
    "aḥ": ("a", 1),
    "e": ("a", 1),
    "āḥ": ("ā", 1),
    "ai": ("ā", 2),
    "t": ("n", 1),
    "n": ("(?<=[āīū])ṃ", 1),
}
# The small words that editions most often join to the word before, and to the word after.
FOLLOWING_WORDS = ("it[iy]", "iva", "eva", "ap[iy]", "ast[iy]", "'p[iy]", "'st[iy]", "c(?:a|aiva|āpi|i[td])", "vai")
PRECEDING_STEMS_IN_A = "c|n|s|v|ath|[ty]ath|ev"
PRECEDING_WORDS_BEFORE_VOWEL = "[ty]ad|etad|tam|kim|hy|ity"
PRECEDING_WORDS_BEFORE_CONSONANT = "[ty]a[tdcjnl]"


class JoinMode(Enum):
    """What may be written in one token with a form."""

    SMALL_WORD = auto()
    ANY_WORD = auto()
    ISOLATED = auto()  # nothing: the form is one annotated word, including any vowel that it shares


CHANGED_INITIALS = {
    "a": dict.fromkeys(JoinMode, "'"),
    "ś": {JoinMode.SMALL_WORD: "^(?:[ty]ac|etac)?ch", JoinMode.ANY_WORD: "(?<=^|[cñ])ch", JoinMode.ISOLATED: "ch"},
    "h": {JoinMode.SMALL_WORD: "^(?:[ty]ad|etad)dh", JoinMode.ANY_WORD: "(?<=d)dh", JoinMode.ISOLATED: "dh"},
}


def classify_onset(word: str) -> int:
    """Return the column of ONSET_MARKER_COUNTS that applies before `word`."""
    if word[0] == "a" and word[1:2] not in ("i", "u"):
        return 1
    return 2 if word[0] in VOWELS else 3 if word[0] in "nm" else 4 if word[0] in VOICED else 0


@cache
def build_final_regex(final: str, join_mode: JoinMode, allow_fusion: bool = True) -> str:
    """Return a regex for every printed form of the word-final sound `final`."""
    final = PAUSA_FINALS.get(final, final)
    printed = FINALS.get(final, {final: ""})
    fusions = VOWEL_FUSIONS.get(final, {}) if allow_fusion else {}
    ambiguous_form, marker_count = AMBIGUOUS_FORMS.get(final, ("", 0))
    if join_mode is JoinMode.ISOLATED:
        return f"(?:{'|'.join(dict.fromkeys(filter(None, [*printed, ambiguous_form, *fusions.values()])))})$"
    forms = [form + _build_lookahead(sounds, join_mode) for form, sounds in printed.items()]
    if ambiguous_form:
        forms.append(ambiguous_form + "(?=" + r"\n" * marker_count + ")")
    if join_mode is JoinMode.ANY_WORD:
        forms += [f"{vowel}(?=.)" for vowel in dict.fromkeys(fusions.values())]
        forms += ["n(?=[nm])"] if final == "t" else []
    else:
        forms += [f"{fusions[word[0]]}(?={word[1:]}$)" for word in FOLLOWING_WORDS if word[0] in fusions]
    return f"(?:{'|'.join(forms)})"


@cache
def build_initial_regex(initial: str, join_mode: JoinMode) -> str:
    """Return a regex for every printed form of `initial`, which is a vowel, ś, h, or "" for any other sound."""
    vowel = initial not in ("", "ś", "h")
    fused = [VOWEL_FUSIONS[final][initial] for final in "aiu" if initial in VOWEL_FUSIONS[final]]
    changed = [CHANGED_INITIALS[initial][join_mode]] if initial in CHANGED_INITIALS else []
    if join_mode is JoinMode.ISOLATED:
        forms = ["^" + form for form in [initial, *fused, *changed]]
    elif join_mode is JoinMode.ANY_WORD:
        after = "gḍḻdbṅnmryv" if vowel else "kgṅcjñṭḍṇtdnpbmrlśṣsḥṃ"
        forms = [f"(?<=^|[{after}]){initial}", *changed, *(f"(?<=.){form}" for form in fused)]
    else:
        forms = [
            f"^(?:{PRECEDING_WORDS_BEFORE_VOWEL if vowel else PRECEDING_WORDS_BEFORE_CONSONANT})?{initial}",
            *changed,
        ]
        forms += [f"^(?:{PRECEDING_STEMS_IN_A}){form}" for form in fused[:1]]
    return f"(?:{'|'.join(forms)})"


def _build_lookahead(sounds: str, join_mode: JoinMode) -> str:
    if join_mode is JoinMode.ANY_WORD:
        return f"(?=$|[{sounds}])" if sounds else "$"
    following_words = "|".join(word for word in FOLLOWING_WORDS if word[0] in sounds)
    return f"(?=(?:{following_words})?$)" if following_words else "$"
