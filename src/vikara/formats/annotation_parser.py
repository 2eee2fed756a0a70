"""The one CoNLL-U parser. It keeps source offsets and splits fields only, so that it reads the DCS quickly."""

import re
from collections.abc import Iterator
from typing import NamedTuple

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)
FIELD_COUNT = 10

_SENTENCE = re.compile(r"\S.*(?:\n[ \t]*\S.*)*")
_COMMENT = re.compile(r"#+ *([\w ]*?) *[=:] *(.*?)\s*$")


class ConlluComment(NamedTuple):
    offset: int  # of the value, in the source
    value: str


class ConlluToken(NamedTuple):
    """A surface token: a multiword range with its words, or a single word."""

    offset: int  # of FORM, in the source
    fields: list[str]  # of the range line, or of the single word
    words: list[list[str]]  # the fields of each syntactic word


class ConlluSentence(NamedTuple):
    offset: int
    comments: dict[str, ConlluComment]  # by key, for `# key = value` and the DCS's `## key: value`
    tokens: list[ConlluToken]


def iter_conllu_sentences(source: str) -> Iterator[ConlluSentence]:
    """Yield each block of `source`, including blocks that hold only comments.

    Empty nodes and lines that are neither comments nor tab-separated rows are skipped. A row may have fewer than
    FIELD_COUNT fields; callers that read annotation check this.
    """
    for block in _SENTENCE.finditer(source):
        comments: dict[str, ConlluComment] = {}
        tokens: list[ConlluToken] = []
        offset, range_end = block.start(), 0
        for line in block[0].split("\n"):
            fields = line.split("\t")
            first, separator, last = fields[ID].partition("-")
            if first.isdecimal() and len(fields) > FORM and (last.isdecimal() or not separator):
                if int(first) > range_end:
                    tokens.append(ConlluToken(offset + len(fields[ID]) + 1, fields, []))
                if last:
                    range_end = int(last)
                elif tokens:
                    tokens[-1].words.append(fields)
            elif comment := _COMMENT.match(line):
                comments[comment[1]] = ConlluComment(offset + comment.start(2), comment[2])
            offset += len(line) + 1
        yield ConlluSentence(block.start(), comments, tokens)
