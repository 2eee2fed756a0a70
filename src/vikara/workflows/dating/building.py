"""Build a dating profile from a corpus of dated works."""

import logging
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.corpus.manifest import Corpus, load_corpus
from vikara.inference.detector import Detector
from vikara.patterns.schema import Feature
from vikara.stats.dating.calibration import Excerpts, cross_validate, fit_calibration
from vikara.stats.dating.model import Embedding
from vikara.stats.dating.profile import DatingProfile, ProfileHeader, read_profile, write_profile
from vikara.stats.dating.reference import CHUNK_LENGTH, ReferenceCounts, ReferenceWork
from vikara.stats.dating.shingle_index import ShingleIndex, find_shared_text, hash_text
from vikara.text.document import Text
from vikara.workflows.dating.hits import TextHits, find_hits, hash_detection_model
from vikara.workflows.occurrences import Occurrences

MAX_CHUNKS_PER_WORK = 10
MAX_WORK_COUNT = 300
MIN_FAMILY_COUNT = 20  # for a 90% interval, and for the break test's p-value to reach 0.05
LEMMA_COUNT = 2000
EXCERPT_LENGTHS = (250, 500)  # tokens

log = logging.getLogger(__name__)


class ReferenceSample(NamedTuple):
    reference: ReferenceCounts
    excerpts: list[Excerpts]  # for each of EXCERPT_LENGTHS
    shingle_index: ShingleIndex


def build_profile(corpus: str | Path, detector: Detector, output: str | Path) -> DatingProfile:
    """Build a profile from the dated works of `corpus` (a name or a path), write it to `output`, and return it."""
    output = Path(output).expanduser()
    if output.exists():
        try:
            read_profile(output)
        except VikaraError as error:
            raise VikaraError(f"{output}: it exists and is not a dating profile; choose another path") from error
    loaded = load_corpus(corpus)
    profile = fit_profile(loaded, detector, sample_reference(loaded, detector))
    write_profile(profile, output)
    return profile


def fit_profile(corpus: Corpus, detector: Detector, sample: ReferenceSample) -> DatingProfile:
    """Return the profile of `sample`, calibrated by cross-validation."""
    reference = sample.reference
    results = cross_validate(reference, sample.excerpts)
    chunks = results.chunk_estimates
    error = np.average(abs(chunks.years - chunks.true_years), weights=chunks.weights)
    log.info(f"With each family of works left out in turn, the mean absolute error is {error:.0f} years.")
    header = ProfileHeader(
        corpus=corpus.name,
        credit=corpus.credit,
        model_fingerprint=hash_detection_model(detector),
        feature_fingerprints={name: detector.catalogue[name].definition_fingerprint for name in reference.features},
        lemmas=reference.lemmas,
        variant_groups=reference.variant_groups,
        works=reference.works,
        calibration=fit_calibration(reference, results),
    )
    model = Embedding(reference).fit_model(reference.mask_independent_chunks([]))
    return DatingProfile(header, reference, sample.shingle_index, model.coefficients.astype(np.float32))


def sample_reference(corpus: Corpus, detector: Detector) -> ReferenceSample:
    """Tag and count up to MAX_CHUNKS_PER_WORK evenly spaced chunks of each dated work of `corpus`."""
    if len(corpus.entries) > MAX_WORK_COUNT:
        raise VikaraError(f"{corpus.name}: {len(corpus.entries):,} works; a profile holds at most {MAX_WORK_COUNT}")
    works, samples, work_hashes = [], [], []
    for entry in corpus.entries:
        if entry.earliest is None or entry.latest is None:
            log.warning(f"{entry.id}: left out of the profile, since it has no dates.")
        elif len(text := corpus.read(entry)) < CHUNK_LENGTH:
            log.warning(f"{entry.id}: left out of the profile, since it has fewer than {CHUNK_LENGTH:,} words.")
        else:
            works.append(ReferenceWork(entry.id, entry.title, entry.family or entry.id, entry.earliest, entry.latest))
            samples.append(_sample_chunks(text))
            work_hashes.append(hash_text(text))
    if (family_count := len({work.family for work in works})) < MIN_FAMILY_COUNT:
        raise VikaraError(
            f"{corpus.name}: {family_count} dated works or families of works have {CHUNK_LENGTH:,} words, and a "
            f"profile needs {MIN_FAMILY_COUNT}; add works, or start from a copy of conf/corpora/reference.yaml"
        )
    tokens = [token for sample in samples for token in sample]
    log.info(f"Tagging {len(tokens):,} words of {len(works)} works.")
    hits = find_hits(detector, Text.from_words(tokens))  # as one text, whose blocks are tagged in parallel
    features = [feature.id for feature in detector.catalogue.features if _is_edition_independent(feature)]
    lemmas = _select_lemmas(hits.lemmas)
    hits, starts = hits.select_columns(features, lemmas), np.arange(0, len(tokens), CHUNK_LENGTH)
    *excerpts, chunks = (_count_excerpts(hits, starts, length) for length in (*EXCERPT_LENGTHS, CHUNK_LENGTH))
    work_index = np.repeat(np.arange(len(works)), [len(sample) // CHUNK_LENGTH for sample in samples])
    chunk_hashes = [hash_text(Text.from_words(tokens[start : start + CHUNK_LENGTH])) for start in starts]
    shares_text = find_shared_text(chunk_hashes, work_hashes)
    groups = [group for group in detector.catalogue.get_variant_groups() if set(group) <= set(features)]
    variant_groups = [list(map(features.index, group)) for group in groups]
    reference = ReferenceCounts(works, features, lemmas, variant_groups, *chunks, work_index, shares_text)
    return ReferenceSample(reference, excerpts, ShingleIndex.from_hashes(work_hashes))


def _sample_chunks(text: Text) -> list[str]:
    """Return the tokens of up to MAX_CHUNKS_PER_WORK evenly spaced chunks of `text`."""
    available_count = len(text) // CHUNK_LENGTH
    selected = np.linspace(0, available_count - 1, min(available_count, MAX_CHUNKS_PER_WORK)).round()
    return text.select(np.isin(np.arange(len(text)) // CHUNK_LENGTH, selected)).words


def _is_edition_independent(feature: Feature) -> bool:
    """Return False for the features that an editor's accents, spelling, spacing or sandhi decide."""
    is_orthographic = feature.category == "sandhi" or (feature.domain == "phonological" and not feature.gold)
    return not (feature.requires or is_orthographic)


def _select_lemmas(lemmas: Occurrences) -> list[str]:
    """Return the LEMMA_COUNT lemmas that occur in the most chunks, in alphabetical order."""
    label_count = np.int64(len(lemmas.labels))
    cells = np.unique(lemmas.token_index // CHUNK_LENGTH * label_count + lemmas.label_index)
    order = np.argsort(-np.bincount(cells % label_count), kind="stable")
    return sorted(lemmas.labels[index] for index in order[:LEMMA_COUNT].tolist())


def _count_excerpts(hits: TextHits, starts: NDArray[np.intp], length: int) -> Excerpts:
    """Return the counts of the `length` tokens from each of `starts`."""
    counts, words = hits.count_spans(np.column_stack([starts, starts + length]).ravel())
    return Excerpts(counts[::2].astype(np.uint16), words[::2])
