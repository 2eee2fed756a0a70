"""Read and measure every text of a corpus. Imports neither Hydra nor MLflow."""

import logging
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any

import pandas as pd

from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest
from vikara.corpus.manifest import Corpus, Entry
from vikara.inference.cache import detect_features
from vikara.inference.candidates import DetectionResult
from vikara.inference.detector import Detector
from vikara.report.output_directory import RESULTS_FORMAT_VERSION
from vikara.report.passages import Passages, sample_passages
from vikara.stats.analysis import Analysis, sort_by_date
from vikara.stats.comparison import SampleCounts, compute_rate_ratios, judge_differences, pool_samples
from vikara.stats.settings import AnalysisSettings
from vikara.stats.text_reuse import find_text_reuse
from vikara.text.document import Text
from vikara.workflows.corpus_selection import ComparedGroups, CorpusSelection, read_selection, resolve_groups
from vikara.workflows.dating.estimator import DateEstimator, load_estimator
from vikara.workflows.dating.texts import date_text
from vikara.workflows.occurrences import mask_mantras
from vikara.workflows.text_statistics import measure_text

DESCRIPTION_KEYS = ("title", "period", "genre", "earliest", "latest")
LIBRARIES = ("numpy", "scipy", "statsmodels", "onnxruntime")

log = logging.getLogger(__name__)


def analyze_corpus(
    corpus: Corpus, detector: Detector, options: AnalysisSettings, seed: int = 0
) -> tuple[Analysis, Passages]:
    """Return the analysis of the texts of `corpus` that `options` selects, and the passages to cite."""
    return _analyze_selection(read_selection(corpus, detector.catalogue, options), detector, options, seed)


def analyze_texts(
    texts: Sequence[tuple[Entry, Text]], detector: Detector, options: AnalysisSettings, seed: int = 0
) -> tuple[Analysis, Passages]:
    """As `analyze_corpus`, for `texts` that are already read. `options.texts` and `options.add` are not used."""
    groups = resolve_groups("the corpus", [entry for entry, _ in texts], options.compare)
    return _analyze_selection(CorpusSelection(list(texts), groups), detector, options, seed)


def describe_entries(entries: Sequence[Entry]) -> pd.DataFrame:
    """Return the corpus list's description of each of `entries`, sorted by date."""
    rows = [{key: getattr(entry, key) for key in DESCRIPTION_KEYS} for entry in entries]
    return sort_by_date(pd.DataFrame(rows, pd.Index([entry.id for entry in entries], name="text")))


def describe_analysis(
    corpus: Corpus, detector: Detector, analysis: Analysis, options: AnalysisSettings, seed: int = 0
) -> dict[str, Any]:
    """Return the record of how `analysis` was made, for analysis.json and the report."""
    return {
        "format": RESULTS_FORMAT_VERSION,
        "version": version("vikara"),
        "corpus": corpus.name,
        "credit": corpus.credit,
        "detector": detector.kind,
        "kinds": detector.kinds,
        "patterns": detector.catalogue.name,
        "corrected": detector.catalogue.corrected,
        "measured_on": detector.config.tuned_on,
        "seed": seed,
        **options.model_dump(),
        "hashes": {
            "corpus": compute_digest(*analysis.corpus.hash),
            "patterns": detector.catalogue.fingerprint,
            "detector": detector.fingerprint,
        },
        "libraries": {name: version(name) for name in LIBRARIES},
    }


def _analyze_selection(
    selection: CorpusSelection, detector: Detector, options: AnalysisSettings, seed: int
) -> tuple[Analysis, Passages]:
    listed, works = describe_entries([entry for entry, _ in selection.texts]), selection.annotated_works
    by_id = {entry.id: (entry, text) for entry, text in selection.texts}
    reuses = list(find_text_reuse([by_id[text_id][1] for text_id in listed.index]))
    estimator = _load_optional_estimator(detector) if options.mantras == "include" else None
    facts, rates, indices, samples, passages = {}, {}, {}, {}, {}
    for text_id, (is_repeated, source) in zip(listed.index, reuses, strict=True):
        entry, text = by_id[text_id]
        detections = detect_features(detector, text)
        mask = mask_mantras(detections, options.mantras)
        statistics = measure_text(detector, text, detections, mask, is_repeated, options)
        rates[text_id], indices[text_id], samples[text_id] = statistics.rates, statistics.indices, statistics.sample
        hits = detections.select_tokens(mask).candidates[detector.kind]
        passages[text_id] = sample_passages(detector, text, hits, is_repeated, options.passages, seed)
        facts[text_id] = {
            "written_words": mask.sum(),
            "words": statistics.words,
            "own_words": statistics.own_words,
            "repeated_share": is_repeated[mask].mean() if mask.any() else None,
            "repeats_from": None if source is None else listed.index[source],
            "sampled": detections.is_sampled,
            **_describe_text(text, detections, estimator),
        }
        if works and entry.dcs_work:
            gold = works.compute_gold_rates(entry.dcs_work, options.per, mask)[["count", "rate"]]
            rates[text_id] = statistics.rates.join(gold.add_prefix("gold_"), on="feature")
            training_share = works.compute_training_share(entry.dcs_work) if detector.trained_on_dcs else 0.0
            facts[text_id]["training_share"] = training_share

    table = listed.join(pd.DataFrame.from_dict(facts, "index"))
    exclusions = table.filter(regex="^excluded_").fillna(0).astype(int)
    table[exclusions.columns] = exclusions
    table = table.astype(dict.fromkeys(table.filter(regex="^estimated_"), "Int64"))
    groups = selection.groups or ({text_id: [text_id] for text_id in listed.index} if len(listed) == 2 else {})
    analysis = Analysis(
        table,
        pd.concat(rates, names=["text"]),
        pd.DataFrame.from_dict(indices, "index"),
        detector.catalogue,
        detector.kind,
        options,
        _compare_samples(groups, samples, options.false_discovery_rate) if groups else None,
        seed,
        frozenset(detector.learned_features),
    )
    return analysis, passages


def _load_optional_estimator(detector: Detector) -> DateEstimator | None:
    try:
        return load_estimator(detector)
    except VikaraError:
        log.info("No dates are estimated, since the bundled dating profile is for another model or other patterns.")
        return None


def _describe_text(text: Text, detections: DetectionResult, estimator: DateEstimator | None) -> dict[str, Any]:
    """Return the columns of texts.csv that describe the whole of `text`."""
    facts: dict[str, Any] = {"file": text.name, "hash": text.fingerprint}
    if detections.mantra is not None:
        facts["mantra_share"] = detections.mantra.mean()
    if estimator:
        date = date_text(estimator, text, estimator.find_hits(text, detections))
        facts |= {"estimated_year": date.year, "estimated_low": date.low, "estimated_high": date.high}
        facts["date_flags"] = " ".join(date.flags)
    facts["excluded_words"] = sum(text.excluded_word_counts.values())
    return facts | {f"excluded_{reason}": count for reason, count in text.excluded_word_counts.items()}


def _compare_samples(groups: ComparedGroups, samples: Mapping[str, SampleCounts], level: float) -> pd.DataFrame | None:
    """Return the rows of comparison.csv; None if the mantra filter leaves one of the `groups` without words."""
    first, second = (pool_samples([samples[text_id] for text_id in ids]) for ids in groups.values())
    first_name, second_name = groups
    if not (first.words and second.words):
        log.info(f"{first_name} and {second_name} are not compared, since no words of one of them are counted.")
        return None
    return judge_differences(
        compute_rate_ratios(first, second).assign(kind="feature"), (first_name, second_name), level
    )
