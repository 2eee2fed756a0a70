"""Find the passages of a text that already occur in an earlier one.

Texts are compared as streams of letters, so spacing, line breaks and verse numbers don't matter.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.text.document import Text
from vikara.text.shingles import ShingleHasher

SHINGLE_LENGTH = 24  # letters that must match: more than an eight-syllable formula, less than a half-verse
MAX_GAP = 32  # letters allowed between two matching spans: a quarter-verse with a variant reading
SAMPLING_INTERVAL = 4  # one shingle in this many is sampled
TEXT_INDEX_MASK = np.uint64((1 << 20) - 1)  # the low bits of a hash are replaced by its text's index


class TextReuse(NamedTuple):
    is_repeated: NDArray[np.bool_]  # by token
    source: int | None  # the index of the text in which most repeated shingles occur first


def find_text_reuse(texts: Sequence[Text]) -> Iterator[TextReuse]:
    """Yield the repeated tokens of each of `texts`, which are sorted oldest first."""
    hashers = list(map(ShingleHasher, texts))
    shingle_sets = [hasher.hash_shingles(SHINGLE_LENGTH, SAMPLING_INTERVAL) for hasher in hashers]
    keys = [shingles.hash & ~TEXT_INDEX_MASK | np.uint64(index) for index, shingles in enumerate(shingle_sets)]
    sorted_keys = np.concatenate(keys)
    sorted_keys.sort()
    for text_index, (hasher, shingles) in enumerate(zip(hashers, shingle_sets, strict=True)):
        order = shingles.hash.argsort()  # sorted lookups are several times as fast
        first_keys = sorted_keys[np.searchsorted(sorted_keys, shingles.hash[order] & ~TEXT_INDEX_MASK)]
        first_text = (first_keys & TEXT_INDEX_MASK).astype(np.intp)
        earlier = first_text < text_index
        source = int(np.bincount(first_text[earlier]).argmax()) if earlier.any() else None
        yield TextReuse(_mask_repeated_tokens(hasher, np.sort(shingles.start[order[earlier]])), source)


def _mask_repeated_tokens(hasher: ShingleHasher, starts: NDArray[np.int32]) -> NDArray[np.bool_]:
    """Return the tokens whose middle is in a span of the shingles at `starts`, padded for what sampling misses."""
    if not len(starts):
        return np.zeros(len(hasher.ends), bool)
    middles = (hasher.starts + hasher.ends) / 2
    breaks = np.diff(starts) > SHINGLE_LENGTH + MAX_GAP + 2 * SAMPLING_INTERVAL
    span_starts = starts[np.r_[True, breaks]] - SAMPLING_INTERVAL
    span_ends = starts[np.r_[breaks, True]] + SHINGLE_LENGTH + SAMPLING_INTERVAL
    return np.searchsorted(span_starts, middles) > np.searchsorted(span_ends, middles)
