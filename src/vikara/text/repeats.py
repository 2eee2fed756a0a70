"""Find words that an edition prints a second time: analysed repeats, variant lines and the padapāṭha's iti."""

import re
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from vikara.text.document import References
from vikara.text.exclusions import Reason
from vikara.text.token_stream import Boundary, TokenStream

MIN_LETTERS, MAX_TOKENS, MIN_SIMILARITY, MAX_DISTANCE = 12, 200, 80, 4
MIN_SHARE = 0.15  # an edition that analyses does so throughout; a few similar passages are the author's own

# Sandhi changes vowels, semivowels, nasals and sibilants freely, but leaves a stop in its class.
_STOP_CLASSES = str.maketrans("gjcdḍḻb", "ktttṭṭp")
_NOT_STOPS = re.compile("[^ktṭp]")
_ENDS_IN_ITI = re.compile("[iīe]t[iy]\n")


def exclude_repeated_passages(stream: TokenStream, references: References, source: str) -> None:
    """Exclude each passage that repeats an earlier one under its reference, analysed or with the suffix v (variant)."""
    labels = references.labels
    cited = [passage for passage, label in enumerate(labels) if label]
    bounds = [*np.searchsorted(stream.start, references.offsets).tolist(), len(stream.ids)]
    for index, passage in enumerate(cited):
        if labels[passage].endswith("v") and labels[passage][:-1] in (
            labels[p] for p in cited[max(index - MAX_DISTANCE, 0) : index]
        ):
            stream.exclude_rows(slice(bounds[passage], bounds[passage + 1]), Reason.APPARATUS)
    if sum(labels[one] == labels[other] for one, other in pairwise(cited)) <= MIN_SHARE * len(cited):
        return
    is_repeat = np.zeros(len(stream.ids), np.bool_)
    for _, group in groupby(cited, labels.__getitem__):
        passages = [np.arange(bounds[passage], bounds[passage + 1]) for passage in group]
        passages = [rows[stream.reason_codes[rows] == 0] for rows in passages]
        for index, rows in enumerate(passages):
            earlier_passages = passages[max(index - MAX_DISTANCE, 0) : index]
            is_repeat[rows] = any(_is_analysis_of(stream, source, rows, earlier) for earlier in earlier_passages)
    if is_repeat.sum() >= MIN_SHARE * len(stream.get_kept_rows()):
        stream.exclude_rows(is_repeat, Reason.ANALYSIS)


def exclude_padapatha_iti(stream: TokenStream) -> None:
    """Exclude the iti that a padapāṭha adds to a word, and one of the two copies in "word iti wo-rd"."""
    is_iti = stream.match_tokens(_ENDS_IN_ITI)
    is_last = np.append(stream.boundary[1:] > Boundary.NONE, np.True_)
    for row in np.flatnonzero(is_iti).tolist():
        first = row if stream.boundary[row] else row - 1
        if not is_last[row]:
            stream.exclude_rows(slice(first, row + 1), Reason.ANALYSIS)  # the second copy is free of sandhi with iti
        elif first < row and stream.vocabulary[stream.ids[row]] == "iti":
            stream.exclude_rows(slice(row, row + 1), Reason.ANALYSIS)


def _is_analysis_of(stream: TokenStream, source: str, second: NDArray[np.int64], first: NDArray[np.int64]) -> bool:
    from rapidfuzz.fuzz import ratio

    if not (0 < len(first) <= len(second) <= MAX_TOKENS):
        return False
    one, other = ("".join(stream.get_tokens(rows)) for rows in (first, second))
    if (
        len(one) < MIN_LETTERS
        or ratio(one, other) < MIN_SIMILARITY
        or _get_stop_classes(one) != _get_stop_classes(other)
    ):
        return False
    first_count, second_count = (
        len(rows) + source.count("-", stream.start[rows[0]], stream.end[rows[-1]]) for rows in (first, second)
    )
    return second_count > first_count


def _get_stop_classes(letters: str) -> str:
    return re.sub(r"(.)\1+", r"\1", _NOT_STOPS.sub("", letters.translate(_STOP_CLASSES)))
