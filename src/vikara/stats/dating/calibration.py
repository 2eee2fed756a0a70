"""Leave out each family of works in turn, and derive the intervals and the flags' thresholds from the results."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import FloatArray, Mask
from vikara.stats.dating.archaism import find_archaic_features
from vikara.stats.dating.change_point import find_best_split
from vikara.stats.dating.intervals import HeldOutEstimates, IntervalTable, fit_intervals
from vikara.stats.dating.model import Embedding
from vikara.stats.dating.reference import ReferenceCounts

DISTANCE_QUANTILE = 0.98  # of held-out passages; a text that is further from the reference is flagged
ARCHAISM_QUANTILE = 0.9  # of the held-out works that have any archaic feature
MIN_NULL_CHUNK_COUNT = 4  # for a work to enter the null distribution of the break test


class Excerpts(NamedTuple):
    """The counts of the first words of each reference chunk."""

    counts: NDArray[np.integer]
    words: FloatArray


class CrossValidation(NamedTuple):
    estimates: list[HeldOutEstimates]  # for each length of excerpt, then for chunks, then for whole samples
    nearest_distances: list[FloatArray]  # for each length of excerpt, then for chunks

    @property
    def chunk_estimates(self) -> HeldOutEstimates:
        return self.estimates[-2]

    @property
    def work_estimates(self) -> HeldOutEstimates:
        return self.estimates[-1]


class Calibration(NamedTuple):
    intervals: IntervalTable
    max_distances: list[float]  # for the first lengths of `intervals`, up to that of a chunk
    archaism_threshold: int  # the number of archaic features from which a text is flagged
    split_statistics: list[float]  # of the undivided works


def cross_validate(
    reference: ReferenceCounts, excerpts: Sequence[Excerpts] = (), columns: Mask | None = None
) -> CrossValidation:
    """Date each chunk and each of its `excerpts` without its family and without the chunks that share its text.

    `excerpts` are in ascending order of length. `columns` selects the columns of the counts to use.
    """
    embedding, work_index = Embedding(reference, columns), reference.work_index
    passages = [*excerpts, Excerpts(reference.counts, reference.words)]
    distances = [embedding.compute_distances(embedding.embed_counts(*passage)) for passage in passages]
    years, nearest = np.empty((2, len(passages), len(work_index)))
    for family in np.unique(reference.work_families):
        model = embedding.fit_model(reference.mask_independent_chunks([family]))
        rows = reference.work_families[work_index] == family
        for index, ((counts, words), passage_distances) in enumerate(zip(passages, distances, strict=True)):
            years[index, rows] = model.predict_years(passage_distances[rows], counts[rows], words[rows])
            nearest[index, rows] = model.compute_work_distances(passage_distances[rows]).min(axis=1)
    estimates = [
        HeldOutEstimates(float(passage.words.mean()), passage_years, reference.work_years[work_index], work_index)
        for passage, passage_years in zip(passages, years, strict=True)
    ]
    work_words = np.bincount(work_index, reference.words)
    work_years = np.bincount(work_index, reference.words * years[-1]) / work_words
    by_work = HeldOutEstimates(float(work_words.mean()), work_years, reference.work_years, np.arange(len(work_words)))
    return CrossValidation([*estimates, by_work], list(nearest))


def fit_calibration(reference: ReferenceCounts, results: CrossValidation) -> Calibration:
    """Return the intervals and thresholds that follow from the cross-validation `results` of `reference`."""
    intervals = fit_intervals(results.estimates)
    split_statistics, archaic_counts = [], []
    for index, work in enumerate(reference.works):
        rows = reference.work_index == index
        if rows.sum() >= MIN_NULL_CHUNK_COUNT:
            split = find_best_split(results.chunk_estimates.years[rows], reference.words[rows], intervals)
            split_statistics.append(split.statistic)
        other_works, year = reference.work_families != work.family, results.work_estimates.years[index]
        words = reference.words[rows].sum()
        archaic_counts.append(
            len(find_archaic_features(reference, other_works, reference.work_rates[index], words, year))
        )
    return Calibration(
        intervals,
        [float(np.quantile(distances, DISTANCE_QUANTILE)) for distances in results.nearest_distances],
        int(np.quantile([count for count in archaic_counts if count] or [0], ARCHAISM_QUANTILE)) + 1,
        sorted(split_statistics),
    )
