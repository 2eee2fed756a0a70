"""Find Sanskrit headings and colophons that no markup sets apart, and the chapter numbers that they give."""

import re

import numpy as np

from vikara.text.document import References
from vikara.text.exclusions import Reason
from vikara.text.token_stream import Boundary, TokenStream

MAX_COLOPHON_TOKENS, MAX_HEADING_TOKENS = 30, 6

_DIVISIONS = [
    "dhyāy",
    "sarg",
    "paṭal",
    "paricched",
    "khaṇḍ",
    "kāṇḍ",
    "prapāṭhak",
    "nuvāk",
    "ṅk",
    "ullās",
    "ollās",
    "taraṅg",
    "parivart",
    "prakaraṇ",
    "dhikār",
    "dhikaraṇ",
    "āhnik",
    "ucchvās",
    "occhvās",
    "āśvās",
    "stabak",
    "vimarś",
    "skandh",
    "lambak",
    "varg",
    "pād",
    "prakāś",
    "praśn",
    "brāhmaṇ",
    "maṇḍal",
    "sūkt",
    "uddeś",
    "oddeś",
]
_CHAPTER_END = re.compile(rf"(?:{'|'.join(_DIVISIONS)})(?:aḥ|am|aṃ|a)$")
_CLOSING_WORD = re.compile(r"(?:samāpt|sa[ṃm]pūrṇ)(?:aḥ|am|aṃ|ā|āḥ|āni)$")
_ORDINALS = [
    "pratham",
    "dvitīy",
    "tṛtīy",
    "caturth",
    "pañcam",
    "ṣaṣṭh",
    "saptam",
    "ṣṭam",
    "navam",
    "daśam",
    "kādaś",
    "dvādaś",
    "trayodaś",
    "caturdaś",
    "pañcadaś",
    "ṣoḍaś",
    "saptadaś",
    "ṣṭādaś",
    "konaviṃś",
]
_ENDING = "(?:aḥ|am|aṃ|as|aś|o|ā|a(?=[kpsdtuv]))"
_ORDINAL = re.compile(f"({'|'.join(_ORDINALS)}){_ENDING}")
_ANY_ORDINAL = re.compile(f"(?:{'|'.join(_ORDINALS)}|viṃś|triṃś|catvāriṃś|pañcāś|[iat]tam){_ENDING}")
_COLOPHON_SIGN = re.compile(r"^iti ?śrī|nāma|viracit|kṛt[aāe]")
_FINAL_LETTERS = ("aḥ", "am", "aṃ", "ā", "āḥ", "āni", "ya", "ga")
_TERMINAL = re.compile(f"{_CHAPTER_END.pattern}|{_CLOSING_WORD.pattern}|{_ANY_ORDINAL.pattern}$")
NUMBERED_HEADING = re.compile(
    r"(?im)\n[ \t#*=%\[]*+(?:chapter|canto|adhyāyaḥ?|sargaḥ?|paṭalaḥ?|अध्यायः?|सर्गः?)[ :.{-]*+(\d{1,4})\b[^\w\n]*$"
)


def exclude_headings(stream: TokenStream, source: str) -> References:
    """Exclude the headings and colophons of `stream`, and return the chapter numbers that they and `source` state."""
    if not len(stream.ids):
        return References()
    last_rows = np.append(np.flatnonzero(stream.boundary[1:]), np.int64(len(stream.ids) - 1))
    terminal_ids = [
        index
        for index in np.unique(stream.ids[last_rows]).tolist()
        if (token := stream.vocabulary[index]).endswith(_FINAL_LETTERS) and _TERMINAL.search(token[-14:])
    ]
    chapters = [(match.start(), match[1]) for match in NUMBERED_HEADING.finditer("\n" + source)] if source else []
    previous_end = 0
    for last in last_rows[np.isin(stream.ids[last_rows], terminal_ids)].tolist():
        if found := _match_heading(stream, last):
            first, reason = found
            stream.exclude_rows(slice(first, last + 1), reason)
            words = " ".join(stream.get_tokens(slice(max(first, last - 1), last + 1)))
            if number := _parse_ordinal(words):
                chapters.append((int(stream.start[first]) if reason is Reason.HEADING else previous_end, str(number)))
            elif reason is Reason.HEADING:
                chapters.append((int(stream.start[first]), ""))
            if reason is Reason.COLOPHON:
                previous_end = int(stream.end[last])
                chapters.append((previous_end - 1, ""))
    chapters.sort(key=lambda chapter: chapter[0])
    return References([offset for offset, _ in chapters], [label for _, label in chapters])


def _match_heading(stream: TokenStream, last: int) -> tuple[int, Reason] | None:
    """Return the first row and the kind of the heading or colophon that ends at row `last`, if there is one."""
    first = _find_passage_start(stream, last)
    if stream.boundary[first] == Boundary.LINE and not _starts_formula(stream, first):  # a colophon may be wrapped
        earlier = _find_passage_start(stream, first - 1) if first else first
        if _starts_formula(stream, earlier) and _COLOPHON_SIGN.search(
            " ".join(stream.get_tokens(slice(earlier, first)))
        ):
            first = earlier
    tokens = stream.get_tokens(slice(first, last + 1))
    if len(tokens) > MAX_COLOPHON_TOKENS:
        return None
    passage, ending = " ".join(tokens), " ".join(tokens[-3:])
    names_chapter = any(map(_CHAPTER_END.search, tokens[-2:]))
    is_numbered = names_chapter and _ANY_ORDINAL.search(ending)
    is_closed = _CLOSING_WORD.search(ending)
    is_line = stream.boundary[first] >= Boundary.LINE and len(tokens) <= MAX_HEADING_TOKENS
    is_line = is_line and (last + 1 == len(stream.ids) or stream.boundary[last + 1] >= Boundary.LINE)
    if passage.startswith(("iti", "ity", "itī", "e ity", "e iti")):
        is_colophon = is_numbered or is_closed or (names_chapter and _COLOPHON_SIGN.search(passage))
        return (first, Reason.COLOPHON) if is_colophon else None
    if is_line and (is_closed or (is_numbered and "nāma" in passage)):
        return first, Reason.COLOPHON
    is_short = len(tokens) <= 2 + passage.startswith("ath")
    return (first, Reason.HEADING) if is_line and is_numbered and is_short else None


def _find_passage_start(stream: TokenStream, last: int) -> int:
    first = last
    while first and not stream.boundary[first] and last - first <= MAX_COLOPHON_TOKENS:
        first -= 1
    return first


def _starts_formula(stream: TokenStream, row: int) -> bool:
    return any(token.startswith(("iti", "ity", "atha")) for token in stream.get_tokens(slice(row, row + 2)))


def _parse_ordinal(words: str) -> int | None:
    """Return the ordinal from 1 to 19 in `words`, unless it is part of a higher number."""
    matches = _ORDINAL.findall(words)
    is_compound = re.search("adhik|ottar|[iat]tam(?<!saptam)", words)
    return _ORDINALS.index(matches[-1]) + 1 if matches and not is_compound else None
