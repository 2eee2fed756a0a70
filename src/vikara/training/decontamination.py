"""Find held-out sentences in raw text, whatever the edition's spacing, so that training excludes them."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from vikara.text.document import Text
from vikara.text.shingles import ShingleHasher

SHINGLE_LENGTH = 16  # a shared sequence of this many letters counts as a quotation


def find_held_out_tokens(text: Text, held_out: Text) -> NDArray[np.bool_]:
    """Return a mask of the tokens of `text` that overlap a shingle which also occurs in `held_out`."""
    hasher = ShingleHasher(text)
    shingles = hasher.hash_shingles(SHINGLE_LENGTH)
    held_out_hashes = ShingleHasher(held_out).hash_shingles(SHINGLE_LENGTH).hash
    starts = shingles.start[pd.Index(shingles.hash).isin(held_out_hashes)]  # faster than np.isin
    return np.searchsorted(starts, hasher.ends) > np.searchsorted(starts, hasher.starts - SHINGLE_LENGTH, side="right")
