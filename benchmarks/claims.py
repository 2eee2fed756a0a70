"""Set the paper's claims beside four results, and write the tables of docs/claims.md.

    python benchmarks/claims.py PAPER_MODEL [model=...]

PAPER_MODEL is a model of experiment=paper. `model=` replaces the bundled model.
"""

import sys
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from claims_results import Results, compute_results, evaluate_paper_model
from doc_tables import format_table, replace_tables

from vikara.evaluation.scorer import Metrics
from vikara.stats.analysis import Analysis
from vikara.stats.complexity import INDICES

PAPER = yaml.safe_load(Path(__file__).with_name("claims_printed.yaml").read_text(encoding="utf-8"))
PERIODS = PAPER["periods"]
OLS = ["ols_r2", "ols_slope", "ols_p", "spearman_rho", "cohen_d_ends"]


def format_numbers(values: Iterable[float], form: str = ".1f") -> list[str]:
    return ["–" if pd.isna(value) else format(value, form).replace("-", "−") for value in values]


def get_trend(analysis: Analysis, feature: str) -> pd.Series | None:
    """Return the row of trends.csv for `feature`, or None if `analysis` has no rates of it."""
    measured = feature in analysis.catalogue.ids and analysis.pivot_column("rate")[feature].notna().any()
    return analysis.trends.set_index("feature").loc[feature] if measured else None


def get_direction(analysis: Analysis, feature: str, column: str = "direction") -> str:
    row = get_trend(analysis, feature)
    return "–" if row is None else row[column]


def get_table_5_direction(feature: str) -> str:
    _, slope, p, *_ = PAPER["trends"][feature]
    return "none" if p >= 0.05 else "rising" if slope > 0 else "falling"


def judge_claim(claim: str, found: set[str]) -> str:
    if found == {claim}:
        return "**holds**"
    if claim in found:
        return "unsettled"
    return "not shown" if found == {"none"} else "**does not hold**"


def tabulate_verdicts(results: Results) -> str:
    claims = [(feature, "4", row[-1]) for feature, row in PAPER["rates"].items()]
    claims += [(feature, "5", get_table_5_direction(feature)) for feature in PAPER["trends"]]
    tables: dict[tuple[str, str], list[str]] = {}
    for feature, table, claim in claims:
        tables.setdefault((feature, claim), []).append(table)
    rows = []
    for (feature, claim), numbers in sorted(tables.items(), key=lambda item: item[0][1] == "none"):
        found = [get_direction(analysis, feature) for analysis in results.values()]
        rows.append([f"`{feature}`", ", ".join(numbers), claim, *found, judge_claim(claim, set(found[-2:]) - {"–"})])
    return format_table(["Feature", "Table", "The paper", *results, "The claim"], rows)


def tabulate_period_rates(results: Results) -> str:
    rows = []
    for feature, (*printed, _) in PAPER["rates"].items():
        rows.append([f"`{feature}`", "The paper", *format_numbers(printed, ".2f")])
        for name, analysis in results.items():
            if get_trend(analysis, feature) is not None:
                rows.append(["", name, *format_numbers(analysis.period_rates[feature][PERIODS], ".2f")])
    return format_table(["Feature", "Result", *PERIODS], rows)


def tabulate_regressions(results: Results) -> str:
    rows = []
    for feature, printed in PAPER["trends"].items():
        rows.append([f"`{feature}`", "The paper", *format_numbers(printed, ".3f"), get_table_5_direction(feature)])
        for name, analysis in results.items():
            if (row := get_trend(analysis, feature)) is not None:
                rows.append(["", name, *format_numbers(row[OLS], ".3f"), row.paper_direction])
    return format_table(["Feature", "Result", "R²", "β", "p", "ρ", "d", "Two-test rule"], rows)


def tabulate_detection(results: Results) -> str:
    rows = [["The paper", f"detected by {kind}", *format_numbers(row)] for kind, row in PAPER["detection"].items()]
    rows.append(["The paper", "agreement", *format_numbers(PAPER["agreement"])])
    for name, analysis in results.items():
        table = analysis.agreement.set_index("period").filter(regex="^(detection_|agreement)")
        rows += [
            [name, column.replace("detection_", "detected by "), *format_numbers(100 * table[column])]
            for column in table
        ]
    return format_table(["Result", "Per cent of cells", *PERIODS, "All"], rows)


def tabulate_accuracy(fixed: Metrics, tuned: Metrics) -> str:
    subjects = {
        "`paper`: its weak labels": (fixed, "patterns"),
        "`paper`: the model's probabilities": (fixed, "neural"),
        "`paper`: the model's confidence head": (fixed, "confidence"),
        "`paper`: the ensemble, with the paper's thresholds": (fixed, "ensemble"),
        "`paper`: the ensemble, tuned on dev": (tuned, "ensemble"),
    }
    measures = {"micro_f1": "Micro-F1", "accuracy": "Accuracy", "ece": "ECE", "pearson_r": "r"}
    rows = [["The paper: its ensemble", *format_numbers(map(PAPER["accuracy"].get, measures), ".3f"), "–"]]
    for name, (metrics, subject) in subjects.items():
        values = format_numbers((metrics.get(f"gold/{subject}/{measure}") for measure in measures), ".3f")
        rows.append([name, *values, str(metrics[f"gold/{subject}/bin_count"])])
    return format_table(["Result", *measures.values(), "Bins"], rows)


def tabulate_steadiness(results: Results) -> str:
    rows = [
        [
            "The paper",
            *("–".join(format_numbers(pair)) for pair in PAPER["ranges"]),
            *format_numbers(PAPER["anova"], ".3f"),
            "–",
        ]
    ]
    for name, analysis in results.items():
        counts, texts = analysis.pivot_column("count"), analysis.corpus
        detected = 100 * (counts > 0).sum(axis=1) / counts.count(axis=1)
        ranges = detected.groupby(texts.period, observed=True).agg(["min", "max"]).loc[PERIODS].to_numpy()
        tests = [*analysis.agreement.iloc[-1][["anova_f", "anova_p"]], detected.corr(texts.words, "spearman")]
        rows.append([name, *("–".join(format_numbers(pair)) for pair in ranges), *format_numbers(tests, ".3f")])
    return format_table(["Result", *PERIODS, "F", "p", "ρ with text length"], rows)


def tabulate_clusters(results: Results) -> str:
    printed = {text: number for number, texts in enumerate(PAPER["clusters"]) for text in texts}
    rows = []
    for name, analysis in results.items():
        texts = analysis.texts.set_index("text")
        groups = [titles.tolist() for _, titles in texts.title.groupby(texts.cluster)]
        largest = max(groups, key=len)
        named = [", ".join(group) for group in groups if group is not largest] + [f"the other {len(largest)}"]
        pairs = combinations(texts.index, 2)
        same = np.mean([(printed.get(a) == printed.get(b)) == (texts.cluster[a] == texts.cluster[b]) for a, b in pairs])
        rows.append([name, " · ".join(named), f"{same:.0%}"])
    return format_table(["Result", "Three clusters", "Pairs of texts grouped as in the paper"], rows)


def tabulate_overview(results: Results) -> str:
    def format_counts(counts: dict[str, int]) -> str:
        return " / ".join(str(counts.get(name, 0)) for name in PAPER["directions"])

    explained = ", ".join(format_numbers(PAPER["explained"]))
    rows = [["The paper", explained, format_counts(PAPER["directions"]), "–", f"{PAPER['large_effects']}%"]]
    for name, analysis in results.items():
        trends = analysis.trends.dropna(subset="ols_p")
        explained = ", ".join(
            format_numbers(100 * np.array(analysis.clustering.explained if analysis.clustering else []))
        )
        tallies = [
            format_counts(trends[column].value_counts().to_dict()) for column in ("paper_direction", "direction")
        ]
        rows.append([name, explained, *tallies, f"{(trends.cohen_d_ends.dropna().abs() > 0.8).mean():.0%}"])
    header = ["Result", "Variance in components 1–5 (%)", "Rising / falling / neither, by the two-test rule"]
    return format_table([*header, "By the count model", "Large effects"], rows)


def tabulate_complexity(results: Results) -> str:
    rows = []
    for index, (title, _) in INDICES.items():
        for name, analysis in results.items():
            table = analysis.complexity.set_index(["index", "period"]).loc[index].loc[PERIODS]
            if table.texts.any():
                cells = [
                    "{} ({}–{})".format(*format_numbers(row, ".2f"))
                    for row in table[["mean", "low", "high"]].to_numpy()
                ]
                rows.append(
                    [title, name, *cells, *format_numbers(table.iloc[0][["spearman_rho", "spearman_p"]], ".3f")]
                )
    return format_table(["Index", "Result", *PERIODS, "ρ with date", "p"], rows)


def tabulate_answers(results: Results) -> str:
    rows = [[name, answer] for name, analysis in results.items() if (answer := analysis.complexity_answer)]
    return format_table(["Result", "Answer"], rows)


if __name__ == "__main__":
    measured = compute_results(sys.argv[1], sys.argv[2:])
    builders = [tabulate_verdicts, tabulate_period_rates, tabulate_regressions, tabulate_detection]
    builders += [tabulate_steadiness, tabulate_clusters, tabulate_overview, tabulate_complexity, tabulate_answers]
    tables = {build.__name__.removeprefix("tabulate_"): build(measured) for build in builders}
    replace_tables("claims.md", tables | {"accuracy": tabulate_accuracy(*evaluate_paper_model(sys.argv[1]))})
