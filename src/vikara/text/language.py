"""Decide for each passage whether it is Sanskrit, and refuse a file that has hardly any."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, chain

import numpy as np
import regex
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.sanskrit.phonology import DIACRITIC_LETTERS
from vikara.text.exclusions import Reason
from vikara.text.language_model import Classifier, score_tokens
from vikara.text.token_stream import Boundary, TokenStream

MAX_TOKEN_SCORE = 8.0  # bounds the evidence of one token, either way
SWITCH_COST = 3.0  # log-odds against a change of language between two passages
# In a long text that is nearly all Sanskrit, a change costs more: a mantra's syllables are no other language.
RARE_SWITCH_COST, RARE_SHARE, MIN_TOKENS_FOR_SHARE = 5.0, 0.02, 300
MIXED_SWITCH_COST, MIXED_SHARE = 1.25, 0.15  # in a play, the language changes with every short speech
EDGE_BELIEF = -2.0  # the log-odds of another language before the first passage and after the last
MIN_SANSKRIT_SHARE = 0.05
MIN_CHAYA_SIMILARITY, MIN_CHAYA_LETTERS, MAX_CHAYA_TOKENS = 62, 10, 500

_FOREIGN_LETTER = re.compile(f"[^a-eg-pr-vy{DIACRITIC_LETTERS}'3\n]")
_has_diacritic = re.compile(f"[{DIACRITIC_LETTERS}]").search
_LATIN_WORD = regex.compile(r"\p{Latin}[\p{Latin}\p{M}]*")
# Prakrit voices or drops stops and merges nasals and sibilants, so its Sanskrit rendering is compared without them.
_CHAYA_FOLDING = str.maketrans("āīūṛgjḍṭdbṇñṅṃmśṣḷḻ", "aiuikctttvnnnnnssll", "hḥ'yïü")


def detect_european_lines(lines: Sequence[str]) -> list[bool]:
    """Return whether each of `lines`, as written in any scheme, is English, German or French."""
    words = [_LATIN_WORD.findall(line.lower()) for line in lines]
    scores = score_tokens(list(chain.from_iterable(words)), Classifier.EUROPEAN).clip(-MAX_TOKEN_SCORE, MAX_TOKEN_SCORE)
    line_indices = np.repeat(np.arange(len(lines)), [len(line) for line in words])
    return (np.bincount(line_indices, scores, len(lines)) > 1).tolist()


def exclude_other_languages(stream: TokenStream, bracket_offsets: Sequence[int]) -> None:
    """Exclude the passages of `stream` that are not Sanskrit. A passage ends at a line break or at punctuation.

    `bracket_offsets` are the sorted starts of the bracketed spans that are already excluded.
    """
    rows = stream.get_kept_rows()
    if not len(rows):
        return
    scores = _score_vocabulary(stream.vocabulary)[stream.ids[rows]]
    starts = np.flatnonzero(np.diff(stream.get_segment_indices(Boundary.CLAUSE)[rows], prepend=np.int32(-1)))
    evidence, sizes = np.add.reduceat(scores, starts), np.diff(starts, append=np.int64(len(rows)))
    is_foreign = decode_languages(evidence, SWITCH_COST)
    if len(rows) >= MIN_TOKENS_FOR_SHARE and 0 < sizes[is_foreign].sum() < RARE_SHARE * len(rows):
        is_foreign = decode_languages(evidence, RARE_SWITCH_COST)
    elif len(rows) >= MIN_TOKENS_FOR_SHARE and MIXED_SHARE < sizes[is_foreign].sum() / len(rows) < 1 - MIXED_SHARE:
        is_foreign = decode_languages(evidence, MIXED_SWITCH_COST)
    stream.exclude_rows(rows[np.repeat(is_foreign, sizes)], Reason.OTHER_LANGUAGE)
    if RARE_SHARE * len(rows) < sizes[is_foreign].sum() < 0.55 * len(rows):  # beyond that they are parallel versions
        _exclude_chayas(stream, bracket_offsets)


def _score_vocabulary(vocabulary: list[str]) -> NDArray[np.float32]:
    """Return each token's log-odds of being foreign. Plain ASCII that looks European counts as further evidence."""
    scores = score_tokens(vocabulary)
    # The DCS writes ṃ for the Vedic m̐, so the classifier knows that letter only from Hindi.
    nasalized = [index for index in np.flatnonzero(scores > 0).tolist() if "\u0310" in vocabulary[index]]
    scores[nasalized] = score_tokens([vocabulary[index].replace("m\u0310", "ṃ") for index in nasalized])
    suspects = [index for index in np.flatnonzero(scores > -2).tolist() if vocabulary[index].isascii()]
    scores[suspects] += score_tokens([vocabulary[index] for index in suspects], Classifier.EUROPEAN).clip(0)
    return scores.clip(-MAX_TOKEN_SCORE, MAX_TOKEN_SCORE)


def decode_languages(evidence: NDArray[np.float32], switch_cost: float) -> NDArray[np.bool_]:
    """Return the Viterbi path of a two-state model, True for foreign, given each passage's log-odds `evidence`.

    A passage below -2 * `switch_cost` is Sanskrit whatever its neighbours are, so runs of such passages are skipped.
    """
    is_open = evidence > -2 * switch_cost
    active = np.flatnonzero(is_open | np.roll(is_open, 1) | np.roll(is_open, -1))
    scores = evidence[active].tolist()

    def advance_belief(belief: float, score: float) -> float:
        return min(max(belief + score, -switch_cost), switch_cost)

    forward = list(accumulate(scores, advance_belief, initial=EDGE_BELIEF))[:-1]
    backward = list(accumulate(reversed(scores), advance_belief, initial=EDGE_BELIEF))[-2::-1]
    is_foreign = np.zeros(len(evidence), np.bool_)
    is_foreign[active] = np.add(forward, backward) + evidence[active] > 0
    return is_foreign


def _exclude_chayas(stream: TokenStream, bracket_offsets: Sequence[int]) -> None:
    """Exclude the chāyā of each Prakrit speech: its rendering in Sanskrit, on the lines that follow it."""
    from rapidfuzz.fuzz import ratio

    line_indices = stream.get_segment_indices(Boundary.LINE)
    is_foreign = stream.has_reason(Reason.OTHER_LANGUAGE)
    rows = np.flatnonzero(is_foreign | stream.has_reason(None))
    foreign_lines = 2 * np.bincount(line_indices[rows], is_foreign[rows]) > np.bincount(line_indices[rows])
    edges = np.flatnonzero(np.diff(foreign_lines[line_indices[rows]], prepend=np.False_, append=np.False_)).tolist()

    def fold_letters(token_rows: NDArray[np.int64]) -> str:
        return re.sub(r"(.)\1", r"\1", "".join(stream.get_tokens(token_rows)).translate(_CHAYA_FOLDING))

    for first, stop, next_first in zip(edges[::2], edges[1::2], [*edges[2::2], len(rows)], strict=False):
        bounds = stream.start[rows[[stop - 1, min(stop, len(rows) - 1)]]].tolist()
        if bisect_left(bracket_offsets, bounds[0]) < bisect_left(bracket_offsets, bounds[1]):
            continue  # its chāyā stood in brackets
        speech = fold_letters(rows[first:stop][-MAX_CHAYA_TOKENS:])
        following = rows[stop : min(next_first, stop + 2 * min(stop - first, MAX_CHAYA_TOKENS) + 8)]
        line_ends = np.flatnonzero(np.diff(line_indices[following], append=np.int32(-1))) + 1
        candidates = [(ratio(speech, fold_letters(following[:end])), end) for end in line_ends[:20].tolist()]
        similarity, end = max(candidates, default=(0, 0))
        if similarity >= MIN_CHAYA_SIMILARITY and len(speech) >= MIN_CHAYA_LETTERS:
            stream.exclude_rows(following[:end], Reason.TRANSLATION)


def find_misspelled_tokens(stream: TokenStream) -> NDArray[np.bool_]:
    """Return a mask of the tokens of `stream` that have a letter which Sanskrit lacks."""
    return stream.match_tokens(_FOREIGN_LETTER)


def require_sanskrit(stream: TokenStream, name: str, misspelled_count: int) -> None:
    """Raise VikaraError unless enough of `stream` is Sanskrit, written with its diacritics."""
    rows = stream.get_kept_rows()
    foreign_count = int(stream.has_reason(Reason.OTHER_LANGUAGE).sum())
    if not len(rows):
        is_foreign = foreign_count or stream.has_reason(Reason.OTHER_SCRIPT).any()
        cause = "it is in another language or scheme, or has lost its diacritics" if is_foreign else "it has no words"
        raise VikaraError(f"{name}: no Sanskrit text found, since {cause}; give a file of Sanskrit")
    if len(rows) < MIN_SANSKRIT_SHARE * (len(rows) + foreign_count):
        raise VikaraError(
            f"{name}: it is in another language or scheme: only {len(rows):,} of {len(rows) + foreign_count:,} words "
            "look like Sanskrit; give a file of Sanskrit, or copy the Sanskrit passages into one"
        )
    sample = set(stream.get_tokens(rows[:: len(rows) // 2000 + 1]))
    diacritic_share = sum(bool(_has_diacritic(token)) for token in sample) / len(sample)
    if (
        (diacritic_share == 0 and (misspelled_count or len(sample) >= 16))
        or (diacritic_share < 0.2 and (foreign_count > len(rows) or len(sample) >= 25))
        or (misspelled_count >= 3 and misspelled_count > 0.15 * len(rows))
    ):
        raise VikaraError(
            f"{name}: this does not look like Sanskrit; it is another language, has lost its diacritics, "
            "or needs another --scheme"
        )
