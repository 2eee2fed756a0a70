"""A dating profile that is checked against a detector and fitted, ready to date texts."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from vikara.core.arrays import FloatArray
from vikara.core.errors import VikaraError
from vikara.core.resources import MODEL_DIRECTORY
from vikara.inference.candidates import DetectionResult
from vikara.inference.detector import Detector
from vikara.stats.dating.model import DatingModel, Embedding
from vikara.stats.dating.profile import DatingProfile, read_profile
from vikara.stats.dating.reference import CHUNK_LENGTH
from vikara.stats.sections import split_section
from vikara.text.document import Text
from vikara.workflows.dating.hits import TextHits, find_hits, hash_detection_model

BUNDLED_PROFILE = MODEL_DIRECTORY.with_name("dating_profile.npz")
MIN_WORD_COUNT = 250
MIN_REMAINING_WORK_COUNT = 10
MAX_YEAR = 2000
BATCH_SIZE = 256  # chunks; bounds the memory that a long text needs


class SpanEstimate(NamedTuple):
    words: float
    year: float  # the mean over the span's chunks
    work_distances: FloatArray  # the mean squared distance from a chunk to each work's nearest chunk
    nearest_distance: float  # the same, to the nearest chunk of any work


@dataclass(frozen=True)
class DateEstimator:
    detector: Detector
    profile: DatingProfile
    model: DatingModel

    def find_hits(self, text: Text, detections: DetectionResult | None = None) -> TextHits:
        """Return the hits of the profile's features and lemmas in `text`, reusing its `detections` if given."""
        reference = self.profile.reference
        return find_hits(self.detector, text, detections).select_columns(reference.features, reference.lemmas)

    def estimate_span(self, hits: TextHits, start: int, stop: int) -> SpanEstimate:
        """Date the tokens `start:stop` of `hits`, in chunks of about CHUNK_LENGTH words."""
        bounds, embedding = split_section(start, stop, hits.word_offsets, CHUNK_LENGTH), self.model.embedding
        years, work_distances = [], []
        for first in range(0, len(bounds) - 1, BATCH_SIZE):
            counts, sizes = hits.count_spans(bounds[first : first + BATCH_SIZE + 1])
            distances = embedding.compute_distances(embedding.embed_counts(counts, sizes))
            years.append(self.model.predict_years(distances, counts, sizes))
            work_distances.append(self.model.compute_work_distances(distances))
        by_chunk, words = np.concatenate(work_distances), hits.word_offsets[stop] - hits.word_offsets[start]
        return SpanEstimate(words, np.concatenate(years).mean(), by_chunk.mean(axis=0), by_chunk.min(axis=1).mean())

    def round_interval(self, estimate: SpanEstimate) -> tuple[int, int, int]:
        """Return the year of `estimate` and the bounds of its 90% interval, each rounded to a decade."""
        bounds = self.profile.header.calibration.intervals.get_bounds(estimate.year, estimate.words)
        year, low, high = (round(float(value) / 10) * 10 for value in (estimate.year, *bounds))
        return year, low, min(high, max(year, MAX_YEAR))


def load_estimator(detector: Detector, path: str | Path | None = None, leave_out: Sequence[str] = ()) -> DateEstimator:
    """Return the estimator of the profile at `path` (default: the bundled one), without the work ids `leave_out`.

    Their families, and the chunks that share passages with those, are left out too. Raises VikaraError unless the
    profile was built with the model and the feature definitions of `detector`.
    """
    profile = read_profile(Path(path).expanduser() if path else BUNDLED_PROFILE)
    name = path or "the bundled dating profile"
    if cause := _find_mismatch(profile, detector):
        raise VikaraError(
            f"{name}: {cause}, so its dates would be wrong; build a profile with the same options "
            "(`vikara profile OUTPUT.npz`) and pass it as --profile"
        )
    families = {work.id: work.family for work in profile.reference.works}
    for work_id in (leave_out := [leave_out] if isinstance(leave_out, str) else leave_out):
        if work_id not in families:
            raise VikaraError(f"{name}: it has no work {work_id!r} to leave out; its ids are {', '.join(families)}")
    chunks = profile.reference.mask_independent_chunks([families[work_id] for work_id in leave_out])
    if len(set(profile.reference.work_index[chunks].tolist())) < MIN_REMAINING_WORK_COUNT:
        raise VikaraError(f"{name}: fewer than {MIN_REMAINING_WORK_COUNT} works would remain; leave out fewer")
    embedding = Embedding(profile.reference)
    model = embedding.fit_model(chunks) if leave_out else DatingModel(embedding, chunks, profile.coefficients)
    return DateEstimator(detector, profile, model)


def _find_mismatch(profile: DatingProfile, detector: Detector) -> str | None:
    if profile.header.model_fingerprint != hash_detection_model(detector):
        return "it was built with another model or detector"
    fingerprints = {feature.id: feature.definition_fingerprint for feature in detector.catalogue.features}
    stored = profile.header.feature_fingerprints
    if changed := [name for name in stored if fingerprints.get(name) != stored[name]]:
        return f"these patterns lack or redefine {len(changed)} of its features, such as {changed[0]}"
    return None
