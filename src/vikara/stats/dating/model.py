"""Kernel ridge regression from a chunk's counts to a distribution over dates, whose median is the estimate.

The regression's target is the cumulative distribution of each reference work's date, not the date itself. The median
of the prediction minimizes the absolute error, and is less biased towards the middle of the reference than its mean.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import FloatArray, Mask, find_run_starts
from vikara.stats.dating.reference import ReferenceCounts
from vikara.stats.dating.variant_odds import VariantScale, fit_variant_scale

# The mean squared distance between two reference chunks that each group of columns contributes.
FEATURE_WEIGHT, LEMMA_WEIGHT = 0.15, 0.4
RIDGE = 0.005
INTERCEPT_VARIANCE = 3.0  # added to the kernel, so that the works' weights sum to almost exactly 1
RANGE_PADDING = 50  # years added to each end of a work's range
YEAR_STEP = 10
INTEGRATION_STEP_COUNT = 4


class Embedding:
    """Maps counts to points: square roots of rates, centred on the reference and scaled by group of columns."""

    def __init__(self, reference: ReferenceCounts, columns: Mask | None = None) -> None:
        """`columns` selects the columns of `reference.counts` that have any weight; the default is all."""
        roots = _compute_root_rates(reference.counts, reference.words)
        self.centre, variance = roots.mean(axis=0), roots.var(axis=0)
        is_feature = np.arange(len(variance)) < len(reference.features)
        self.columns = np.ones(len(variance), bool) if columns is None else columns
        is_used = (variance > 0) & self.columns
        groups = [(is_used & is_feature, FEATURE_WEIGHT), (is_used & ~is_feature, LEMMA_WEIGHT)]
        groups = [(group, weight) for group, weight in groups if group.any()]
        self.scale = np.zeros_like(variance)
        for group, weight in groups:
            weight *= (FEATURE_WEIGHT + LEMMA_WEIGHT) / sum(weight for _, weight in groups)
            self.scale[group] = np.sqrt(weight / 2 / variance[group].sum())
        self.reference, self.points = reference, (roots - self.centre) * self.scale

    def embed_counts(self, counts: NDArray[np.integer], words: FloatArray) -> FloatArray:
        """Return a point for each row of `counts`, which are of chunks with `words` words."""
        return (_compute_root_rates(counts, words) - self.centre) * self.scale

    def compute_distances(self, points: FloatArray) -> FloatArray:
        """Return the squared distance from each of `points` (row) to each reference chunk (column)."""
        return (points**2).sum(axis=1)[:, None] + self._squared_norms - 2 * points @ self.points.T

    def fit_model(self, training_chunks: Mask) -> DatingModel:
        """Return the model fitted to the reference chunks for which `training_chunks` is true."""
        gram = self._gram[np.ix_(training_chunks, training_chunks)] + RIDGE * np.eye(training_chunks.sum())
        targets = np.eye(len(self.reference.works))[self.reference.work_index]
        coefficients = np.zeros_like(targets)
        coefficients[training_chunks] = np.linalg.solve(gram, targets[training_chunks])
        return DatingModel(self, training_chunks, coefficients)

    @cached_property
    def _squared_norms(self) -> FloatArray:
        return np.vecdot(self.points, self.points)

    @cached_property
    def _gram(self) -> FloatArray:
        return _apply_kernel(self.compute_distances(self.points))


@dataclass(frozen=True)
class DatingModel:
    embedding: Embedding
    training_chunks: Mask
    coefficients: FloatArray  # by reference chunk and work; 0 outside `training_chunks`

    @cached_property
    def variant_scale(self) -> VariantScale | None:
        return fit_variant_scale(self.embedding.reference, self.training_chunks, self.embedding.columns)

    def predict_years(self, distances: FloatArray, counts: NDArray[np.integer], words: FloatArray) -> FloatArray:
        """Return the date of each chunk, given its `distances` from the reference, its `counts` and its `words`."""
        works = self.embedding.reference.works
        starts = np.array([[work.earliest - RANGE_PADDING] for work in works])
        ends = np.array([[work.latest + RANGE_PADDING] for work in works])
        years = np.arange(starts.min(), ends.max(), YEAR_STEP) + YEAR_STEP / 2
        work_cdfs = np.clip((years - starts) / (ends - starts), 0, 1)
        cdfs = _apply_kernel(distances) @ self.coefficients @ work_cdfs
        medians = starts.min() + YEAR_STEP * (cdfs < 0.5).sum(axis=1).astype(float)
        if self.variant_scale is None:
            return medians
        return self.variant_scale.refine_years(medians, 1000.0 * counts / words[:, None])

    def compute_work_distances(self, distances: FloatArray) -> FloatArray:
        """Return, for each row of `distances`, that of each work's nearest training chunk; inf if it has none."""
        starts = find_run_starts(self.embedding.reference.work_index)
        return np.minimum.reduceat(np.where(self.training_chunks, distances, np.inf), starts, axis=1)

    def attribute_years(self, points: FloatArray) -> FloatArray:
        """Return the years that each column adds to the mean predicted date of `points`, by integrated gradients.

        They sum to the difference from the mean predicted date of the average reference chunk.
        """
        date_coefficients = self.coefficients @ self.embedding.reference.work_years
        gradient = np.zeros_like(points)
        for fraction in (np.arange(INTEGRATION_STEP_COUNT) + 0.5) / INTEGRATION_STEP_COUNT:
            terms = np.exp(-self.embedding.compute_distances(fraction * points)) * date_coefficients
            gradient += 2 * (terms @ self.embedding.points - fraction * points * terms.sum(axis=1)[:, None])
        return (points * gradient).mean(axis=0) / INTEGRATION_STEP_COUNT


def _compute_root_rates(counts: NDArray[np.integer], words: FloatArray) -> FloatArray:
    return np.sqrt(counts.astype(np.float32) * (1000 / words[:, None]).astype(np.float32))


def _apply_kernel(distances: FloatArray) -> FloatArray:
    return np.exp(-distances, dtype=float) + INTERCEPT_VARIANCE
