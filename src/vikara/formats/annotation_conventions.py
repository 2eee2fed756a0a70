"""Convert the spellings, tags and lemmas of Universal Dependencies (UD) treebanks to those of the DCS."""

import re
from functools import lru_cache, reduce

from vikara.formats.annotation_builder import Word
from vikara.sanskrit.phonology import SEMIVOWELS, VOICED_INITIALS, VOWEL_FUSIONS, VOWELS
from vikara.sanskrit.tagset import FEATS_VALUES, format_feats, parse_feats
from vikara.text.normalization import normalize_line
from vikara.text.schemes import INDIC, INDIC_LETTER

DCS_UPOS = {"PROPN": "NOUN", "DET": "PRON", "AUX": "VERB", "CCONJ": "CONJ"}
DCS_VALUES = {("Tense", "Imp"): "Impf", ("Mood", "Ben"): "Prec", ("Mood", "Cnd"): "Cond"}
DCS_PRONOUN_LEMMAS = {"aham": "mad", "asmad": "mad", "tvam": "tvad", "yuṣmad": "tvad", "kim": "ka"}
IMPLIED_TENSES = {"Imp": "Pres", "Opt": "Pres", "Sub": "Pres", "Jus": "Past", "Prec": "Past", "Cond": "Fut"}
UNKNOWN_FORMATION = "unknown"  # the DCS marks an aorist by naming its formation, which UD does not give


def repair_dcs_letters(source: str) -> str:
    """Return `source` with ḷ and ṝ for the Hangul letters that stand for them in the DCS. Offsets are unchanged."""
    return source.replace("\uffb1", "ḷ").replace("\uffde", "ṝ")


@lru_cache(maxsize=1 << 16)
def normalize_spelling(spelling: str) -> str:
    """Return `spelling`, in IAST or an Indic script, as one normalized token; "" if it has no letters."""
    if INDIC_LETTER.search(spelling):
        spelling = " ".join(map(INDIC.romanize_token, INDIC.token_pattern.findall(spelling)))
    return "".join(normalize_line(spelling))


def convert_word(word: Word) -> Word:
    """Return `word` in the DCS's conventions. A word that already follows them keeps its meaning."""
    upos = DCS_UPOS.get(word.upos, word.upos)
    lemma = reduce(_join_prefix, map(normalize_spelling, word.lemma.split("-")))
    lemma = DCS_PRONOUN_LEMMAS.get(lemma, lemma) if upos == "PRON" else re.sub("ḥ$", "s", lemma)
    return Word(lemma or "_", upos, convert_feats(word.feats), normalize_spelling(word.form) or "_", word.mantra)


@lru_cache(maxsize=1 << 12)
def convert_feats(feats: str) -> str:
    """Return the FEATS field `feats` with the DCS's keys and values, and without the keys that the DCS lacks."""
    values = {key: DCS_VALUES.get((key, value), value) for key, value in parse_feats(feats).items()}
    passive = "Pass" in values.pop("Voice", "").split(",")
    if values.get("VerbForm") == "Part" and passive and values.get("Tense") != "Pres":
        values["VerbForm"] = "Gdv" if values.pop("Tense", None) == "Fut" else "Part"
    elif passive:
        values["Voice"] = "Pass"
    if values.get("VerbForm") == "Fin":
        del values["VerbForm"]
        if values.get("Aspect") == "Perf":
            values["Tense"] = "Past"
        elif values.get("Tense") in ("Past", "Aor"):
            values |= {"Tense": "Past"} if passive else {"Tense": "Past", "Formation": UNKNOWN_FORMATION}
        elif values.get("Mood") in IMPLIED_TENSES:
            values.setdefault("Tense", IMPLIED_TENSES[values["Mood"]])
    if values.get("Compound") == "Yes":
        values["Case"] = "Cpd"
    if "Case" in values:
        values.pop("Person", None)
    return format_feats({key: value for key, value in values.items() if key in FEATS_VALUES})


def _join_prefix(prefix: str, stem: str) -> str:
    """Return the lemma that UD writes as `prefix`-`stem`, with sandhi between the two."""
    if not prefix or not stem:
        return prefix + stem
    final, initial = prefix[-1], stem[:2] if stem.startswith(("ai", "au")) else stem[0]
    if fused := VOWEL_FUSIONS.get(final, {}).get(initial):
        return prefix[:-1] + fused + stem[len(initial) :]
    if stem[0] in VOWELS:
        final = SEMIVOWELS.get(final, final)
    elif final == "m":
        final = "ṃ"
    elif final == "d" and initial not in VOICED_INITIALS:
        final = "t"
    return prefix[:-1] + final + stem
