"""The prediction and confusion tables, and the paired bootstrap."""

from pathlib import Path

import numpy as np
import pytest

from vikara.evaluation.bootstrap import assign_clusters, bootstrap_difference, compare_models
from vikara.evaluation.dataset import build_evaluation_dataset
from vikara.evaluation.error_tables import build_confusion_table, build_prediction_table
from vikara.evaluation.gold_table import read_gold_table
from vikara.evaluation.results import Evaluation
from vikara.evaluation.scorer import Scorer
from vikara.formats.annotation_reader import read_annotation
from vikara.inference.candidates import Candidates
from vikara.inference.detector import load_detector

TABLE = """word,context,true features,period
devam,sa devam,accusative,=1+1
vanam,tat vanam,nominative,=1+1
devaḥ,sa devaḥ,nominative,=1+1
"""


@pytest.fixture
def table_dataset(workspace, small_detector):
    Path("gold.csv").write_text(TABLE, encoding="utf-8")
    return read_gold_table(Path("gold.csv"), small_detector.catalogue)


@pytest.fixture
def evaluation(user_conllu, small_detector):
    dataset = build_evaluation_dataset(read_annotation(user_conllu), small_detector.catalogue, "mine")
    return Evaluation(small_detector, dataset)


def test_missed_feature_is_paired_with_the_false_positive_of_its_category(table_dataset, small_detector):
    catalogue = small_detector.catalogue
    candidates = Candidates.from_unsorted([1, 3], [catalogue.get_index("accusative")] * 2, [1, 1], [True, True])
    table = build_confusion_table(Scorer(candidates, table_dataset), catalogue)
    assert table.drop(columns="category").to_numpy().tolist() == [
        ["accusative", "accusative", 1],
        ["nominative", "(none)", 1],
        ["nominative", "accusative", 1],
    ]


def test_confusion_counts_sum_to_the_scorers(evaluation):
    catalogue = evaluation.detector.catalogue
    table = build_confusion_table(evaluation.scorer, catalogue)
    true, predicted = (table.groupby(column)["count"].sum() for column in ("true_feature", "predicted_feature"))
    assert true["(none)"] > 0
    for index, counts in evaluation.scorer.count_by_feature(evaluation.dataset.scored).items():
        assert (true.get(catalogue.ids[index], 0), predicted.get(catalogue.ids[index], 0)) == counts[:2]


def test_prediction_table_has_a_row_for_each_example_and_no_formula(table_dataset, small_detector):
    table = build_prediction_table(Evaluation(small_detector, table_dataset))
    assert table[["example", "word", "true_features", "age"]].to_numpy().tolist() == [
        [1, "devam", "accusative", "'=1+1"],
        [2, "vanam", "nominative", "'=1+1"],
        [3, "devaḥ", "nominative", "'=1+1"],
    ]
    assert table.correct.tolist() == (table.true_features == table.predicted_features).tolist()


def test_confidence_is_scored_against_tokens_without_an_error(evaluation):
    scorer, scored = evaluation.scorers["neural", "catalogue"], evaluation.dataset.scored
    accuracy = evaluation.metrics["gold/neural/accuracy"]
    constant = scorer.compute_confidence_metrics(np.full(len(scored), 0.6, np.float32), scored)
    assert (constant["ece"], constant["pearson_r"]) == (pytest.approx(abs(accuracy - 0.6), abs=1e-6), None)
    expected_brier = np.mean(
        (evaluation.detection.confidence - ~scorer.has_error)[evaluation.detection.confidence >= 0.05] ** 2
    )
    assert evaluation.metrics["gold/confidence/brier"] == pytest.approx(expected_brier, abs=1e-6)


def test_model_does_not_differ_from_itself(evaluation):
    table = compare_models(evaluation, evaluation, 200, 0).set_index("metric")
    assert table.model.to_dict() == pytest.approx({name: evaluation.metrics[name] for name in table.index})
    assert table[["difference", "low", "high", "p_value"]].to_numpy().tolist() == [[0, 0, 0, 1]] * 2


def test_better_model_differs_significantly(evaluation, small_model):
    better, worse = (Evaluation(load_detector("neural", model), evaluation.dataset) for model in (None, small_model))
    row = compare_models(better, worse, 200, 0).iloc[0]
    assert row.difference == pytest.approx(better.objective - worse.objective)
    assert 0 < row.low < row.difference < row.high
    assert row.p_value == pytest.approx(2 / 201)


def test_interval_of_a_paired_mean_is_that_of_the_normal_approximation():
    rng = np.random.default_rng(0)
    baseline = rng.normal(0, 10, 400)  # unpaired resampling would give an interval 14 times as wide
    model = baseline + rng.normal(0, 1, 400)
    result = bootstrap_difference(
        lambda weights: weights @ model / 400, lambda weights: weights @ baseline / 400, 400, 2000, 0
    )
    assert result["high"] - result["low"] == pytest.approx(2 * 1.96 * np.std(model - baseline) / 20, rel=0.1)


def test_context_tokens_belong_to_the_cluster_of_their_example(table_dataset):
    clusters, count = assign_clusters(table_dataset)
    assert (clusters.tolist(), count) == ([0, 0, 1, 1, 2, 2], 3)
