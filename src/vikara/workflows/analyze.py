"""`vikara analyze`: from a corpus to tables and a report."""

import logging

from vikara.config.settings import AnalyzeConfig
from vikara.corpus.manifest import Corpus, load_corpus
from vikara.inference.detector import DETECTOR_KINDS, load_detector
from vikara.report.output_directory import METADATA_FILE, check_output_directory, publish_results
from vikara.report.page import render_page
from vikara.report.payload import build_payload
from vikara.report.spreadsheets import format_csv
from vikara.stats.analysis import Analysis
from vikara.tracking.labels import RunLabel
from vikara.tracking.models import resolve_model_directory
from vikara.tracking.runs import start_run
from vikara.workflows.corpus_analysis import analyze_corpus, describe_analysis

REPORT = "report.html"
MODEL_COMPOSED_NOTE = (
    "The sample texts are model-composed imitations with invented dates, so these results are no evidence about "
    "Sanskrit. For real texts, use corpus=paper or corpus=DIRECTORY."
)
METRIC_NAMES = {  # by column of agreement.csv
    **{f"detection_{kind}": f"detection_rate/{kind}" for kind in DETECTOR_KINDS},
    **{name: f"weak/agreement/{name}" for name in ("positive", "negative", "pearson_r")},
    "agreement": "weak/agreement/rate",
    "compared_cells": "weak/agreement/cells",
    "anova_f": "anova_f",
    "anova_p": "anova_p",
}

log = logging.getLogger(__name__)


def analyze(config: AnalyzeConfig, label: RunLabel | None = None) -> Analysis:
    """Write the results to `config.output`, record the run, and return the tables."""
    corpus = load_corpus(config.corpus)
    detector = load_detector(config.detector, resolve_model_directory(config.model), config.patterns)
    check_output_directory(config.output, (REPORT, "rates.csv", "trends.csv", "texts.csv"))
    with start_run("analyze", config, label) as run:
        analysis, passages = analyze_corpus(corpus, detector, config.analysis, config.seed)
        about = describe_analysis(corpus, detector, analysis, config.analysis, config.seed)
        about["run"] = run.id
        run.log_dataset(corpus.name, about["hashes"]["corpus"], "analysis", analysis.corpus.words.sum())
        run.log_hashes(**about["hashes"], model=detector.tagger.fingerprint)
        tables = {f"{name}.csv": format_csv(table) for name, table in analysis.tables.items()}
        files = tables | {REPORT: render_page(build_payload(analysis, detector, passages), about, tables)}
        publish_results(config.output, files, about)

        run.log_metrics(_collect_metrics(analysis))
        for name in (*files, METADATA_FILE):
            run.log_artifact(config.output / name)
    _log_summary(corpus, analysis)
    log.info(f"Wrote {config.output / REPORT}, with its tables beside it.")
    return analysis


def _log_summary(corpus: Corpus, analysis: Analysis) -> None:
    if corpus.model_composed:
        log.info(MODEL_COMPOSED_NOTE)
    for note in analysis.notes:
        log.info(note)
    directions = analysis.trends.direction[analysis.trends.p.notna()]
    if len(directions):
        falling_count, rising_count = sum(directions == "falling"), sum(directions == "rising")
        log.info(f"Of {len(directions)} features tested, {falling_count} fall and {rising_count} rise.")
    if analysis.complexity_answer and not corpus.model_composed:
        log.info(analysis.complexity_answer)
    if analysis.compared and analysis.comparison is not None:
        difference_count = sum(analysis.comparison.higher_in != "neither")
        log.info(f"{difference_count} features differ between {' and '.join(analysis.compared)}.")


def _collect_metrics(analysis: Analysis) -> dict[str, float | None]:
    overall = analysis.agreement.iloc[-1].dropna()
    metrics = {name: overall[column] for column, name in METRIC_NAMES.items() if column in overall}
    directions = {name: (analysis.trends.direction == name).sum() for name in ("rising", "falling")}
    return {"texts": len(analysis.corpus), "words": analysis.corpus.words.sum(), **directions, **metrics}
