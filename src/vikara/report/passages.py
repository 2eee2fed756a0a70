"""Passages to cite: a match in its context, in the source's own spelling."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from vikara.inference.annotation_cache import load_annotation
from vikara.inference.candidates import Candidates
from vikara.inference.detector import Detector
from vikara.review.word_spans import NO_WORD, FeatureWordLocator, get_word_spans
from vikara.text.document import Text
from vikara.text.normalization import normalize_token
from vikara.text.schemes import INDIC

CONTEXT_TOKEN_COUNT = 6  # on each side of a match
MAX_CONTEXT_LENGTH = 120  # characters on each side, for editions that do not separate words


class MatchContext(NamedTuple):
    """`prefix` and `suffix` are the parts of the matched tokens that lie outside the matched words."""

    left: str
    prefix: str
    match: str
    suffix: str
    right: str


class Passage(NamedTuple):
    reference: str
    left: str
    prefix: str
    match: str
    suffix: str
    right: str
    probability: float
    repeated: bool


type Passages = dict[str, dict[str, list[Passage]]]  # by text id and feature id


def sample_passages(
    detector: Detector, text: Text, hits: Candidates, repeated: NDArray[np.bool_], sample_size: int, seed: int
) -> dict[str, list[Passage]]:
    """Return up to `sample_size` random detected `hits` of each feature, in text order.

    `repeated` marks the tokens that also stand in an earlier text.
    """
    hits = hits.select_rows(hits.detected)
    generator, order = np.random.default_rng(seed), hits.feature.argsort(kind="stable")
    feature_indices, starts = np.unique(hits.feature[order], return_index=True)
    table = load_annotation(detector.tagger, text) if detector.tagger.config.has_analyses and len(order) else None
    locator, passages = table and FeatureWordLocator(detector, text, table), {}
    for feature_index, rows in zip(feature_indices.tolist(), np.split(order, starts)[1:], strict=True):
        rows = np.sort(generator.choice(rows, min(sample_size, len(rows)), replace=False))
        feature_id, tokens = detector.catalogue.ids[feature_index], hits.token_index[rows]
        words = locator.locate_words(feature_id, tokens) if locator else np.full(len(rows), NO_WORD)
        columns = (tokens, *get_word_spans(text, table, tokens, words), hits.probability[rows])
        passages[feature_id] = [
            Passage(
                text.get_citation(token),
                *get_match_context(text, token, token, start, end),
                round(probability, 2),
                bool(repeated[token]),
            )
            for token, start, end, probability in zip(*(column.tolist() for column in columns), strict=True)
        ]
    return passages


def get_match_context(
    text: Text,
    first_token: int,
    last_token: int,
    start: int = 0,
    end: int | None = None,
    width: int = CONTEXT_TOKEN_COUNT,
    mark_lines: bool = False,
) -> MatchContext:
    """Return the match from offset `start` of `first_token` to offset `end` of `last_token`, in its context.

    Offsets count characters of the normalized tokens; None is the end. The context has `width` tokens on each side.
    With `mark_lines`, a slash in the context stands for each line break.
    """
    left_count = min(first_token, width)
    spellings = text.get_spellings(slice(first_token - left_count, last_token + width + 1))
    stop = left_count + last_token - first_token + 1
    left, matched, right = " ".join(spellings[:left_count]), spellings[left_count:stop], " ".join(spellings[stop:])
    if mark_lines:
        is_break = np.diff(text.line[first_token - left_count : last_token + width + 1]).astype(bool).tolist()
        left = " ".join(spelling + " /" * is_break[index] for index, spelling in enumerate(spellings[:left_count]))
        right = " ".join("/ " * is_break[index - 1] + spellings[index] for index in range(stop, len(spellings)))
    joined = " ".join(matched)
    match_start = _map_offset(text.vocabulary[text.ids[first_token]], matched[0], start, is_end=False)
    match_end = len(joined)
    if end is not None:
        match_end += _map_offset(text.vocabulary[text.ids[last_token]], matched[-1], end, is_end=True) - len(
            matched[-1]
        )
    max_length = MAX_CONTEXT_LENGTH * width // CONTEXT_TOKEN_COUNT
    return MatchContext(
        left if len(left) <= max_length else "…" + left[-max_length:],
        joined[:match_start],
        joined[match_start:match_end],
        joined[match_end:],
        right if len(right) <= max_length else right[:max_length] + "…",
    )


def _map_offset(token: str, spelling: str, offset: int, is_end: bool) -> int:
    """Return the offset in `spelling` that corresponds to `offset` in its normalized form `token`.

    A grapheme cluster that straddles the offset, such as a Devanagari conjunct, is kept inside the match.
    """
    if offset <= 0 or token == spelling:
        return offset
    if offset >= len(token):
        return len(spelling)
    clusters = regex.findall(r"\X", spelling)
    romanized = [normalize_token(INDIC.romanize_token(cluster) or cluster) for cluster in clusters]
    character_index = offset - is_end
    opcodes = Levenshtein.opcodes(token, "".join(romanized))
    block = next(opcode for opcode in opcodes if opcode.src_start <= character_index < opcode.src_end)
    aligned_index = min(block.dest_start + character_index - block.src_start, block.dest_end)
    cluster_index = sum(stop <= aligned_index for stop in accumulate(map(len, romanized)))
    return sum(map(len, clusters[: cluster_index + is_end]))
