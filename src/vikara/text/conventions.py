"""Spelling conventions that hold for a whole file, detected in a sample of it and applied to each token."""

import re
from dataclasses import replace
from statistics import median_low

from vikara.sanskrit.phonology import SEMIVOWELS, VOWEL_FUSIONS
from vikara.text.masked_source import DANDAS
from vikara.text.schemes import IAST, Rewrites, Scheme, compile_rewrites

MIN_PADAPATHA_CLAUSES, MIN_PADAPATHA_SHARE = 5, 0.85
MAX_MEDIAN_LENGTH = 14  # characters; a line of verse that is printed without spaces is longer

_CLAUSE_END = re.compile(f"[{DANDAS}]+")
_REFERENCE = re.compile(r"(?<!\S)[^\s\d]*+\d\S*")
_PADAPATHA_CLAUSE = re.compile(r"[^\s.]{1,28}(?: (?:[ií]t[iy]|इ\W?ति)\S*)?|\S{0,28}(?: \S{0,3})?(?:t[iy]|ति\W?) \S+")
_PADAPATHA = compile_rewrites(
    (r"(?<=\S)['’]", "-"),  # avagraha separates the members of a compound
    (r"(?:(?<=[tnv]a)|(?<=[tnv]a\W))r[ií]\W?ti\W?$(?<!carati)", "ḥ"),  # punar iti
)
_DIGRAPHS = compile_rewrites(
    ("(?i)c(?:hc)?hh", "cH"), ("(?i)(?<=[aāiīuūṛeo])c(?-i:H)", "ccH"), ("(?i:c)h", "c"),
    ("(?i)(?<=[śṣ])h", ""), ("(?i)sh", "ś"), ("(?i)(?<=ṛ)i", ""), ("(?i)ṛī", "ṝ"),
)  # fmt: skip
_SIGNS = "[%#@*+]?"  # that some editions put before a member of a compound
_VOWELS_AT_HYPHEN = re.compile(f"([aāiīuū])-{_SIGNS}(ai|au|[aāiīuūṛeo])")
_HYPHEN_SANDHI: Rewrites = [
    (_VOWELS_AT_HYPHEN, lambda match: VOWEL_FUSIONS[match[1]].get(match[2]) or SEMIVOWELS[match[1]] + match[2])
]


def is_padapatha(sample: str) -> bool:
    """Return whether nearly every clause of `sample` is one word, with or without iti."""
    clauses = [" ".join(words) for clause in _CLAUSE_END.split(_REFERENCE.sub("", sample)) if (words := clause.split())]
    if len(clauses) < MIN_PADAPATHA_CLAUSES or median_low(map(len, clauses)) > MAX_MEDIAN_LENGTH:
        return False
    return sum(bool(_PADAPATHA_CLAUSE.fullmatch(clause)) for clause in clauses) >= MIN_PADAPATHA_SHARE * len(clauses)


def apply_conventions(scheme: Scheme, sample: str) -> Scheme:
    """Return `scheme` with the rewrites for the conventions that `sample` follows."""
    if is_padapatha(sample):
        return replace(scheme, after=[*scheme.after, *_PADAPATHA], is_padapatha=True, keeps_normal_spelling=False)
    if scheme is IAST and _uses_digraphs(sample.lower()):
        return replace(scheme, after=_DIGRAPHS, keeps_normal_spelling=False)
    return replace(scheme, after=_HYPHEN_SANDHI) if scheme is IAST and _splits_vowels(sample) else scheme


def _uses_digraphs(sample: str) -> bool:
    """Return whether `sample` writes śh, ṣh and ch for ś, ṣ and c."""
    sibilants, palatals = re.findall("[śṣ](h?)", sample), re.findall("c(h?)", sample)
    if "h" in sibilants:
        return 2 * sibilants.count("h") > len(sibilants)
    return len(palatals) >= 3 and "" not in palatals and bool(re.search(r"\bcha\b|chh", sample))


def _splits_vowels(sample: str) -> bool:
    """Return whether hyphens undo vowel sandhi (deva-ālaya), as against marking a true hiatus (pra-uga)."""
    pairs = _VOWELS_AT_HYPHEN.findall(sample)
    return 4 * sum(first in "aā" and second in ("a", "ā") for first, second in pairs) > len(pairs)
