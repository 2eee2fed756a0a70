import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchmetrics.functional.classification import binary_calibration_error

from vikara.evaluation.agreement import compute_agreement, compute_detection_rate
from vikara.evaluation.calibration import compute_calibration
from vikara.evaluation.classification import ConfusionCounts, compute_macro_average, sum_counts


def test_calibration_of_three_bins():
    # Bins: 0.15 against 1/4, 0.55 against 1/2, 0.95 against 3/4. The 0.01 is no candidate.
    probabilities = [0.01, *[0.15] * 4, 0.5, 0.6 - 1e-9, *[0.95] * 4]
    true = [1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 0]
    result = compute_calibration(probabilities, true)
    assert result.ece == pytest.approx((4 * 0.10 + 2 * 0.05 + 4 * 0.20) / 10)
    assert result.brier == pytest.approx((0.7225 + 3 * 0.0225 + 0.25 + 0.36 + 3 * 0.0025 + 0.9025) / 10)
    assert result.pearson_r is None
    assert [row["count"] for row in result.bins] == [4, 2, 4]


@given(st.integers(0, 1000))
def test_ece_is_that_of_torchmetrics(seed):
    rng = np.random.default_rng(seed)
    probabilities, true = rng.uniform(0.05, 1, 200), rng.integers(2, size=200)
    expected = binary_calibration_error(torch.tensor(probabilities), torch.tensor(true), n_bins=10)
    assert compute_calibration(probabilities, true).ece == pytest.approx(float(expected), abs=1e-6)


def test_what_cannot_be_measured_is_missing():
    assert compute_calibration([0.01], [0]) == (None, None, None, [])
    assert compute_calibration([0.9, 0.91], [1, 0]).pearson_r is None
    assert (ConfusionCounts(0, 0, 0).f1, ConfusionCounts(5, 0, 0).precision, ConfusionCounts(0, 5, 0).recall) == (
        None,
        None,
        None,
    )
    assert compute_macro_average([ConfusionCounts(29, 29, 29)]) is None
    assert compute_agreement([], []).rate is None
    assert compute_detection_rate([None]) is None


def test_f1_pooled_and_by_feature():
    counts = [
        ConfusionCounts(true=40, predicted=60, correct=30),
        ConfusionCounts(true=100, predicted=0, correct=0),
        ConfusionCounts(true=2, predicted=2, correct=2),
    ]
    assert (counts[0].precision, counts[0].recall, counts[0].f1) == (0.5, 0.75, 0.6)
    assert sum_counts(counts).f1 == pytest.approx(64 / 204)
    assert compute_macro_average(counts) == pytest.approx(0.3)
    assert compute_macro_average(counts, "precision") == pytest.approx(0.25)


def test_rates_agree_within_thirty_percent_or_when_both_are_zero():
    result = compute_agreement([10, 10, 0, 0, 5, None], [7.1, 7, 0, 1, 7, 3])
    assert (result.positive, result.negative, result.cells, result.rate) == (2, 1, 5, 0.6)
    assert result.pearson_r == pytest.approx(65.5 / (100 * 51.728) ** 0.5)
    assert compute_detection_rate([[0, 2], [None, 0.1]]) == pytest.approx(2 / 3)


def test_pearson_r_needs_five_bins():
    probabilities, labels = [0.15, 0.35, 0.55, 0.75, 0.95], [0, 0, 1, 1, 1]
    assert compute_calibration(probabilities[1:], labels[1:]).pearson_r is None
    assert compute_calibration(probabilities, labels).pearson_r == pytest.approx(0.6 / (0.4 * 1.2) ** 0.5)
