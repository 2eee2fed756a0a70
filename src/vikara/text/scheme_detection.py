"""Decide, once for a whole file, in which script or transliteration scheme it is written."""

import re

import regex

from vikara.core.errors import VikaraError
from vikara.text.conventions import apply_conventions
from vikara.text.language import detect_european_lines
from vikara.text.normalization import normalize_token
from vikara.text.schemes import IAST, INDIC, INDIC_LETTER, INDIC_WITHOUT_V, SCHEMES, Scheme

WINDOW_COUNT, WINDOW_LENGTH = 40, 1000
MIN_FONT_SHARE = 0.25

_REFERENCE = re.compile(r"\S*[\d_]\S*")
_DIACRITIC = regex.compile(r"[[\p{Latin}\p{M}]--\p{ASCII}]", regex.V1)
_SCHEME_SIGN = re.compile(r"""[a-z][A-Z]|aa|ii|uu|[a-z]\.[a-z]|"[ns]|~[nN]""")
_AMBIGUOUS_LETTER = re.compile(r"[A-Zfqwxz]|sh")
_ENCODING_DAMAGE = re.compile(r"[a-z]\?+[a-z]|\?\?|\ufffd|á[¸¹]|à[¤¥]|Ä[\x81«]|Å[«›]")
# Fonts that draw Sanskrit letters in the place of others, each with characters that are frequent only in its text.
_LEGACY_FONTS = {
    "CSX": re.compile("[þ÷õ]|[a-z]à[a-z]|[aà]ü$"),
    "Balaram": re.compile("[äåë]|[aiu][ùà]$|çr"),
    "Kruti Dev": re.compile(r"[a-zA-Z]%$|[a-zA-Z;'\"][ks]+[a-zA-Z]?~|^f[a-zA-Z]k|[a-z];k|ks[a-z]?$(?<!oks)(?<!cks)"),
    "a Devanagari font such as Shree-Lipi or DV-TT": re.compile("[\ue000-\uf8ff]|[¡-¬®-ÆÈ-ß].*[¡-¬®-ß]"),
}


def sample_source(source: str) -> str:
    """Return all of a short `source`, or evenly spaced windows of a long one."""
    if len(source) <= WINDOW_COUNT * WINDOW_LENGTH:
        return source
    steps = range(0, len(source), len(source) // WINDOW_COUNT)
    starts = {match.start() for step in steps if (match := re.compile(r"\S").search(source, step))}
    return "\n".join(source[start : start + WINDOW_LENGTH] for start in sorted(starts))


def choose_scheme(source: str, requested: str | None, name: str) -> Scheme:
    """Return the scheme of `source`. The `requested` name applies only to plain ASCII, which is otherwise ambiguous."""
    if requested is not None and requested not in SCHEMES:
        raise VikaraError(f"{name}: there is no scheme {requested!r}; use one of {', '.join(SCHEMES)}")
    sample = sample_source(source)
    lines = [line for line in sample.split("\n") if line.strip()]
    is_european = detect_european_lines([line if line.isascii() else "" for line in lines])
    other_lines = [line for line, european in zip(lines, is_european, strict=True) if not european]
    words = [
        word for word in " ".join(other_lines or lines).split() if not (word.isascii() and _REFERENCE.fullmatch(word))
    ]
    if 10 * sum(bool(_ENCODING_DAMAGE.search(word)) for word in words) > max(len(words), 10):
        raise VikaraError(f"{name}: its letters were damaged by saving in a wrong encoding; save the original as UTF-8")
    if not requested and not re.search("[āīṃḥ\u0304\u0323\u0900-\u0dff]", sample):
        _refuse_legacy_font(sample.split(), name)
    indic = [word for word in words if not word.isascii() and INDIC_LETTER.search(word)]
    diacritic_count = sum(bool(_DIACRITIC.search(word)) for word in words) - sum(
        bool(_DIACRITIC.search(word)) for word in indic
    )
    signed = [word for word in words if word.isascii() and _SCHEME_SIGN.search(word)]
    if indic and len(indic) >= max(diacritic_count, len(signed)):
        letters = set("".join(indic))
        return apply_conventions(INDIC_WITHOUT_V if letters & set("বବ") and not letters & set("ৱଵୱ") else INDIC, sample)
    if diacritic_count and diacritic_count >= len(signed):
        return apply_conventions(IAST, sample)
    if requested:
        return apply_conventions(SCHEMES[requested], sample)
    ambiguous = signed or [word for word in words if _AMBIGUOUS_LETTER.search(word)]
    is_english = len(other_lines) < len(lines) and (not other_lines or 3 * len(signed) <= len(words))
    if ambiguous and not is_english:
        raise VikaraError(
            f"{name}: plain ASCII can be read in several ways ({_describe_readings(ambiguous[0][:30])}); "
            f"if it is Sanskrit, name its scheme with --scheme {'|'.join(SCHEMES)}"
        )
    return IAST


def _refuse_legacy_font(words: list[str], name: str) -> None:
    counts = {font: sum(bool(pattern.search(word[:100])) for word in words) for font, pattern in _LEGACY_FONTS.items()}
    font = max(counts, key=counts.__getitem__)
    if counts[font] >= max(MIN_FONT_SHARE * len(words), 2):
        raise VikaraError(
            f"{name}: it is in a legacy font encoding, probably {font}; convert it to Unicode IAST or Devanagari"
        )


def _describe_readings(spelling: str) -> str:
    def read_as(scheme: Scheme) -> str:
        return " ".join(
            normalize_token(scheme.romanize_token(token)) for token in scheme.token_pattern.findall(spelling)
        )

    return f"{spelling} is " + ", ".join(f"{read_as(scheme)} in {name}" for name, scheme in SCHEMES.items())
