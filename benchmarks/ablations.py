"""Run the ablations with three seeds each, and write the tables of docs/ablations.md.

    python benchmarks/ablations.py [NAME ...]

A result is kept in results/ablations/, so only those that are missing are run. A name that ends in `+weak` starts from
the model of `weak` with the same seed.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from doc_tables import DOCS, format_table, replace_tables
from matplotlib.figure import Figure
from scipy import stats

from vikara.cli.main import configure_logging
from vikara.config.composition import compose_config
from vikara.config.settings import EvaluateConfig, TrainConfig
from vikara.evaluation.gold_sources import load_test_dataset
from vikara.evaluation.scorer import Scorer
from vikara.inference.cache import match_rules
from vikara.inference.candidates import Candidates
from vikara.inference.detector import Detector, load_detector
from vikara.patterns.matching import Matcher
from vikara.patterns.partial_labels import load_partial_label_groups
from vikara.patterns.schema import NO_CLASS
from vikara.tracking.labels import RunLabel
from vikara.workflows.evaluate import evaluate
from vikara.workflows.train import train

PRETRAINED_SUFFIX = "+weak"
ROWS = ("weak", "weak_short", "no_partial_labels", "no_cues", "gold", "mixed", "no_temperature", "period")
CURVE = {"gold_10k": 10_000, "gold_100k": 100_000, "gold": None}  # annotated tokens; None is all that a run reads
ABLATION_NAMES = dict.fromkeys([*ROWS, *CURVE, *(name + PRETRAINED_SUFFIX for name in CURVE)])
SEEDS = (0, 1, 2)
AGES = {"vedic": "Vedic", "later": "Later"}
RESULTS_DIRECTORY = Path("results/ablations")
COLUMNS = {
    "Micro-F1": "neural/{}/micro_f1",
    "Ensemble, micro-F1": "ensemble/{}/micro_f1",
    "Macro-F1": "neural/{}/macro_f1",
    "ECE": "neural/{}/ece",
}


def get_result_path(name: str, seed: int) -> Path:
    return RESULTS_DIRECTORY / f"{name}_{seed}.json"


def run_ablation(name: str, seed: int) -> None:
    experiment = f"ablation/{name.removesuffix(PRETRAINED_SUFFIX)}"
    overrides, label = [f"experiment={experiment}", f"seed={seed}", f"output={RESULTS_DIRECTORY}"], RunLabel(name)
    warm_start = []
    if name.endswith(PRETRAINED_SUFFIX):
        warm_start = [f"model={json.loads(get_result_path('weak', seed).read_text())['model']}"]
    config, start_time = compose_config(TrainConfig, [*overrides, *warm_start]), time.perf_counter()
    model_directory = train(config, label).model_directory
    result = {
        "model": str(model_directory),
        "minutes": (time.perf_counter() - start_time) / 60,
        "steps": config.training.steps,
        "tokens": config.training.steps * config.training.passages * config.training.passage_words,
    }
    summary = evaluate(compose_config(EvaluateConfig, [*overrides, f"model={model_directory}"]), label).summary
    scores = summary.drop_duplicates(["detector", "age"]).set_index(["detector", "age"]).drop(columns="features")
    result |= {"/".join(key): value for key, value in scores.stack().dropna().items()}
    get_result_path(name, seed).write_text(json.dumps(result))


def load_results(name: str) -> pd.DataFrame:
    """Return a row for each finished seed of the ablation `name`."""
    paths = filter(Path.exists, (get_result_path(name, seed) for seed in SEEDS))
    return pd.DataFrame([json.loads(path.read_text()) for path in paths])


def compute_half_width(values: pd.Series) -> float:
    """Return the half-width of the 95% t interval of the mean of `values`."""
    return float(stats.t.ppf(0.975, len(values) - 1) * values.sem())


def format_mean(values: pd.Series) -> str:
    return f"{values.mean():.3f} ± {compute_half_width(values):.3f}"


def score_label_sources() -> dict[str, Scorer]:
    """Return test scorers for the rules, and for the rules with the likeliest class of each partial label."""
    config = compose_config(EvaluateConfig, ["experiment=ablation/weak"])
    bundled = load_detector("patterns")
    detector = Detector("patterns", bundled.catalogue.select_features(config.evaluation.benchmark), bundled.tagger)
    dataset, catalogue = load_test_dataset([detector], config), detector.catalogue
    parts = [match_rules(detector, dataset.text)]
    for group in load_partial_label_groups(catalogue):
        tokens, rule_index = group.select_first_rules(Matcher(group.catalogue).match(dataset.text))
        likeliest = [max(prior, key=prior.get) for prior in group.priors]
        features = np.array([-1 if name == NO_CLASS else catalogue.get_index(name) for name in likeliest])[rule_index]
        candidates = Candidates(tokens, features, *np.ones((2, len(tokens))))
        parts.append(candidates.select_rows(features >= 0))
    combined = Candidates.from_unsorted(*Candidates.concatenate(parts))
    return {"The rules": Scorer(parts[0], dataset), "The rules and likeliest classes": Scorer(combined, dataset)}


def tabulate_scores(results: dict[str, pd.DataFrame], scorers: dict[str, Scorer], age: str) -> str:
    rows = []
    for name, scorer in scorers.items():
        metrics = scorer.compute_metrics(scorer.dataset.group_by_age()[age])
        rows.append([name, f"{metrics['micro_f1']:.3f}", "–", f"{metrics['macro_f1']:.3f}", "–"])
    rows += [
        [f"`{name}`", *(format_mean(table[key.format(age)]) for key in COLUMNS.values())]
        for name, table in results.items()
    ]
    return format_table([f"{AGES[age]} text", *COLUMNS], rows)


def tabulate_budgets(results: dict[str, pd.DataFrame]) -> str:
    rows = [
        [f"`{name}`", str(len(table)), f"{table.steps[0]:,}", f"{table.tokens[0]:,}", f"{table.minutes.median():.1f}"]
        for name, table in results.items()
    ]
    return format_table(["Experiment", "Seeds", "Steps", "Tokens read", "Minutes, with tuning"], rows)


def plot_curve(results: dict[str, pd.DataFrame]) -> None:
    figure = Figure(figsize=(8, 3.4), layout="constrained")
    for axes, (age, title) in zip(figure.subplots(1, 2, sharey=True), AGES.items(), strict=True):
        for suffix, label in (("", "From scratch"), (PRETRAINED_SUFFIX, "After weak pretraining")):
            names = [name for name in CURVE if name + suffix in results]
            token_counts = [CURVE[name] or results[name + suffix].tokens[0] for name in names]
            scores = [results[name + suffix][f"neural/{age}/micro_f1"] for name in names]
            means, errors = list(map(np.mean, scores)), list(map(compute_half_width, scores))
            axes.errorbar(token_counts, means, errors, marker="o", capsize=3, label=label)
        for detector, label, style in (("neural", "Weak labels alone", "--"), ("patterns", "The rules", ":")):
            axes.axhline(results["weak"][f"{detector}/{age}/micro_f1"].mean(), c="gray", ls=style, label=label)
        axes.set(title=f"{title} text", xscale="log", xlabel="Annotated tokens read")
    figure.axes[0].set_ylabel("Micro-F1")
    figure.axes[1].legend(loc="lower right")
    figure.savefig(DOCS / "images" / "annotation_curve.png", dpi=110)


def main() -> None:
    configure_logging()
    for name in sys.argv[1:] or ABLATION_NAMES:
        for seed in SEEDS:
            if not get_result_path(name, seed).exists():
                run_ablation(name, seed)
    results = {name: table for name in ABLATION_NAMES if len(table := load_results(name))}
    scorers = score_label_sources()
    tables = {age: tabulate_scores(results, scorers, age) for age in AGES}
    replace_tables("ablations.md", tables | {"budgets": tabulate_budgets(results)})
    plot_curve(results)


if __name__ == "__main__":
    main()
