"""Decide for each pair of brackets whether it holds text that an editor supplied, or an editor's remark."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import regex

from vikara.text.citations import is_single_reference
from vikara.text.document import FILLER
from vikara.text.exclusions import Reason
from vikara.text.language import detect_european_lines
from vikara.text.masked_source import DANDAS, PARAGRAPH_BREAK, MaskedText, Span

# A longer pair is taken for two stray brackets, and nothing between them is excluded.
MAX_LENGTH, MAX_LINE_BREAKS = 2000, 3
MIN_CONVENTION_COUNT, MIN_SUPPLYING_SHARE = 4, 0.25

_OPENING = {")": "(", "]": "[", "}": "{", ">": "<", "⟩": "⟨", "〉": "〈"}
_BRACKET = re.compile(f"[{re.escape(''.join([*_OPENING, *_OPENING.values()]))}]")
_SPELLED_LETTERS = ("(அ)", "(අ)", r"{\m+}", "{}")  # avagraha in Tamil and Sinhala; ITRANS; Velthuis
_L = rf"\p{{L}}\p{{M}}{FILLER}"
_ENUMERATOR = regex.compile(r"(?r)(?:^|\n)[ \t]*(?:[\d.]{1,12}|[a-z])")
_LETTER_BEFORE = regex.compile(rf"(?r)[{_L}][-()\[\]<>]{{0,3}}")
_LETTER_AFTER = regex.compile(rf"[-()\[\]<>]{{0,3}}[{_L}]")
_WORD_BEFORE = regex.compile(rf"(?r)([{_L}]{{0,60}}) ?")
_CLAUSE_END_BEFORE = regex.compile(rf"(?r)(?:^|[\n{DANDAS}])[ \t*\d]{{0,40}}")
_LINE_END = re.compile(r"[ \t*]*(?:\n|$)")
_SPEAKER_SIGN = re.compile(r"\*? ?[-–—:]")
_OWN_REFERENCE = re.compile(rf"[{DANDAS}]+ ?\S{{0,20}}\d\S{{0,9}} ?[{DANDAS}]+|\n[ \t]*\d[\d.,]*")
_is_running_text = regex.compile(rf"[{_L}\s{DANDAS}'’,;.?!*+()\[\]{{}}<>-]+").fullmatch
_has_remark_sign = regex.compile(r"(?<!\.)\.\s*\p{L}|\b\p{L}{1,3}\.|\p{Lu}(?!\p{Ll})|^\W*$|\?\s*$").search
_is_page_marker = regex.compile(r"\p{L}{1,8}\.? ?\d[\w.,]{0,9}|\d+[abrv]\d*").fullmatch
_ends_word = regex.compile(r"(?:[ḥः]|[aāiu][ṃm]|म्)$").search
_LEMMA = regex.compile(r"([\p{L}\p{M}' -]+?)(?: \p{Lu}{1,6})? : ")  # as in {lemma A : variant B}


class _Pair(NamedTuple):
    start: int
    end: int
    content: str
    follows_letter: bool
    precedes_letter: bool


def resolve_brackets(block: MaskedText, capitals_are_letters: bool) -> None:
    """Remove the brackets around supplied text in `block`, and exclude the other bracketed spans."""
    if any(bracket in block.text for bracket in "（）［］｛｝"):
        block.text = block.text.translate(str.maketrans("（）［］｛｝", "()[]{}"))
    text = block.text
    brackets = [match.start() for match in _BRACKET.finditer(text)]
    pairs, spelled = [], set()
    for pair in _find_pairs(text, brackets):
        if text[pair.start : pair.end] in _SPELLED_LETTERS or text[pair.end : pair.end + 1] == "_":
            spelled |= {pair.start, pair.end - 1}
        elif is_single_reference(pair.content) and not (pair.follows_letter and pair.precedes_letter):
            spelled |= {pair.start, pair.end - 1}  # left for the citation extractor
        else:
            pairs.append(pair)
    candidates = [pair for pair in pairs if _is_text(pair.content.lower() if capitals_are_letters else pair.content)]
    is_european = detect_european_lines([pair.content if len(pair.content) > 2 else "" for pair in candidates])
    textual = {
        pair for pair, european in zip(candidates, is_european, strict=True) if not european or _is_inside_word(pair)
    }
    totals = Counter(text[pair.start] for pair in textual)
    attached = Counter(
        text[pair.start] for pair in textual if pair.precedes_letter or (pair.follows_letter and len(pair.content) < 4)
    )
    excluded: defaultdict[tuple[Reason, str], list[Span]] = defaultdict(list)
    position = 0
    for pair in pairs:
        bracket = text[pair.start]
        supplies = attached[bracket] >= max(MIN_CONVENTION_COUNT, MIN_SUPPLYING_SHARE * totals[bracket])
        is_supplied = pair in textual and _is_supplied(text, pair, supplies, totals[bracket])
        if pair.start < position or is_supplied or pair.content.count("\n") > MAX_LINE_BREAKS:
            continue
        position = pair.end
        if bracket == "{" and (lemma := _LEMMA.match(pair.content)) and not lemma[1].isupper():
            excluded[Reason.APPARATUS, FILLER if pair.precedes_letter else " "].append(
                (pair.start + 1 + lemma.end(1), pair.end)
            )
        elif (
            pair.follows_letter
            and pair.precedes_letter
            and (text[pair.start - 1] == "-" or _is_page_marker(pair.content))
        ):
            excluded[Reason.REFERENCE, FILLER].append((pair.start, pair.end))
        else:
            excluded[Reason.SPEAKER if _is_speaker(text, pair) else Reason.BRACKETS, " "].append((pair.start, pair.end))
    block.apply_edits((offset, FILLER) for offset in brackets if offset not in spelled and _touches_word(text, offset))
    for (reason, filler), spans in excluded.items():
        block.exclude_spans(spans, reason, filler)


def _find_pairs(text: str, brackets: list[int]) -> Iterator[_Pair]:
    """Yield the matched pairs among the offsets `brackets`, outer before inner. No pair spans an empty line."""
    open_offsets: defaultdict[str, list[int]] = defaultdict(list)
    spans = []
    for offset in brackets:
        if text[offset] not in _OPENING:
            open_offsets[text[offset]].append(offset)
        elif (
            (stack := open_offsets[_OPENING[text[offset]]])
            and offset - stack[-1] <= MAX_LENGTH
            and not _ENUMERATOR.match(text, 0, offset)
            and not PARAGRAPH_BREAK.search(text, stack[-1], offset)
        ):
            spans.append((stack.pop(), offset + 1))
    for start, end in sorted(spans):
        content = text[start + 1 : end - 1]
        yield _Pair(
            start, end, content, bool(_LETTER_BEFORE.match(text, 0, start)), bool(_LETTER_AFTER.match(text, end))
        )


def _touches_word(text: str, offset: int) -> bool:
    return bool(_LETTER_BEFORE.match(text, 0, offset) and _LETTER_AFTER.match(text, offset + 1))


def _is_inside_word(pair: _Pair) -> bool:
    return (pair.follows_letter or pair.precedes_letter) and " " not in pair.content and pair.content.islower()


def _is_text(content: str) -> bool:
    content = _OWN_REFERENCE.sub(" ", content)
    return bool(_is_running_text(content)) and not _has_remark_sign(content)


def _is_speaker(text: str, pair: _Pair) -> bool:
    return (
        bool(_CLAUSE_END_BEFORE.match(text, 0, pair.start) and _SPEAKER_SIGN.match(text, pair.end))
        and pair.content.count(" ") < 2
    )


def _is_supplied(text: str, pair: _Pair, file_supplies: bool, pair_count: int) -> bool:
    """Return whether `pair`, which holds running text, is part of the text.

    `file_supplies` says that the file often supplies letters inside words with this kind of bracket, and `pair_count`
    is the number of such brackets that hold running text.
    """
    bracket, content = text[pair.start], pair.content
    match = _WORD_BEFORE.match(text, 0, pair.start)
    previous = match[1] if match else ""
    if _is_speaker(text, pair):
        return False
    if bracket in "<⟨〈" or (file_supplies and (pair.follows_letter or pair.precedes_letter)):
        return True
    if pair.follows_letter or pair.precedes_letter:
        if pair.follows_letter and len(content) > 3 and _ends_word(previous) and _ends_word(content):
            return False  # a whole word after a whole word is a variant
        is_whole_word = _starts_word(content) and (_ends_word(content) or _CLAUSE_END_BEFORE.match(text, 0, pair.start))
        return bracket != "(" or len(content) <= 3 or " " in content or not is_whole_word
    if _OWN_REFERENCE.search(content) and bracket != "(":
        return True
    restores_in_braces = bracket == "{" and pair_count >= MIN_CONVENTION_COUNT
    opening = _CLAUSE_END_BEFORE.match(text, 0, pair.start)
    if opening and _LINE_END.match(text, pair.end) and not (restores_in_braces and opening[0].strip()):
        return file_supplies and content.rstrip().endswith(tuple(DANDAS))  # else a heading, a label or a chāyā
    if " " not in content and len(content) > 3 and previous.startswith(content[: len(content) // 2 + 1]):
        return False  # a correction of the word before it
    return file_supplies or bracket == "[" or restores_in_braces


def _starts_word(content: str) -> bool:
    """Return whether a word can start like `content`: not with a vowel sign, nor with most clusters of consonants."""
    return not regex.match(r"[\p{M}ṃḥṅñṇ]|[kgcjṭḍtdpbrlnm][kgcjṭḍtdpbṇ]", content)
