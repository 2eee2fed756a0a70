"""Fit the estimates and intervals of query counts, from the errors of random queries on annotated works."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from vikara.inference.annotation_cache import load_annotation
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.inference.query_intervals import ESTIMATE_KEYS, WIDTH_KEYS, estimate_query_count
from vikara.inference.query_rates import sum_probabilities
from vikara.inference.query_search import count_grammatical_words
from vikara.patterns.query_engine import match_query
from vikara.patterns.query_parser import parse_query
from vikara.patterns.query_values import is_plain_iast
from vikara.sanskrit.tagset import FEATS_VALUES, UPOS_TAGS, parse_feats
from vikara.text.annotation import AnnotationTable

# Each shape lists the attributes of consecutive words. A query takes its values from a random annotated word.
QUERY_SHAPES = (
    [("lemma",)],
    [("lemma", "Case")],
    [("lemma", "Number")],
    [("lemma", "Mood")],
    [("Case", "Number", "Gender")],
    [("Mood", "Person", "Number")],
    [("Tense", "Mood")],
    [("upos", "Case")],
    [("VerbForm", "Case")],
    [("lemma",), ("upos",)],
    [("Case",), ("Case",)],
)
QUERIES_PER_SHAPE = 100
DRAWS_PER_SHAPE = 2000
MIN_WORK_WORDS = 200
MISS_RATE = 0.05  # of a 95% interval
INITIAL_WIDTH = (1.0, 0.05, 0.2, 4.0, 0.001, 0.1)  # for WIDTH_KEYS


class QueryObservations(NamedTuple):
    """One entry for each pair of a query and a work. The first four fields are `estimate_query_count`'s arguments."""

    score: NDArray[np.float64]
    variance: NDArray[np.float64]
    detection_count: NDArray[np.float64]
    word_count: NDArray[np.float64]
    true_count: NDArray[np.float64]  # the true rate times the predicted word count


def fit_query_calibration(tagger: OnnxTagger, gold: AnnotationTable | None, seed: int = 0) -> dict[str, float]:
    """Return `ModelConfig.query_calibration` for `tagger`, fitted on `gold`; the stored one if it cannot be fitted."""
    if gold is None or not tagger.config.has_analyses or not len(gold.text):
        return dict(tagger.config.query_calibration)
    observations = observe_queries(gold, load_annotation(tagger, gold.text), seed)
    return fit_observations(observations) if len(observations.score) else dict(tagger.config.query_calibration)


def observe_queries(gold: AnnotationTable, predicted: AnnotationTable, seed: int) -> QueryObservations:
    """Return the predicted and true counts of random queries in each work. Both tables annotate the same tokens."""
    work = gold.columns["work"][gold.columns["sentence"]]
    true_words, words = (np.bincount(work, count_grammatical_words(table)) for table in (gold, predicted))
    is_used = true_words >= min(MIN_WORK_WORDS, true_words.max())
    rows = [np.zeros((0, 5))]
    for query in map(parse_query, iter_random_queries(gold, seed)):
        true, candidates = match_query(query, gold), match_query(query, predicted)
        true_counts = np.bincount(work[gold.columns["token_index"][true.first_word]], minlength=len(words))
        candidate_works = work[predicted.columns["token_index"][candidates.first_word]]
        totals = sum_probabilities(candidates.probability, candidate_works, len(words))
        rows.append(np.column_stack([totals, words, true_counts * words / np.maximum(true_words, 1)])[is_used])
    return QueryObservations(*np.concatenate(rows).T)


def iter_random_queries(gold: AnnotationTable, seed: int) -> Iterator[str]:
    """Yield up to QUERIES_PER_SHAPE distinct queries of each shape, drawn in proportion to their frequency."""
    rng, word_count = np.random.default_rng(seed), len(gold.columns["lemma"])
    for shape in QUERY_SHAPES:
        queries: dict[str, None] = {}
        for word in rng.integers(word_count, size=DRAWS_PER_SHAPE).tolist():
            parts = [_format_word(gold, (word + offset) % word_count, keys) for offset, keys in enumerate(shape)]
            if all(parts) and len(queries) < QUERIES_PER_SHAPE:
                queries[" ".join(parts)] = None
        yield from queries


def _format_word(gold: AnnotationTable, word: int, attributes: tuple[str, ...]) -> str:
    """Return the word pattern that fixes `attributes` at their values in `word`, or "" if one has no valid value."""
    lemma, upos, feats = (gold.labels[name][gold.columns[name][word]] for name in ("lemma", "upos", "feats"))
    values = {key: value for key, value in parse_feats(feats).items() if value in FEATS_VALUES.get(key, ())}
    values |= {"lemma": lemma if is_plain_iast(lemma) else "", "upos": upos if upos in UPOS_TAGS else ""}
    constraints = " & ".join(f'{name}="{values.get(name)}"' for name in attributes)
    return f"[{constraints}]" if all(map(values.get, attributes)) else ""


def fit_observations(observations: QueryObservations) -> dict[str, float]:
    """Return the parameters that minimize the absolute error of the estimate, and then the interval score."""
    predicted, true_count = observations[:4], observations[4]
    weights = 1 / np.sqrt(1 + observations.score + (0.05 * observations.score) ** 2)  # equalizes the errors' sizes
    calibration = dict(zip(WIDTH_KEYS, INITIAL_WIDTH, strict=True))

    def compute_absolute_error(gains: NDArray[np.float64]) -> float:
        estimate, _, _ = estimate_query_count(*predicted, calibration | dict(zip(ESTIMATE_KEYS, gains, strict=True)))
        return float(np.average(np.abs(estimate - true_count), weights=weights))

    def compute_interval_score(log_widths: NDArray[np.float64]) -> float:
        widths = dict(zip(WIDTH_KEYS, np.exp(log_widths), strict=True))
        _, low, high = estimate_query_count(*predicted, calibration | widths)
        misses = np.maximum(low - true_count, 0) + np.maximum(true_count - high, 0)
        return float(np.average(high - low + 2 / MISS_RATE * misses, weights=weights))

    gains = minimize(compute_absolute_error, [1.0, 0.1], method="Nelder-Mead", bounds=[(0.5, 2), (-1, 2)]).x
    calibration |= dict(zip(ESTIMATE_KEYS, gains, strict=True))
    # Errors are whole matches, so the constant term keeps every half-width at 1 or more.
    bounds = [(0, 5), *[(-15, 5)] * (len(WIDTH_KEYS) - 1)]
    log_widths = minimize(compute_interval_score, np.log(INITIAL_WIDTH), method="L-BFGS-B", bounds=bounds).x
    calibration |= dict(zip(WIDTH_KEYS, np.exp(log_widths), strict=True))
    return {key: float(f"{calibration[key]:.4g}") for key in (*ESTIMATE_KEYS, *WIDTH_KEYS)}
