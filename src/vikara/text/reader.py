"""From a masked source to a Text. Characters are processed in blocks, and tokens as columns for the whole file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.text.accents import find_accented_tokens
from vikara.text.apparatus import FootnoteExtractor, exclude_labelled_lines, mask_web_residue
from vikara.text.brackets import resolve_brackets
from vikara.text.citations import Citation, CitationExtractor
from vikara.text.document import Text, compact_vocabulary
from vikara.text.exclusions import ExcludedSpan, Reason, count_excluded_words, merge_spans
from vikara.text.headings import NUMBERED_HEADING, exclude_headings
from vikara.text.language import exclude_other_languages, find_misspelled_tokens, require_sanskrit
from vikara.text.masked_source import MaskedSource, MaskedText
from vikara.text.reference_scheme import build_references, select_scheme_citations
from vikara.text.repairs import RepairedText
from vikara.text.repeats import exclude_padapatha_iti, exclude_repeated_passages
from vikara.text.scheme_detection import choose_scheme
from vikara.text.schemes import INDIC_WITHOUT_V
from vikara.text.token_stream import TokenStream
from vikara.text.tokenizer import Tokenizer, TokenKind, to_code_points
from vikara.text.word_breaks import join_broken_words, resolve_apostrophes

BLOCK_SIZE = 1_000_000  # characters; also the longest run without a space
MAX_TOKEN_LENGTH = 10_000
MAX_DISTINCT_TOKENS = 3_000_000
MAX_REFERENCES = 5_000_000

# A block ends at an empty line in its last tenth, else at a line break that splits no word, else at a space.
_BLOCK_ENDS = [re.compile(pattern) for pattern in (r"(?s).*[^-\s]\n[ \t]*(?=\n)", r"(?s).*[^-]\n", r"(?s).*\s")]
_has_only_words = re.compile("(?:[a-zāīūṛṝḷḻṅñṭḍṇśṣṃṁḥ' \n\u0310]++|(?<=[aāiīuūeo])3)*+").fullmatch


class Reader:
    """Tokenizes `source` and excludes what is not Sanskrit text. Callers may exclude more before `build_text`."""

    def __init__(self, source: MaskedSource, name: str, scheme: str | None, repairs: Mapping[str, str]) -> None:
        self.source, self.name = source, name
        self.scheme = choose_scheme(source.text, scheme, name)
        self.excluded = list(source.excluded)
        self.notes: list[str] = []
        self.all_citations: list[Citation] = []
        self._extractor, self._footnotes = CitationExtractor(self.scheme.is_ascii), FootnoteExtractor()
        self._tokenizer = Tokenizer(self.scheme, self._extractor.is_siglum)
        blocks = [self._read_block(offset, RepairedText(block, repairs, name)) for offset, block in self._iter_blocks()]
        ids, start, end, boundary, accent_flags, kind = map(np.concatenate, zip(*blocks, strict=True))
        self.stream = stream = TokenStream(list(self._tokenizer.vocabulary), ids, start, end, boundary, accent_flags)
        del blocks, self._tokenizer
        stream.exclude_rows(kind == TokenKind.OTHER_SCRIPT, Reason.OTHER_SCRIPT)
        if self.scheme.is_padapatha:
            exclude_padapatha_iti(stream)
        chapters = exclude_headings(stream, source.raw if any(found.is_bare for found in self.all_citations) else "")
        brackets = sorted(span.start for span in self.excluded if span.reason is Reason.BRACKETS and span.word_count)
        exclude_other_languages(stream, brackets)
        stream.exclude_rows(kind == TokenKind.ABBREVIATION, Reason.REFERENCE)
        self._is_misspelled = find_misspelled_tokens(stream)
        require_sanskrit(stream, name, int(stream.has_reason(None)[self._is_misspelled].sum()))
        self.citations = select_scheme_citations(self.all_citations, self._find_sanskrit_citations(), len(source.text))
        self.references = build_references(self.citations, source.references, chapters)
        exclude_repeated_passages(stream, self.references, source.text)

    def build_text(self) -> Text:
        """Return the tokens that are kept, with what was excluded."""
        stream, raw = self.stream, self.source.raw
        is_kept = stream.has_reason(None)
        ids, start, end = stream.ids[is_kept], stream.start[is_kept], stream.end[is_kept]
        line_offsets = _find_line_offsets(raw)
        line = np.searchsorted(line_offsets[:-1], start, "right").astype(np.int32)
        end = np.minimum(end, line_offsets[line] - 1)  # a token broken across lines is located on the first
        excluded = [*self.excluded, *stream.get_excluded_spans()]
        text = Text(
            name=self.name,
            vocabulary=stream.vocabulary if is_kept.all() else compact_vocabulary(stream.vocabulary, ids),
            ids=ids,
            line=line,
            start=start - line_offsets[line - 1],
            end=end - line_offsets[line - 1],
            accented=find_accented_tokens(stream.accent_flags[is_kept], line),
            source=self.source.text,
            line_offsets=line_offsets[:-1],
            references=self.references,
            raw_source=raw,
            excluded_word_counts=count_excluded_words(excluded),
            exclusions=merge_spans(excluded),
        )
        misspelled_rows = np.flatnonzero(self._is_misspelled[is_kept])
        return replace(text, notes=[*self._describe_reading(text, misspelled_rows), *self.notes])

    def _find_sanskrit_citations(self) -> list[Citation]:
        """Return the citations whose passage, where it touches them, is not in another language."""
        starts, closes = (
            np.array([(found.start, found.closes) for found in self.all_citations], np.int32).reshape(-1, 2).T
        )
        rows = (np.searchsorted(self.stream.start, starts) - closes).clip(0, len(self.stream.ids) - 1)
        return list(compress(self.all_citations, ~self.stream.has_reason(Reason.OTHER_LANGUAGE)[rows]))

    def _iter_blocks(self) -> Iterator[tuple[int, str]]:
        text, start = self.source.text, 0
        while len(text) - start > BLOCK_SIZE:
            stop = start + BLOCK_SIZE
            matches = (
                pattern.match(text, stop - size, stop)
                for pattern, size in zip(_BLOCK_ENDS, (BLOCK_SIZE // 10, BLOCK_SIZE, BLOCK_SIZE), strict=True)
            )
            if not (match := next(filter(None, matches), None)):
                raise VikaraError(f"{self.name}: over {BLOCK_SIZE:,} characters without a space; separate the words")
            yield start, text[start : match.end()]
            start = match.end()
        yield start, text[start:]

    def _read_block(self, offset: int, repaired: RepairedText) -> tuple[NDArray[np.integer], ...]:
        """Return the columns of TokenStream and each token's TokenKind, for the block that starts at `offset`."""
        block = MaskedText(repaired.text)
        has_editorial_signs = not _has_only_words(block.text)
        if has_editorial_signs:
            self._exclude_editorial_matter(block, offset, repaired)
        resolve_apostrophes(block)
        tokens, boundary = self._tokenizer.split_text(block.text)
        start, end = (
            repaired.map_to_original(tokens.start) + offset,
            repaired.map_to_original(tokens.end, True) + offset,
        )
        self._check_limits(tokens.end - tokens.start, start)
        fragment_kind = TokenKind.ABBREVIATION if block.excluded else TokenKind.WORD
        kind = np.where(tokens.kind == TokenKind.FRAGMENT, fragment_kind, tokens.kind).astype(np.uint8)
        return tokens.ids.copy(), start, end, boundary, tokens.accent_flags.astype(np.uint8), kind

    def _exclude_editorial_matter(self, block: MaskedText, offset: int, repaired: RepairedText) -> None:
        mask_web_residue(block)
        self._footnotes.exclude_footnotes(block, offset)
        exclude_labelled_lines(block)
        block.exclude_lines(NUMBERED_HEADING, Reason.HEADING)
        resolve_brackets(block, self.scheme.is_ascii)
        citations = self._extractor.extract_citations(block)
        join_broken_words(block)

        def map_spans(spans: list[Citation] | list[ExcludedSpan]) -> Iterator[tuple[int, int]]:
            starts, ends = np.array([span[:2] for span in spans], np.int32).reshape(-1, 2).T
            starts, ends = repaired.map_to_original(starts) + offset, repaired.map_to_original(ends, True) + offset
            return zip(starts.tolist(), ends.tolist(), strict=True)

        self.all_citations += [
            Citation._make((*span, *rest[2:])) for span, rest in zip(map_spans(citations), citations, strict=True)
        ]
        self.excluded += [
            ExcludedSpan(*span, *rest[2:]) for span, rest in zip(map_spans(block.excluded), block.excluded, strict=True)
        ]

    def _check_limits(self, lengths: NDArray[np.int32], start: NDArray[np.int32]) -> None:
        if lengths.max(initial=0) > MAX_TOKEN_LENGTH:
            line = self.source.raw.count("\n", 0, start[lengths.argmax()]) + 1
            raise VikaraError(
                f"{self.name}, line {line}: a word is longer than {MAX_TOKEN_LENGTH:,} characters; split it"
            )
        if len(self._tokenizer) > MAX_DISTINCT_TOKENS:
            raise VikaraError(f"{self.name}: over the limit of {MAX_DISTINCT_TOKENS:,} distinct words; split the file")
        if len(self.all_citations) > MAX_REFERENCES:
            raise VikaraError(f"{self.name}: over the limit of {MAX_REFERENCES:,} references; split the file")

    def _describe_reading(self, text: Text, misspelled_rows: NDArray[np.int64]) -> list[str]:
        notes = []
        if counts := text.excluded_word_counts:
            notes.append("words left out: " + ", ".join(f"{count:,} {reason}" for reason, count in counts.items()))
        if len(misspelled_rows):
            first = f"{text.get_spellings(misspelled_rows[:1])[0][:40]} in line {text.line[misspelled_rows[0]]}"
            notes.append(f"words kept though not spelled as Sanskrit: {len(misspelled_rows):,}, the first {first}")
        if self.scheme.name == INDIC_WITHOUT_V.name:
            notes.append("its script has one letter for b and v, so they were told apart by a list of stems")
        return notes


def _find_line_offsets(raw: str) -> NDArray[np.int32]:
    """Return the offset at which each line of `raw` starts, and last the offset at which a further line would."""
    starts = [
        np.flatnonzero(to_code_points(raw[offset : offset + BLOCK_SIZE]) == ord("\n")) + offset + 1
        for offset in range(0, len(raw), BLOCK_SIZE)
    ]
    return np.concatenate([[0], *starts, [len(raw) + 1]]).astype(np.int32)
