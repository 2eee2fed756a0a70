from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vikara.inference.morphology.lattice import Lattice, enumerate_edges


@given(st.lists(st.booleans(), max_size=7), st.integers(0, 1000))
def test_posteriors_and_the_best_path_equal_those_of_exhaustive_search(inner_anchors, seed):
    is_anchor = np.array([True, *inner_anchors, True])
    source, target = enumerate_edges(is_anchor)
    scores = np.random.default_rng(seed).normal(0, 3, len(source))
    edge_index = {edge: index for index, edge in enumerate(zip(source.tolist(), target.tolist(), strict=True))}
    choices = product(*([True] if anchor else [False, True] for anchor in is_anchor))
    paths = [[edge_index[edge] for edge in pairwise(np.flatnonzero(choice).tolist())] for choice in choices]
    weights = np.exp([scores[path].sum() for path in paths])
    expected = sum(
        weight * np.bincount(path, minlength=len(scores)) for weight, path in zip(weights, paths, strict=True)
    )

    lattice = Lattice(is_anchor, source, target)
    probability, segment_scores = lattice.compute_posteriors(scores)
    assert probability == pytest.approx(expected / weights.sum())
    assert segment_scores.sum() == pytest.approx(np.log(weights.sum()))
    assert lattice.find_best_path(scores).tolist() == paths[weights.argmax()]
