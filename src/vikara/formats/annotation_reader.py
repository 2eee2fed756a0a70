"""Read a user's CoNLL-U as gold annotation."""

import logging
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest
from vikara.formats.annotation_builder import AnnotationBuilder, Word, parse_word
from vikara.formats.annotation_conventions import convert_word, normalize_spelling, repair_dcs_letters
from vikara.formats.annotation_parser import FIELD_COUNT, FORM, MISC, ConlluSentence, iter_conllu_sentences
from vikara.formats.files import read_source
from vikara.text.annotation import AnnotationTable

UNKNOWN_AGE = "all"
HELD_OUT_SPLITS = {0: "test", 1: "dev"}  # by the remainder of a sentence's hash modulo 10


def read_annotation(path: str | Path) -> AnnotationTable:
    """Return the annotation in the CoNLL-U file at `path`, or in the .conllu files under it, in the DCS's conventions.

    Punctuation is dropped. `work` is the last `newdoc id`, or else the file's stem, and `age` is UNKNOWN_AGE. Each
    sentence is its own `chapter`, titled by its `sent_id`. A hash of its text assigns a tenth of the sentences each
    to the splits `test` and `dev`, so that equal sentences share a split.
    """
    files = sorted(Path(path).rglob("*.conllu")) if Path(path).is_dir() else [Path(path)]
    builder, sentence_count = AnnotationBuilder(), 0
    for file in files:
        for work, title, tokens in _iter_annotated_sentences(file):
            text_hash = int(compute_digest(*(token for token, _ in tokens)), 16)
            sentence_count += 1
            builder.add_sentence(
                tokens,
                work=work,
                chapter=str(sentence_count),
                title=title or str(sentence_count),
                split=HELD_OUT_SPLITS.get(text_hash % 10, "train"),
                age=UNKNOWN_AGE,
                **dict.fromkeys(("treebank", "repeated", "repaired"), False),
            )
    table = builder.build_table()
    if set(table.labels.get("feats", ())) <= {"_"}:
        raise VikaraError(f"{path}: no word has a FEATS value; give CoNLL-U with lemmas and morphological tags")
    return table


def _iter_annotated_sentences(file: Path) -> Iterator[tuple[str, str, list[tuple[str, list[Word]]]]]:
    """Yield the work, the `sent_id` and the tokens of each sentence of `file` that has words."""
    source = unicodedata.normalize("NFC", repair_dcs_letters(read_source(file)))
    work, skipped_count = file.stem, 0
    for sentence in iter_conllu_sentences(source):
        for token in sentence.tokens:
            if any(len(fields) != FIELD_COUNT for fields in (token.fields, *token.words)):
                line_number = source.count("\n", 0, token.offset) + 1
                raise VikaraError(
                    f"{file}: line {line_number}: a row of this token does not have {FIELD_COUNT} fields; "
                    "separate the fields with tabs, and write _ for an empty one"
                )
        _, work = sentence.comments.get("newdoc id", (0, work))
        _, sentence_id = sentence.comments.get("sent_id", (0, ""))
        if not all(token.words for token in sentence.tokens):
            skipped_count += 1
        elif tokens := _convert_tokens(sentence):
            yield work, sentence_id, tokens
    if skipped_count:
        logging.getLogger(__name__).info(f"{file}: skipped {skipped_count} sentences with a range that has no words")


def _convert_tokens(sentence: ConlluSentence) -> list[tuple[str, list[Word]]]:
    """Return the tokens of `sentence` without punctuation. Tokens with no space between them become one."""
    tokens: list[tuple[str, list[Word]]] = []
    continues_token = False
    for token in sentence.tokens:
        spelling = normalize_spelling(token.fields[FORM])
        words = [convert_word(word) for word in map(parse_word, token.words) if word.upos != "PUNCT"]
        if spelling and words:
            previous_spelling, previous_words = tokens.pop() if continues_token else ("", [])
            tokens.append((previous_spelling + spelling, previous_words + words))
        continues_token = bool(spelling and words) and "SpaceAfter=No" in token.fields[MISC]
    return tokens
