"""The analyses that the paper's claims are set beside."""

import pandas as pd

from vikara.config.composition import compose_config
from vikara.config.settings import AnalyzeConfig, EvaluateConfig, TuneConfig
from vikara.corpus.dcs import build_work_text, load_dcs
from vikara.corpus.manifest import load_corpus
from vikara.evaluation.scorer import Metrics
from vikara.inference.detector import load_detector
from vikara.patterns.catalogue import load_catalogue
from vikara.stats.analysis import Analysis
from vikara.stats.complexity import compute_inflection_indices
from vikara.stats.settings import AnalysisSettings
from vikara.stats.text_reuse import find_text_reuse
from vikara.tracking.models import resolve_model_directory
from vikara.workflows.annotated_works import AnnotatedWorks
from vikara.workflows.corpus_analysis import analyze_corpus, describe_entries
from vikara.workflows.evaluate import evaluate
from vikara.workflows.tune import tune

SCORED_TOKENS = "evaluation.sampled_words=2000"  # of each age
Results = dict[str, Analysis]


def compute_results(paper_model: str, overrides: list[str]) -> Results:
    surface = ["patterns=surface", "detector=patterns", "analysis.per=written"]
    return {
        "`paper`": analyze_detections(["experiment=paper", f"model={paper_model}"]),
        "`surface`": analyze_detections([*overrides, *surface]),
        "Default": analyze_detections(overrides),
        "DCS": analyze_annotation(),
    }


def evaluate_paper_model(model: str) -> tuple[Metrics, Metrics]:
    """Return the test metrics of a model of experiment=paper, with the paper's ensemble and with a tuned one."""
    tuned = tune(compose_config(TuneConfig, ["experiment=paper", f"model={model}", "tuning.trials=40"]))
    fixed_metrics, tuned_metrics = (
        evaluate(compose_config(EvaluateConfig, ["experiment=paper", f"model={name}", SCORED_TOKENS])).metrics
        for name in (model, tuned.model_directory)
    )
    return fixed_metrics, tuned_metrics


def analyze_detections(overrides: list[str]) -> Analysis:
    settings = compose_config(AnalyzeConfig, ["corpus=paper", "analysis.passages=0", *overrides])
    detector = load_detector(settings.detector, resolve_model_directory(settings.model), settings.patterns)
    return analyze_corpus(load_corpus("paper"), detector, settings.analysis, settings.seed)[0]


def analyze_annotation() -> Analysis:
    """The DCS's annotation of those of the twenty texts that it has, under the same dates."""
    titles = {entry.id: entry.dcs_work for entry in load_corpus("dcs").entries}
    listed = describe_entries([entry for entry in load_corpus("paper").entries if entry.id in titles])
    catalogue = load_catalogue()
    works = AnnotatedWorks(load_dcs(), [titles[id] for id in listed.index], catalogue)
    rates, indices = {}, {}
    reuses = find_text_reuse([build_work_text(works.dcs, titles[text_id]) for text_id in listed.index])
    for text_id, (is_repeated, _) in zip(listed.index, reuses, strict=True):
        whole, own = (works.compute_gold_rates(titles[text_id], "grammatical", keep) for keep in (None, ~is_repeated))
        rates[text_id, "annotation"] = whole.assign(own_rate=own.rate)
        listed.loc[text_id, ["words", "own_words"]] = whole.words.max(), own.words.max()
        _, token_index, feature_index = works.find_gold_hits(titles[text_id]).select_tokens(~is_repeated)
        indices[text_id] = compute_inflection_indices(catalogue, token_index, feature_index)
    measured, index_table = pd.concat(rates, names=["text", "detector"]), pd.DataFrame.from_dict(indices, "index")
    return Analysis(listed, measured, index_table, catalogue, "annotation", AnalysisSettings())
