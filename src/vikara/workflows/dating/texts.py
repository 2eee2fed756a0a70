"""The date of a whole text, with its flags and its evidence."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.stats.dating.archaism import find_archaic_features
from vikara.stats.dating.reference import CHUNK_LENGTH
from vikara.stats.dating.shingle_index import hash_text
from vikara.stats.sections import split_section
from vikara.text.document import Text
from vikara.workflows.dating.estimator import MIN_WORD_COUNT, DateEstimator, SpanEstimate
from vikara.workflows.dating.hits import TextHits
from vikara.workflows.occurrences import Occurrences

NEAREST_WORK_COUNT = 3
EVIDENCE_COUNTS = {"feature": 5, "lemma": 3}  # in each direction
PASSAGE_COUNT = 3
CONTEXT_TOKEN_COUNT = 4
MAX_SAMPLED_CHUNKS = 30  # for the evidence, and for recognizing a reference work

FLAG_DESCRIPTIONS = {
    "too_short": f"It has fewer than {MIN_WORD_COUNT} words, which is too few for a date.",
    "archaism": "It has many more early forms than other works of its estimated date. It may imitate or quote older "
    "language, and so be later than the estimate.",
    "unlike_reference": "It is unlike every reference work, so the interval may be too narrow.",
    "reference_work": "It shares its text with a reference work, so the estimate partly repeats the date assumed for "
    "that work. Leave the work out for an independent estimate.",
}


class NearestWork(NamedTuple):
    title: str
    year: int  # the middle of its assumed range
    distance: float


class TextDate(NamedTuple):
    file: str
    words: int
    year: int | None  # None if the text is too short
    low: int | None
    high: int | None
    flags: tuple[str, ...]  # keys of FLAG_DESCRIPTIONS
    nearest: list[NearestWork]
    reference_work: str | None = None  # the id behind the flag of that name
    archaic_features: tuple[str, ...] = ()  # the ids behind the flag `archaism`


class EvidencePassage(NamedTuple):
    reference: str
    left: str
    word: str
    right: str


class Evidence(NamedTuple):
    feature: str  # a feature id or a lemma
    kind: str  # "feature" or "lemma"
    years: int  # what it adds to the date of the average reference chunk; negative pulls earlier
    count: int  # type: ignore[assignment]
    rate: float
    reference_rate: float  # the mean over the reference works
    passages: list[EvidencePassage]


def date_text(estimator: DateEstimator, text: Text, hits: TextHits | None = None) -> TextDate:
    """Return the estimated date of `text`. `hits` is `estimator.find_hits(text)`, if the caller has it."""
    hits = hits or estimator.find_hits(text)
    words = round(hits.word_offsets[-1])
    if words < MIN_WORD_COUNT:
        return TextDate(text.name, words, None, None, None, ("too_short",), [])
    estimate, reference = estimator.estimate_span(hits, 0, len(text)), estimator.profile.reference
    calibration, available_works = estimator.profile.header.calibration, np.isfinite(estimate.work_distances)
    same_work = _identify_work(estimator, text, hits)
    same_work = same_work if same_work is not None and available_works[same_work] else None
    if same_work is not None:
        available_works &= reference.work_families != reference.work_families[same_work]
    rates = 1000 * hits.count_spans(np.array([0, len(text)]))[0][0] / words
    archaic = find_archaic_features(reference, available_works, rates, words, estimate.year)
    flags = {
        "archaism": len(archaic) >= calibration.archaism_threshold,
        "unlike_reference": _is_outlier(estimator, estimate),
        "reference_work": same_work is not None,
    }
    distances = np.sqrt(estimate.work_distances.clip(0), dtype=float).round(3).tolist()
    nearest = [
        NearestWork(reference.works[index].title, round(reference.work_years[index]), distances[index])
        for index in estimate.work_distances.argsort()[:NEAREST_WORK_COUNT]
    ]
    return TextDate(
        text.name,
        words,
        *estimator.round_interval(estimate),
        tuple(flag for flag, is_set in flags.items() if is_set),
        nearest,
        None if same_work is None else reference.works[same_work].id,
        tuple(reference.features[index] for index in archaic if flags["archaism"]),
    )


def explain_date(estimator: DateEstimator, text: Text, hits: TextHits | None = None) -> list[Evidence]:
    """Return the features and lemmas that move the date of `text` most, sorted by `years`; none if it is too short."""
    hits = hits or estimator.find_hits(text)
    if round(words := hits.word_offsets[-1]) < MIN_WORD_COUNT:
        return []
    counts, sizes = hits.count_spans(_sample_chunk_bounds(hits).ravel())
    years = estimator.model.attribute_years(estimator.model.embedding.embed_counts(counts[::2], sizes[::2]))
    reference_rates, evidence = estimator.profile.reference.work_rates.mean(axis=0), []
    for kind, occurrences, offset in (("feature", hits.features, 0), ("lemma", hits.lemmas, len(hits.features.labels))):
        effects, size = years[offset : offset + len(occurrences.labels)].round(), EVIDENCE_COUNTS[kind]
        order = effects.argsort(kind="stable")
        for index in (*order[effects[order] < 0][:size], *order[effects[order] > 0][-size:]):
            count, passages = _cite_occurrences(text, occurrences, index)
            rates = float(1000 * count / words), float(reference_rates[offset + index])
            evidence.append(Evidence(occurrences.labels[index], kind, int(effects[index]), count, *rates, passages))
    return sorted(evidence, key=lambda row: row.years)


def _sample_chunk_bounds(hits: TextHits) -> NDArray[np.intp]:
    """Return the start and stop tokens of up to MAX_SAMPLED_CHUNKS evenly spaced chunks, as two columns."""
    bounds = split_section(0, len(hits.word_offsets) - 1, hits.word_offsets, CHUNK_LENGTH)
    selected = np.unique(np.linspace(0, len(bounds) - 2, MAX_SAMPLED_CHUNKS).round().astype(int))
    return np.column_stack([bounds[selected], bounds[selected + 1]])


def _identify_work(estimator: DateEstimator, text: Text, hits: TextHits) -> int | None:
    ids = np.concatenate([text.ids[start:stop] for start, stop in _sample_chunk_bounds(hits)])
    sample = Text.from_words(map(text.vocabulary.__getitem__, ids.tolist()))
    return estimator.profile.shingle_index.identify_work(hash_text(sample))


def _is_outlier(estimator: DateEstimator, estimate: SpanEstimate) -> bool:
    calibration = estimator.profile.header.calibration
    lengths = calibration.intervals.lengths[: len(calibration.max_distances)]
    chunk_words = estimate.words / max(round(estimate.words / CHUNK_LENGTH), 1)
    return bool(estimate.nearest_distance > np.interp(np.log(chunk_words), np.log(lengths), calibration.max_distances))


def _cite_occurrences(text: Text, occurrences: Occurrences, label_index: int) -> tuple[int, list[EvidencePassage]]:
    """Return the number of occurrences of one label, and up to PASSAGE_COUNT evenly spaced ones."""
    tokens = occurrences.token_index[occurrences.label_index == label_index]
    cited = tokens[np.linspace(0, len(tokens) - 1, min(len(tokens), PASSAGE_COUNT)).astype(int)].tolist()
    passages = [EvidencePassage(text.get_citation(i), *text.get_context(i, CONTEXT_TOKEN_COUNT)) for i in cited]
    return len(tokens), passages
