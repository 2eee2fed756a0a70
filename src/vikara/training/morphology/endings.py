"""Which endings of a form a printed ending can stand for. This filters the errors out of annotated forms."""

import re

from vikara.inference.morphology.surfaces import SandhiContext
from vikara.sanskrit.phonology import VOWELS

_VOWEL_AND_CODA = re.compile(f"([{VOWELS}]*)(.*)")
# The original endings behind a printed one, where its vowel changes.
_FUSED_VOWELS = dict.fromkeys(("a", "ā", "e", "o", "ai", "au"), "a ā") | {"ī": "i ī", "ū": "u ū"}
_CHANGED_ENDINGS = {
    **{"o": "aḥ", "a": "aḥ e", "ā": "āḥ ai au a", "ī": "iḥ i", "ū": "uḥ u"},
    **{"ay": "e", "āy": "ai", "av": "o", "āv": "au", "y": "i ī", "v": "u ū", "r": "ṛ"},
}
# Groups of printed final consonants, and the original ones behind them.
_CHANGED_CODAS = (
    ("ḥ s ś ṣ r", "ḥ r"),
    ("t d c j l n ñ", "t d dh"),
    ("ṃ n ñ ṅ", "m"),
    ("nn ñ ṇ ṃ ṃs ṃś ṃṣ ṃl ṃr l nt", "n"),
    ("k g ṅ", "k c j ś"),
    ("ṭ ḍ ṇ", "ṭ j ś ṣ"),
    ("b m", "p"),
)


def normalize_ending(ending: str) -> str:
    """Write a final ṃ or s as in pausa."""
    return re.sub("s$", "ḥ", re.sub("ṃ$", "m", ending))


def is_possible_ending(printed: str, context: int, original: str) -> bool:
    """Return whether sandhi in `context` can turn the ending `original` into `printed`."""
    if context == SandhiContext.FUSED:
        return original in _FUSED_VOWELS.get(printed, printed).split()
    if original == printed or original in _CHANGED_ENDINGS.get(printed, "").split():
        return True
    (_, vowel, coda, _), (_, original_vowel, original_coda, _) = (
        _VOWEL_AND_CODA.split(ending, maxsplit=1) for ending in (printed, original)
    )
    return vowel == original_vowel and any(
        coda in codas.split() and original_coda in originals.split() for codas, originals in _CHANGED_CODAS
    )
