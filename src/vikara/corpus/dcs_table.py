"""Convert the chapters of the DCS to an AnnotationTable."""

import re
from collections.abc import Iterable
from functools import cache

from vikara.corpus.dcs_split import get_age, get_split
from vikara.formats.annotation_builder import AnnotationBuilder, parse_word
from vikara.formats.annotation_conventions import repair_dcs_letters
from vikara.formats.annotation_parser import FORM, HEAD, iter_conllu_sentences
from vikara.text.annotation import AnnotationTable
from vikara.text.normalization import normalize_line

PLAIN_IAST = re.compile(r"[a-zāīūṛṝḷṅñṭḍṇśṣṃṁḥ']+( [a-zāīūṛṝḷṅñṭḍṇśṣṃṁḥ']+)*")
SENTENCE_TEXT = re.compile(r"^# text = (.*?)\s*$", re.MULTILINE)
CHAPTER_TITLE = re.compile(r"^## chapter: (.*?)\s*$", re.MULTILINE)


def build_dcs_table(chapters: Iterable[tuple[str, str, str]]) -> AnnotationTable:
    """Return the sentences in plain IAST whose annotation accounts for every token.

    Each of `chapters` is a work's title, a chapter id and that chapter's CoNLL-U.
    """
    builder = AnnotationBuilder()
    normalize = cache(lambda token: "".join(normalize_line(token)) or token)
    held_out_texts: list[str | None] = []
    training_texts: set[str] = set()
    for work, chapter, source in chapters:
        split = get_split(work, chapter)
        (title, *_) = CHAPTER_TITLE.findall(source) or [chapter]
        chapter_values = {"work": work, "chapter": chapter, "title": title, "split": split, "age": get_age(work)}
        if split == "train":
            training_texts.update(SENTENCE_TEXT.findall(source))
        for sentence in iter_conllu_sentences(repair_dcs_letters(source)):
            offset, text = sentence.comments.get("text", (0, ""))
            forms = [token.fields[FORM] for token in sentence.tokens]
            if not PLAIN_IAST.fullmatch(text) or forms != text.split() or not all(t.words for t in sentence.tokens):
                continue
            words = [list(map(parse_word, token.words)) for token in sentence.tokens]
            builder.add_sentence(
                zip(map(normalize, forms), words, strict=True),
                **chapter_values,
                treebank=any(fields[HEAD].isdigit() for token in sentence.tokens for fields in token.words),
                repaired=not source.startswith(text, offset),
                repeated=False,
            )
            held_out_texts.append(None if split == "train" else text)
    table = builder.build_table()
    table.columns["repeated"][:] = [text in training_texts for text in held_out_texts]
    return table
