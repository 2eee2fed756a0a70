"""A lattice of the ways to split a stream of tokens into words: posteriors and the best path."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index, enumerate_ranges, find_run_starts

MAX_EDGE_LENGTH = 12  # vertices

type Scores = NDArray[np.float64]


class Lattice:
    """Vertices are candidate word boundaries in text order, and edges are the words between them.

    Every path passes through each anchor: a token's end, or a boundary that is all but certain. The stretches between
    anchors (segments) are therefore independent, and all of them are processed at once, one vertex at a time.
    """

    def __init__(self, is_anchor: NDArray[np.bool_], source: Index, target: Index) -> None:
        self.is_anchor, self.source, self.target = is_anchor, source, target
        self.anchors = np.flatnonzero(is_anchor)
        self.segment = (np.cumsum(is_anchor) - 1)[source]  # of each edge

    def compute_posteriors(self, scores: Scores) -> tuple[Scores, Scores]:
        """Return each edge's probability under the log `scores`, and each segment's log partition function."""
        prefix = self._accumulate_forward(scores, np.logaddexp)
        suffix = np.where(self.is_anchor, 0.0, -np.inf)
        for edges in reversed(self._levels):
            edges = edges[~self.is_anchor[self.source[edges]]]
            np.logaddexp.at(suffix, self.source[edges], scores[edges] + suffix[self.target[edges]])
        total = prefix[self.anchors[1:]]
        prefix[self.anchors] = 0
        return np.exp(prefix[self.source] + scores + suffix[self.target] - total[self.segment]), total

    def find_best_path(self, scores: Scores) -> Index:
        """Return the edges of the path with the highest sum of `scores`, in order."""
        prefix = self._accumulate_forward(scores, np.maximum)
        is_best = np.where(self.is_anchor, 0, prefix)[self.source] + scores == prefix[self.target]
        best_edge = np.zeros(len(self.is_anchor), np.intp)
        best_edge[self.target[is_best]] = np.flatnonzero(is_best)
        is_on_path, vertices = np.zeros(len(scores), bool), self.anchors[1:]
        while len(vertices):
            is_on_path[best_edge[vertices]] = True
            vertices = self.source[best_edge[vertices]]
            vertices = vertices[~self.is_anchor[vertices]]
        return np.flatnonzero(is_on_path)

    def _accumulate_forward(self, scores: Scores, combine: np.ufunc) -> Scores:
        """Return, for each vertex, the combined score of all paths to it from the anchor before it."""
        prefix = np.full(len(self.is_anchor), -np.inf)
        for edges in self._levels:
            source, target = self.source[edges], self.target[edges]
            first = find_run_starts(target)
            totals = np.where(self.is_anchor[source], 0, prefix[source]) + scores[edges]
            prefix[target[first]] = combine.reduceat(totals, first)
        return prefix

    @cached_property
    def _levels(self) -> list[Index]:
        """The edges, grouped by their target's distance from the start of its segment."""
        distance = self.target - self.anchors[self.segment]
        order = np.argsort(distance, kind="stable")
        return np.split(order, np.flatnonzero(np.diff(distance[order])) + 1)


class Edges(NamedTuple):
    source: Index
    target: Index


def enumerate_edges(is_anchor: NDArray[np.bool_]) -> Edges:
    """Return every pair of vertices that skips no anchor, sorted by target. The first vertex must be an anchor."""
    vertices = np.arange(len(is_anchor))
    first = np.maximum(np.maximum.accumulate(vertices * is_anchor)[:-1], vertices[1:] - MAX_EDGE_LENGTH)
    target, source = enumerate_ranges(first, vertices[1:] - first)
    return Edges(source, target + 1)
