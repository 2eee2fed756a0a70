"""The tag set of the Digital Corpus of Sanskrit (DCS), which gold annotation, predictions and queries share."""

from collections.abc import Mapping

UPOS_TAGS = ("ADJ", "ADP", "ADV", "CONJ", "INTJ", "NOUN", "NUM", "PART", "PRON", "SCONJ", "VERB")
# The DCS keeps the name that version 1 of Universal Dependencies gave to coordinating conjunctions.
UNIVERSAL_UPOS = {"CONJ": "CCONJ"}

FEATS_VALUES = {
    "Case": ("Nom", "Acc", "Ins", "Dat", "Abl", "Gen", "Loc", "Voc", "Cpd"),
    "Formation": ("root", "them", "red", "s", "is", "sis", "sa", "peri"),
    "Gender": ("Masc", "Fem", "Neut"),
    "Mood": ("Ind", "Sub", "Jus", "Opt", "Imp", "Prec", "Cond", "Pot"),
    "Number": ("Sing", "Dual", "Plur"),
    "Person": ("1", "2", "3"),
    "Tense": ("Pres", "Impf", "Past", "Fut", "Plp", "Pqp"),
    "VerbForm": ("Part", "Conv", "Inf", "Gdv"),
    "Voice": ("Pass",),
}
COMPOUND_MEMBER_TAG = "Case=Cpd"  # a member of a compound other than the last


def parse_feats(feats: str) -> dict[str, str]:
    """Return the keys and values of a FEATS field such as "Case=Nom|Number=Sing". "" and "_" have none."""
    pairs = (pair.partition("=") for pair in feats.split("|"))
    return {key: value for key, separator, value in pairs if separator}


def format_feats(values: Mapping[str, str]) -> str:
    """Return the FEATS field for `values`, with its keys in alphabetical order, or "_" if it is empty."""
    return "|".join(f"{key}={values[key]}" for key in sorted(values, key=str.lower)) or "_"
