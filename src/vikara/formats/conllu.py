"""CoNLL-U as a source of raw text: each sentence's `# text`, or else its surface tokens."""

import re
from collections.abc import Iterator

from vikara.formats.annotation_conventions import repair_dcs_letters
from vikara.formats.annotation_parser import FORM, iter_conllu_sentences
from vikara.formats.source_builder import Separator, SourceBuilder
from vikara.text.masked_source import MaskedSource

is_conllu = re.compile(r"(?m)^1(?:-\d+)?(?:\t[^\t\n]*){9}$").search


def read_conllu(raw: str) -> MaskedSource:
    builder = SourceBuilder(raw)
    for offset, label, pieces in iter_sentence_texts(raw):
        builder.set_reference(offset, label)
        for piece in pieces:
            builder.keep_text(*piece)
            builder.add_separator(Separator.SPACE)
        builder.add_separator(Separator.LINE)
    return builder.build_source()


def iter_sentence_texts(raw: str) -> Iterator[tuple[int, str, list[tuple[int, str]]]]:
    """Yield each sentence's offset, its reference, and its text as pieces with their offsets."""
    chapter = ""
    for sentence in iter_conllu_sentences(repair_dcs_letters(raw)):
        values = {key: comment.value for key, comment in sentence.comments.items()}
        chapter = values.get("chapter", chapter)  # the DCS cites by chapter and a counter within it
        label = f"{chapter}, {values.get('sent_counter', '')}".rstrip(", ") if chapter else values.get("sent_id", "")
        if sentence.tokens and "text" in values:
            yield sentence.offset, label, [sentence.comments["text"]]
        elif sentence.tokens:
            yield sentence.offset, label, [(token.offset, token.fields[FORM]) for token in sentence.tokens]
