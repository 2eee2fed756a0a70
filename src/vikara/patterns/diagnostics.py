"""How the features of a catalogue label the same tokens: coverage, overlap and conflict, as in Snorkel."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Mask
from vikara.patterns.catalogue import Catalogue
from vikara.patterns.matching import Matcher, Matches
from vikara.text.document import Text


class CoverageStatistics(NamedTuple):
    """Shares of all tokens. `overlap` and `conflict` are None if the catalogue has only one feature."""

    coverage: float  # the feature labels them
    overlap: float | None  # and so does another feature
    conflict: float | None  # and another feature that excludes it labels the same instance


def compute_coverage(matches: Matches, exclusive: Mask, token_count: int) -> list[CoverageStatistics]:
    """Return each feature's statistics. `exclusive[a, b]` says that a and b cannot both have a match at one end."""
    order = np.flatnonzero(matches.kept)
    order = order[np.lexsort((matches.end[order], matches.token_index[order]))]
    token, feature, end = matches.token_index[order].astype(np.int64), matches.feature[order], matches.end[order]
    overlaps, conflicts = np.zeros((2, len(token)), bool)
    for distance in count(1):
        left = np.flatnonzero(token[distance:] == token[:-distance])
        if not len(left):
            break
        left = left[feature[left] != feature[left + distance]]
        overlaps[left] = overlaps[left + distance] = True
        left = left[(end[left] == end[left + distance]) & exclusive[feature[left], feature[left + distance]]]
        conflicts[left] = conflicts[left + distance] = True

    def compute_shares(rows: Mask | slice) -> list[float]:
        labels = np.unique(token[rows] * len(exclusive) + feature[rows])
        return (np.bincount(labels % len(exclusive), minlength=len(exclusive)) / token_count).tolist()

    if len(exclusive) == 1:
        return [CoverageStatistics(compute_shares(slice(None))[0], None, None)]
    return list(
        map(
            CoverageStatistics,
            compute_shares(slice(None)),
            compute_shares(overlaps),
            compute_shares(conflicts),
            strict=False,
        )
    )


def find_exclusive_features(catalogue: Catalogue, gold_bits: NDArray[np.uint8]) -> Mask:
    """Return which pairs of features exclude each other: variants, and those that no annotated word has together.

    `gold_bits` has a row of packed bits for each feature: the annotated words that carry it.
    """
    attested = gold_bits.any(axis=1)
    exclusive = np.array([~(row & gold_bits).any(axis=1) for row in gold_bits]) & np.outer(attested, attested)
    for variants in catalogue.get_variant_groups():
        indices = list(map(catalogue.get_index, variants))
        exclusive[np.ix_(indices, indices)] = True
    return exclusive


def find_redundant_features(catalogue: Catalogue, texts: Iterable[Text]) -> list[str]:
    """Return a message for each measurable feature that has no hit in `texts`, or exactly the hits of another."""
    matcher = Matcher(catalogue)
    digests = [hashlib.sha256() for _ in catalogue.ids]
    totals = np.zeros(len(digests), int)
    measurable_ids: set[str] = set()
    for text in texts:
        measurable_ids.update(
            feature.id for feature in catalogue.features if feature.has_rules and feature.is_measurable(text)
        )
        matches = matcher.match(text)
        tokens, features = matches.token_index[matches.kept], matches.feature[matches.kept]
        totals += np.bincount(features, minlength=len(digests))
        for index, digest in enumerate(digests):
            digest.update(np.append(np.unique(tokens[features == index]), np.int64(-1)).tobytes())
    messages = []
    ids_by_digest: dict[bytes, list[str]] = defaultdict(list)
    for feature, digest, total in zip(catalogue.features, digests, totals, strict=True):
        if feature.id not in measurable_ids:
            continue
        if not total:
            messages.append(f"{catalogue.describe_feature(feature)}: no hit in the corpus")
        elif earlier_ids := ids_by_digest[digest.digest()]:
            messages.append(f"{catalogue.describe_feature(feature)}: the same hits as {earlier_ids[0]}")
        ids_by_digest[digest.digest()].append(feature.id)
    return messages
