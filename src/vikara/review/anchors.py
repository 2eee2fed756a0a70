"""Identify a token by its context, so that it can be found again after the text is edited."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.text.document import Text

CONTEXT_WIDTH = 8  # tokens on each side. A token is found again if this many adjacent tokens still agree.


class Anchor(NamedTuple):
    text_hash: str
    token_index: int  # valid in the text with `text_hash`
    left_context: str  # normalized tokens, separated by spaces
    token: str
    right_context: str
    occurrence: int  # the number of earlier tokens with the same context


def create_anchor(text: Text, token_index: int) -> Anchor:
    first = max(token_index - CONTEXT_WIDTH, 0)
    tokens = [text.vocabulary[index] for index in text.ids[first : token_index + CONTEXT_WIDTH + 1].tolist()]
    left, (token, *right) = tokens[: token_index - first], tokens[token_index - first :]
    anchor = Anchor(text.fingerprint, token_index, " ".join(left), token, " ".join(right), 0)
    token_ids = {text.vocabulary[index]: index for index in text.ids[first : first + len(tokens)].tolist()}
    return anchor._replace(occurrence=int((_find_best_matches(text, anchor, token_ids) < token_index).sum()))


def resolve_anchors(text: Text, anchors: list[Anchor]) -> list[int | None]:
    """Return the token index of each of `anchors` in `text`, or None if its passage is no longer there."""
    is_edited = any(anchor.text_hash != text.fingerprint for anchor in anchors)
    token_ids = {token: index for index, token in enumerate(text.vocabulary)} if is_edited else {}

    def resolve_anchor(anchor: Anchor) -> int | None:
        if anchor.text_hash == text.fingerprint:
            return anchor.token_index
        matches = _find_best_matches(text, anchor, token_ids)
        return int(matches[min(anchor.occurrence, len(matches) - 1)]) if len(matches) else None

    return list(map(resolve_anchor, anchors))


def _find_best_matches(text: Text, anchor: Anchor, token_ids: dict[str, int]) -> NDArray[np.intp]:
    """Return the indices of the occurrences of the anchor's token around which most of its context agrees."""
    indices = np.flatnonzero(text.ids == token_ids.get(anchor.token, -1))
    scores = np.zeros(len(indices), int)
    sides = {-1: anchor.left_context.split()[::-1], 1: anchor.right_context.split()}
    for direction, tokens in sides.items():
        agrees = np.ones(len(indices), bool)
        for distance, token in enumerate(tokens, 1):
            neighbours = indices + direction * distance
            agrees &= (neighbours >= 0) & (neighbours < len(text))
            agrees &= text.ids.take(neighbours, mode="clip") == token_ids.get(token, -1)
            scores += agrees
    return indices[scores >= max(scores.max(initial=0), *map(len, sides.values()))]
