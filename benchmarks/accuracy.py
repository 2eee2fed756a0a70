"""Score the bundled model on the DCS test split, and write the tables of docs/model-card.md.

    python benchmarks/accuracy.py UD_FILE

UD_FILE is sa_ufal-ud-test.conllu of the treebank UD_Sanskrit-UFAL.
"""

import sys
from typing import Any, NamedTuple

import pandas as pd
from doc_tables import format_table, replace_tables

from vikara.cli.main import configure_logging
from vikara.config.composition import compose_config
from vikara.config.settings import EvaluateConfig
from vikara.corpus.dcs_split import AGES
from vikara.workflows.evaluate import evaluate

MEASURES = {"Macro-F1": "macro_f1", "Micro-F1": "micro_f1", "Accuracy": "accuracy", "ECE": "ece", "r": "pearson_r"}
MORPHOLOGY = {
    "Lemma F1": "lemma_f1",
    "FEATS F1": "feats_f1",
    "Both": "full_f1",
    "Sentences with no error": "full_sentences",
}
RATES = {
    "Rate error": "rate_error",
    "Half-width": "half_width",
    "Coverage": "coverage",
    "Rare coverage": "rare_coverage",
}


class Scores(NamedTuple):
    summary: pd.DataFrame  # by detector, feature set and age
    features: pd.DataFrame  # by detector, age and feature
    metrics: dict[str, float | None]

    def format_summary(self, detector: str, feature_set: str, age: str) -> list[str]:
        return [format_value(self.summary.loc[detector, feature_set, age].get(name)) for name in MEASURES.values()]

    def format_metrics(self, prefix: str, names: dict[str, str]) -> list[str]:
        return [format_value(self.metrics.get(f"gold/{prefix}/{name}")) for name in names.values()]


def evaluate_model(*overrides: str) -> Scores:
    result = evaluate(compose_config(EvaluateConfig, overrides))
    features = pd.read_csv(result.output_directory / "features.csv", index_col=["detector", "age", "feature"])
    return Scores(result.summary.set_index(["detector", "features", "age"]), features.sort_index(), result.metrics)


def format_value(value: Any, digits: int = 3) -> str:
    return "–" if pd.isna(value) else f"{value:.{digits}f}"


def tabulate_features(scores: Scores, feature_ids: list[str]) -> str:
    def format_cell(age: str, feature_id: str) -> str:
        row = scores.features.loc["ensemble", age, feature_id]
        return " / ".join(format_value(row[name], 2) for name in ("precision", "recall", "f1")) + f" ({row.n:,})"

    rows = ([f"`{feature_id}`", *(format_cell(age, feature_id) for age in AGES)] for feature_id in feature_ids)
    return format_table(["Feature", *map(str.title, AGES)], rows)


def main() -> None:
    configure_logging()
    printed, joined = evaluate_model(), evaluate_model("evaluation.joined=true")
    treebank = evaluate_model(f"gold={sys.argv[1]}")
    spacings = {"as printed": printed, "run together": joined}
    morphology = [
        [f"DCS {age.title()}, {spacing}", *scores.format_metrics(f"morphology/age_{age}", MORPHOLOGY)]
        for spacing, scores in spacings.items()
        for age in AGES
    ]
    morphology.append(["UD_Sanskrit-UFAL", *treebank.format_metrics("morphology", MORPHOLOGY)])
    mantra_names = {"Precision": "mantra_precision", "Recall": "mantra_recall"}
    mantras = [[age.title(), *printed.format_metrics(f"morphology/age_{age}", mantra_names)] for age in AGES[:2]]
    parts = [
        ("35, as printed", printed, "ensemble", "benchmark"),
        ("35, run together", joined, "ensemble", "benchmark"),
        ("All with gold, as printed", printed, "ensemble", "catalogue"),
        ("35, by the rules alone", printed, "patterns", "benchmark"),
    ]
    summary = [
        [name, f"DCS {age.title()}", *scores.format_summary(detector, feature_set, age)]
        for name, scores, detector, feature_set in parts
        for age in AGES
    ]
    summary.append(["35, as printed", "UD_Sanskrit-UFAL", *treebank.format_summary("ensemble", "benchmark", "all")])
    rates = [[f"35, {name}", *scores.format_metrics("ensemble/benchmark", RATES)] for name, scores in spacings.items()]
    benchmark = compose_config(EvaluateConfig).evaluation.benchmark
    tables = {
        "morphology": format_table(["Text", *MORPHOLOGY], morphology),
        "mantras": format_table(["Text", *mantra_names], mantras),
        "summary": format_table(["Features", "Text", *MEASURES], summary),
        "rates": format_table(["Features", *RATES], rates),
        "benchmark": tabulate_features(printed, benchmark),
        "others": tabulate_features(printed, sorted(set(printed.features.index.unique("feature")) - set(benchmark))),
    }
    replace_tables("model-card.md", tables)


if __name__ == "__main__":
    main()
