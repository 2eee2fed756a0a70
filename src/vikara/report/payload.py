"""The JSON data that the report's views draw."""

import json
from typing import Any

import pandas as pd

from vikara.inference.detector import Detector
from vikara.report.passages import Passages
from vikara.stats.analysis import Analysis
from vikara.stats.complexity import INDICES
from vikara.stats.text_reuse import SHINGLE_LENGTH

MIN_F1_SUPPORT = 10  # gold instances that an F1 needs in order to appear in the table of features
TEXT_COLUMNS = ["count", "rate", "low", "high", "own_rate", "dispersion", "gold_rate"]


def build_payload(analysis: Analysis, detector: Detector, passages: Passages) -> dict[str, Any]:
    """Return the tables of `analysis`, the scores of `detector` and the `passages` as JSON-compatible values."""
    clustering, comparison = analysis.clustering, analysis.comparison
    return {
        "notes": analysis.notes,
        "reuse_window": SHINGLE_LENGTH,
        "periods": analysis.period_rates.index.tolist(),
        "texts": convert_to_records(analysis.texts),
        "features": _build_feature_records(analysis, detector, passages),
        "indices": [{"id": id, "name": name, "meaning": meaning} for id, (name, meaning) in INDICES.items()],
        "complexity": convert_to_records(analysis.complexity),
        "complexity_answer": analysis.complexity_answer,
        "agreement": convert_to_records(analysis.agreement),
        "reliability": convert_to_records(pd.DataFrame(detector.reliability)) if detector.reliability else None,
        "clustering": clustering and {name: getattr(clustering, name) for name in ("explained", "leaves", "links")},
        "comparison": None
        if comparison is None
        else {"groups": analysis.compared, "rows": convert_to_records(comparison)},
    }


def convert_to_records(table: pd.DataFrame) -> list[dict[str, Any]]:
    """Return a dict for each row of `table`, with None for a missing value."""
    return json.loads(table.to_json(orient="records"))


def _build_feature_records(analysis: Analysis, detector: Detector, passages: Passages) -> list[dict[str, Any]]:
    """Return each feature's row of trends.csv, with its description, its scores and its values in each text."""
    text_ids, feature_ids = analysis.corpus.index, analysis.catalogue.ids
    tables = {column: analysis.pivot_column(column) for column in analysis.measured.filter(TEXT_COLUMNS)}
    for kind in detector.kinds[1:]:
        tables[kind] = 1000 * analysis.pivot_column("count", kind) / analysis.pivot_column("words")
    cells = pd.MultiIndex.from_product([text_ids, feature_ids])
    for name, shares in analysis.shares.items():
        tables[name] = shares.reindex(cells).unstack().loc[text_ids, feature_ids]
    columns = {name: _convert_to_columns(table) for name, table in tables.items()}
    period_rates, hit_counts = _convert_to_columns(analysis.period_rates), tables["count"].sum()
    variant_groups = {member: group for group in analysis.catalogue.get_variant_groups() for member in group}

    records = convert_to_records(analysis.trends)
    for index, (feature, record) in enumerate(zip(analysis.catalogue.features, records, strict=True)):
        scores = detector.get_scores(feature.id)
        supported_scores = [score for score in (scores or {}).values() if score["n"] >= MIN_F1_SUPPORT]
        record |= {key: getattr(feature, key) for key in ("domain", "category", "description", "source")} | {
            "rivals": [member for member in variant_groups.get(feature.id, []) if member != feature.id],
            "decided_by": detector.get_decider(feature.id, detector.kind),
            "learned": feature.id in analysis.learned_features,
            "scores": scores,
            "lowest_f1": min((score["f1"] for score in supported_scores if score["f1"] is not None), default=None),
            "hits": int(hit_counts[feature.id]),
            "period_rates": period_rates[index],
            "by_text": {name: values[index] for name, values in columns.items()}
            | {"passages": [passages[text_id].get(feature.id, []) for text_id in text_ids]},
        }
    return records


def _convert_to_columns(table: pd.DataFrame) -> list[list[float | None]]:
    return table.round(4).astype(object).where(table.notna(), None).to_numpy().T.tolist()
