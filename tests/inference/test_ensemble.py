import numpy as np
import pytest

from vikara.inference.candidates import Candidates
from vikara.inference.ensemble import MODEL_ONLY, PATTERNS_ONLY, align_scores, blend_scores
from vikara.inference.model_config import EnsembleConfig, EnsembleWeights
from vikara.inference.prediction import pool_subwords

NEURAL = Candidates.from_unsorted([0, 1, 2, 3], [0] * 4, [0.9, 0.9, 0.9, 0.8], [True] * 4)
RULES = Candidates.from_unsorted([0, 1, 2, 4], [0] * 4, [0.6, 0.6, 0.3, 0.4], [True, True, False, True])
SCORES = align_scores(NEURAL, RULES, np.array([0.8, 0.5, 0.2, 0.5, 0.1], np.float32))


def test_the_model_decides_above_the_patterns_below_and_equation_2_between():
    hits = blend_scores(SCORES, EnsembleConfig(high=0.75, low=0.25), [EnsembleWeights(model=0.35, patterns=0.65)])
    between = (0.35 * 0.5 * 0.9 + 0.65 * 0.6) / (0.35 * 0.5 + 0.65)
    assert between == pytest.approx(0.66364, abs=1e-5)
    assert hits.probability == pytest.approx([0.9, between, 0.3, 0.14 / 0.825, 0.4])
    assert hits.detected.tolist() == [True, True, False, False, True]


def test_a_blend_may_be_detected_from_less_but_the_model_alone_never_is():
    scores = SCORES._replace(model=np.array([0.3, 0.9, 0.9, 0.8, 0], np.float32))
    hits = blend_scores(scores, EnsembleConfig(), [EnsembleWeights(detected_from=0.15)])
    assert hits.detected.tolist() == [False, True, False, True, True]


def test_a_part_without_weight_is_ignored_at_any_confidence():
    assert blend_scores(SCORES, EnsembleConfig(), [MODEL_ONLY]).probability == pytest.approx([0.9, 0.9, 0.9, 0.8, 0])
    assert blend_scores(SCORES, EnsembleConfig(), [PATTERNS_ONLY]).probability == pytest.approx([0.6, 0.6, 0.3, 0, 0.4])


def test_two_instances_in_one_word_are_paired_by_rank():
    scores = align_scores(
        Candidates.from_unsorted([0, 0], [3, 3], [0.7, 0.9], [1, 1]),
        Candidates.from_unsorted([0], [3], [0.6], [1]),
        np.ones(1, np.float32),
    )
    assert (scores.model, scores.patterns) == (pytest.approx([0.9, 0.7]), pytest.approx([0.6, 0]))


def test_a_word_pools_its_syllables_into_one_or_more_and_two_or_more():
    chances = np.array([[0.8, 0.999, 1e-6], [0.5, 0.999, 0.5], [1e-4, 0.25, 1e-6]], np.float32)
    found = pool_subwords(np.array([7, 7, 8]), np.log(chances / (1 - chances)), np.array([0.5, 0.8, 0.9], np.float32))
    assert found.candidates.token_index.tolist() == [7, 7]
    assert found.candidates.probability == pytest.approx([1 - 0.2 * 0.5, 0.8 * 0.5], abs=1e-5)
    assert found.word_counts == pytest.approx([2.498, 0.25], abs=1e-4)
    assert found.confidence == pytest.approx([0.4, 0.9])
