"""Compare two models on one dataset with a paired bootstrap."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from vikara.evaluation.classification import MIN_SUPPORT, compute_f1
from vikara.evaluation.dataset import EvaluationDataset
from vikara.evaluation.results import LEARNED_SET, Evaluation, format_metric_name

MIN_CHAPTER_COUNT = 30  # with fewer chapters, sentences are resampled instead
INTERVAL_QUANTILES = (0.025, 0.975)

type Statistic = Callable[[NDArray[Any]], float]  # from the weight of each cluster to a score


def compare_models(model: Evaluation, baseline: Evaluation, resample_count: int, seed: int) -> pd.DataFrame:
    """Return, for each F1 that both have, the difference `model` - `baseline`, its 95% interval and a p-value."""
    cluster_of_token, cluster_count = assign_clusters(model.dataset)
    model_statistics, baseline_statistics = (
        dict(_iter_statistics(evaluation, cluster_of_token, cluster_count)) for evaluation in (model, baseline)
    )
    return pd.DataFrame(
        {
            "metric": name,
            **bootstrap_difference(statistic, baseline_statistics[name], cluster_count, resample_count, seed),
        }
        for name, statistic in model_statistics.items()
        if name in baseline_statistics
    )


def bootstrap_difference(
    model: Statistic, baseline: Statistic, cluster_count: int, resample_count: int, seed: int
) -> dict[str, float]:
    """Apply both statistics to the same `resample_count` samples of clusters, drawn with replacement."""
    rng, differences = np.random.default_rng(seed), np.empty(resample_count)
    for index in range(resample_count):
        weights = np.bincount(rng.integers(cluster_count, size=cluster_count), minlength=cluster_count)
        differences[index] = model(weights) - baseline(weights)
    tail_count = min((differences <= 0).sum(), (differences >= 0).sum())
    low, high = np.quantile(differences, INTERVAL_QUANTILES)
    model_score, baseline_score = model(np.ones(cluster_count)), baseline(np.ones(cluster_count))
    uncertainty = {"low": low, "high": high, "p_value": min(2 * (tail_count + 1) / (resample_count + 1), 1)}
    return {
        "model": model_score,
        "baseline": baseline_score,
        "difference": model_score - baseline_score,
        **(uncertainty if cluster_count > 1 else dict.fromkeys(uncertainty, np.nan)),
        "clusters": cluster_count,
    }


def assign_clusters(dataset: EvaluationDataset) -> tuple[NDArray[np.int64], int]:
    """Return the resampling unit of each scored token, and the number of units.

    The errors within a chapter are correlated, so the unit is the chapter wherever there are enough of them.
    """
    units = dataset.example
    if dataset.annotation is not None:
        chapters = dataset.annotation.columns["chapter"][dataset.example]
        units = chapters if len(np.unique(chapters[dataset.scored])) >= MIN_CHAPTER_COUNT else units
    scored_units = np.unique(units[dataset.scored])
    return np.searchsorted(scored_units, units), len(scored_units)


def _iter_statistics(
    evaluation: Evaluation, cluster_of_token: NDArray[np.int64], cluster_count: int
) -> Iterator[tuple[str, Statistic]]:
    """Yield the metric name and the statistic of each F1 of `evaluation`."""
    kind, scorer = evaluation.detector.kind, evaluation.scorer
    shape = (len(evaluation.detector.catalogue.ids), cluster_count)
    true, predicted, correct = (
        csr_array((np.ones(len(cases.token_index)), (cases.feature, cluster_of_token[cases.token_index])), shape)
        for cases in (scorer.positives, scorer.detections, scorer.true_positives)
    )
    for feature_set, features in evaluation.feature_sets.items():
        if feature_set != LEARNED_SET:  # two models may have learned different features
            pooled = [csr_array(counts[features].sum(axis=0)[None]) for counts in (true, predicted, correct)]
            yield format_metric_name(kind, "micro_f1", feature_set), _build_mean_f1(pooled)
            if supported := np.intersect1d(features, np.flatnonzero(true.sum(axis=1) >= MIN_SUPPORT)).tolist():
                rows = [counts[supported] for counts in (true, predicted, correct)]
                yield format_metric_name(kind, "macro_f1", feature_set), _build_mean_f1(rows)
    if alignment := evaluation.alignment:
        for layer, correct_counts in alignment.correct_counts.items():
            columns = (alignment.gold_counts, alignment.predicted_counts, correct_counts)
            rows = [csr_array(np.bincount(cluster_of_token, column)[None]) for column in columns]
            yield format_metric_name("morphology", f"{layer}_f1"), _build_mean_f1(rows)


def _build_mean_f1(counts: list[csr_array]) -> Statistic:
    """Return the mean F1 over the rows of `counts`: the true, predicted and correct cases, as rows × clusters."""
    stacked = vstack(counts, format="csr")
    return lambda weights: float(compute_f1(*(stacked @ weights).reshape(3, -1)).mean())
