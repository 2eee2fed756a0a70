"""The Python API: what the commands do, with data frames as results."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import pandas as pd

from vikara.core.errors import VikaraError
from vikara.formats.layers import Layer
from vikara.formats.readers import ReadOptions, read_string
from vikara.inference import detector as detectors
from vikara.inference.detector import Detector
from vikara.inference.model_config import DetectorKind
from vikara.inference.query_groups import parse_group_attributes
from vikara.inference.query_rows import (
    ALL_WORDS,
    QUERY_FIND_COLUMNS,
    get_count_columns,
    is_query,
    iter_feature_concordance_rows,
    iter_query_concordance_rows,
    iter_query_count_rows,
    validate_concordance_options,
)
from vikara.inference.rates import RateUnit
from vikara.inference.rows import FIND_COLUMNS, TAG_COLUMNS, iter_count_rows, validate_min_probability
from vikara.patterns.catalogue import load_catalogue
from vikara.patterns.query_parser import parse_query
from vikara.review.count_rows import revise_count_rows
from vikara.stats.dating.reference import CHUNK_LENGTH
from vikara.text.document import Text
from vikara.tracking.models import resolve_model_directory
from vikara.workflows.data_frames import WORD_COLUMNS, InputTexts, Sources, iter_word_tables, tabulate_candidates
from vikara.workflows.dating import building
from vikara.workflows.dating.estimator import load_estimator
from vikara.workflows.dating.tables import tabulate_dates, tabulate_evidence

if TYPE_CHECKING:
    from vikara.stats.analysis import Analysis
    from vikara.workflows.dating.sections import SectionUnit
    from vikara.workflows.groups import Selector


def read(path: str | Path, scheme: str | None = None, layer: Layer | None = None) -> list[Text]:
    """Return the text of the file at `path`, or the texts in that directory."""
    return list(InputTexts(path, options=ReadOptions(scheme, layer)))


def parse(sanskrit: str, scheme: str | None = None) -> Text:
    """Return the text of the string `sanskrit`."""
    return read_string(sanskrit, ReadOptions(scheme))


def load_detector(
    kind: DetectorKind = "ensemble", model: str | Path | None = None, patterns: str | Path = "default"
) -> Detector:
    """Return a detector. `model` is a directory, an MLflow run id or a models:/ URI; None is the bundled model."""
    return detectors.load_detector(kind, resolve_model_directory(None if model is None else str(model)), patterns)


def features(patterns: str | Path = "default") -> pd.DataFrame:
    """Return a row for each feature of the catalogue `patterns`."""
    keys = {"id", "domain", "category", "description", "source"}
    return pd.DataFrame([feature.model_dump(include=keys) for feature in load_catalogue(patterns).features])


def count(
    sources: Sources | None = None,
    detector: Detector | None = None,
    per: RateUnit = "grammatical",
    *,
    query: str | Sequence[str] = (),
    group_by: str | Sequence[str] = (),
    review: str | Path | None = None,
    corpus: str | Path | None = None,
) -> pd.DataFrame:
    """Return a row for each text and feature, or for each text and `query`, or for each of a query's groups."""
    if per not in get_args(RateUnit):
        raise VikaraError(f"there are no rates per {per!r} word; use {' or '.join(get_args(RateUnit))}")
    if review and group_by:
        raise VikaraError("judgements apply to a whole query, not to its groups; remove review= or group_by=")
    detector, texts = detector or load_detector(), InputTexts(sources, corpus)
    attributes = parse_group_attributes(group_by) if group_by else []
    query_texts = [query] if isinstance(query, str) else list(dict.fromkeys(query or [ALL_WORDS] * bool(attributes)))
    if queries := [parse_query(query_text, detector.catalogue) for query_text in query_texts]:
        iter_rows = partial(iter_query_count_rows, detector.tagger, queries=queries, per=per, group_by=attributes)
    else:
        iter_rows = partial(iter_count_rows, detector, per=per)
    rows: list[tuple[Any, ...]] = []
    for text in texts:
        rows += revise_count_rows(review, detector, text, iter_rows(text)) if review else iter_rows(text)
    table = pd.DataFrame(rows, columns=get_count_columns(attributes))
    return texts.describe_inputs(table.astype({"count": "Int64", "rate": float, "low": float, "high": float}))


def tag(
    sources: Sources | None = None,
    detector: Detector | None = None,
    min_probability: float | None = None,
    *,
    corpus: str | Path | None = None,
) -> pd.DataFrame:
    """Return a row for each detection or, with `min_probability`, for each candidate from that probability up."""
    validate_min_probability(min_probability)
    detector, texts = detector or load_detector(), InputTexts(sources, corpus)
    tables = [tabulate_candidates(detector, text, min_probability) for text in texts]
    return texts.describe_inputs(pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=TAG_COLUMNS))


def annotate(
    sources: Sources | None = None, detector: Detector | None = None, *, corpus: str | Path | None = None
) -> pd.DataFrame:
    """Return a row for each word, with its most probable form, lemma and tags, as `tag --format conllu` gives them."""
    detector, texts = detector or load_detector(), InputTexts(sources, corpus)
    tables = [table for text in texts for table in iter_word_tables(detector, text)]
    return texts.describe_inputs(pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=WORD_COLUMNS))


def find(
    feature: str | None = None,
    sources: Sources | None = None,
    detector: Detector | None = None,
    context: int = 5,
    min_probability: float | None = None,
    *,
    query: str | None = None,
    corpus: str | Path | None = None,
) -> pd.DataFrame:
    """Return a concordance of `feature` or of `query`, with `context` tokens on each side of a match."""
    validate_concordance_options(context, min_probability)
    if query is not None and sources is None and corpus is None:  # find(sources, query=…)
        feature, sources = None, feature
    if (feature is None) == (query is None):
        raise VikaraError("give either a feature or query=")
    detector, texts = detector or load_detector(), InputTexts(sources, corpus)
    if feature is not None and not is_query(feature):
        columns: Sequence[str] = FIND_COLUMNS
        iter_rows = partial(iter_feature_concordance_rows, detector.select_feature(feature))
    else:
        parsed = parse_query(feature or query or "", detector.catalogue)
        columns, iter_rows = QUERY_FIND_COLUMNS, partial(iter_query_concordance_rows, detector.tagger, query=parsed)
    rows = [row for text in texts for row in iter_rows(text, width=context, min_probability=min_probability)]
    return texts.describe_inputs(pd.DataFrame(rows, columns=columns))


def compare(
    first: Selector | Sequence[Selector],
    second: Selector | Sequence[Selector],
    detector: Detector | None = None,
    *,
    corpus: str | Path | None = None,
    query: str | Sequence[str] = (),
    lemmas: bool = False,
    features: bool = False,
    false_discovery_rate: float = 0.05,
) -> pd.DataFrame:
    """Return the table of `vikara compare --format csv` for the groups `first` and `second`."""
    from vikara.workflows.comparison import compare_groups  # SciPy is slow to import

    detector = detector or load_detector()
    return compare_groups(first, second, detector, corpus, query, lemmas, false_discovery_rate, features)


def date(
    sources: Sources | None = None,
    detector: Detector | None = None,
    *,
    by: SectionUnit | None = None,
    window: int = CHUNK_LENGTH,
    step: int | None = None,
    depth: int | None = None,
    leave_out: str | Sequence[str] = (),
    profile: str | Path | None = None,
    corpus: str | Path | None = None,
) -> pd.DataFrame:
    """Return the estimated date of each text or, with `by`, of each of its sections, as `vikara date` does."""
    estimator, texts = load_estimator(detector or load_detector(), profile, leave_out), InputTexts(sources, corpus)
    return texts.describe_inputs(tabulate_dates(estimator, texts, by, window, step, depth))


def explain_date(
    sources: Sources | None = None,
    detector: Detector | None = None,
    *,
    leave_out: str | Sequence[str] = (),
    profile: str | Path | None = None,
    corpus: str | Path | None = None,
) -> pd.DataFrame:
    """Return the features and lemmas that pull each text's date earlier and later, as `vikara date --explain` does."""
    estimator, texts = load_estimator(detector or load_detector(), profile, leave_out), InputTexts(sources, corpus)
    return texts.describe_inputs(tabulate_evidence(estimator, texts))


def build_profile(output: str | Path, corpus: str | Path = "reference", detector: Detector | None = None) -> None:
    """Write a dating profile of the dated works in `corpus` to `output`, as `vikara profile` does."""
    building.build_profile(corpus, detector or load_detector(), output)


def analyze(*overrides: str, **settings: str | Path | int) -> Analysis:
    """Run `vikara analyze`, as in `analyze("analysis.per=written", corpus="paper")`, and return its analysis."""
    from vikara.config.composition import compose_config  # Hydra, MLflow and SciPy take seconds to import
    from vikara.config.settings import AnalyzeConfig
    from vikara.workflows import analyze as workflow

    assignments = (f"{key}={value}" for key, value in settings.items())
    return workflow.analyze(compose_config(AnalyzeConfig, [*overrides, *assignments]))
