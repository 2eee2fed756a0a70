"""Derive imitations of Pali and Śaurasenī from Sanskrit by their regular sound changes, as training text."""

import re
from functools import cache

_VOWEL = "[aāiīuūeo]"
_STOP = "[kgcjṭḍtdpb]"
_SHARED = [
    ("'", ""), ("[eo]ḥ$", "e"), ("aiḥ$", "ehi"), ("bhi[ḥrsś]$", "hi"), ("a[ḥsś]$", "o"), ("ḥ(?=[kp])", "k"), ("ḥ", ""),
    ("ān$", "e"), ("[mn]$", "ṃ"), (f"{_STOP}$|[rsśṣ]$", ""), ("ai|aya", "e"), ("au|ava", "o"),
    ("(?<=[pmv])ṛ", "u"), ("^ṛ|(?<=[kd])ṛ(?=[śṣc])", "i"), ("[ṛṝḷ]", "a"),
    ("kṣ[myṇ]?|ṣk", "kkh"), ("ṣṭh?", "ṭṭh"), ("sth?", "tth"), ("ś[c]|ts|ps|thy", "cch"), ("[ṣs]ph?", "pph"),
    ("[śṣ]", "s"), ("s([mṇn])", r"\1h"), ("ty", "cc"), ("dhy", "jjh"), ("dy", "jj"), ("jñ|ny|ṇy", "ññ"),
    ("r[vb]|vy", "bb"), (f"[rl]({_STOP}|[mnṇys])", r"\1\1"), (f"{_STOP}({_STOP})", r"\1\1"),
    (f"({_STOP}|[sml])(h?)[ryv]", r"\1\1\2"), (f"({_STOP})(h?)[nm]", r"\1\1\2"), (r"(.)\1\1+", r"\1\1"),
    (r"(?<=[nṇñṅmṃ])(.)\1", r"\1"), (r"^(.)\1", r"\1"),
    ("ā(?=ṃ|[^aāiīuūeo][^aāiīuūeoh])", "a"), ("ī(?=ṃ|[^aāiīuūeo][^aāiīuūeoh])", "i"),
    ("ū(?=[^aāiīuūeo][^aāiīuūeoh])", "u"),
]  # fmt: skip
_SAURASENI = [
    (f"(?<={_VOWEL})[kgcjdy](?={_VOWEL})", ""), (f"(?<={_VOWEL})t(?=h?{_VOWEL})", "d"),
    (f"(?<={_VOWEL})p(?={_VOWEL})", "v"),
    (f"(?<={_VOWEL})[kgb]h", "h"), ("ññ", "ṇṇ"), ("n(?![td])", "ṇ"), ("^y", "j"), ("bb(?!h)", "vv"), ("yy", "jj"),
]  # fmt: skip


@cache
def derive_pali(word: str) -> str:
    for pattern, replacement in _SHARED:
        word = re.sub(pattern, replacement, word)
    return word


@cache
def derive_sauraseni(word: str) -> str:
    word = derive_pali(word)
    for pattern, replacement in _SAURASENI:
        word = re.sub(pattern, replacement, word)
    return word
