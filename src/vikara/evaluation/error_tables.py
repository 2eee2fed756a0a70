"""Tables for error analysis: the prediction for each token, and which features are confused."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from vikara.evaluation.results import Evaluation
from vikara.evaluation.scorer import Scorer
from vikara.formats.tables import escape_cell
from vikara.inference.candidates import Candidates
from vikara.patterns.catalogue import Catalogue
from vikara.text.annotation import AnnotationTable

NO_FEATURE = "(none)"


def build_prediction_table(evaluation: Evaluation) -> pd.DataFrame:
    """Return a row for each scored token, with its gold and its predicted features and analyses."""
    dataset, scorer = evaluation.dataset, evaluation.scorer
    token_count, ids = len(dataset.text), np.array(evaluation.detector.catalogue.ids, object)
    detections = scorer.detections
    probabilities = (f"{probability:.3f}" for probability in detections.probability.tolist())
    table = pd.DataFrame(
        {
            "example": dataset.example + 1,
            "work": dataset.work,
            "age": dataset.age,
            "word": dataset.text.words,
            "true_features": _join_by_token(scorer.positives.token_index, ids[scorer.positives.feature], token_count),
            "predicted_features": _join_by_token(detections.token_index, ids[detections.feature], token_count),
            "probabilities": _join_by_token(detections.token_index, probabilities, token_count),
            "correct": ~scorer.has_error,
        }
    )
    if alignment := evaluation.alignment:
        table["true_analysis"] = _format_analyses(alignment.gold, token_count)
        table["predicted_analysis"] = _format_analyses(alignment.predicted, token_count)
        table["analysis_correct"] = alignment.is_exact["full"]
    for column in table.columns.intersection(["work", "age", "true_analysis", "predicted_analysis"]):
        table[column] = table[column].map(escape_cell)
    return table[dataset.scored]


def build_confusion_table(scorer: Scorer, catalogue: Catalogue) -> pd.DataFrame:
    """Return the number of tokens for each pair of a gold and a predicted feature.

    On each token, a missed feature is paired with a false positive of its category, or else with NO_FEATURE. So a
    feature's counts sum to its gold cases in `true_feature`, and to its detections in `predicted_feature`.
    """
    ids = np.array(catalogue.ids, object)
    categories = np.array([feature.category for feature in catalogue.features], object)

    def tabulate_cases(cases: Candidates, *columns: str) -> pd.DataFrame:
        features = dict.fromkeys(columns, ids[cases.feature])
        table = pd.DataFrame({"token": cases.token_index, "category": categories[cases.feature], **features})
        return table.assign(rank=table.groupby(["token", "category"]).cumcount())

    errors = tabulate_cases(scorer.false_negatives, "true_feature").merge(
        tabulate_cases(scorer.false_positives, "predicted_feature"), how="outer", on=["token", "category", "rank"]
    )
    cases = pd.concat([tabulate_cases(scorer.true_positives, "true_feature", "predicted_feature"), errors])
    keys = ["category", "true_feature", "predicted_feature"]
    return cases[keys].fillna(NO_FEATURE).groupby(keys).size().reset_index(name="count")


def _format_analyses(table: AnnotationTable, token_count: int) -> list[str]:
    lemmas, feats = (np.array(table.labels[name], object)[table.columns[name]] for name in ("lemma", "feats"))
    return _join_by_token(table.columns["token_index"], lemmas + " " + feats, token_count, " + ")


def _join_by_token(
    token_indices: NDArray[Any], values: Iterable[str], token_count: int, separator: str = " "
) -> list[str]:
    cells = [""] * token_count
    for index, value in zip(token_indices.tolist(), values, strict=True):
        cells[index] += separator + value if cells[index] else value
    return cells
