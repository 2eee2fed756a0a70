"""A small neural network that corrects the decoder's linear scores, from further properties of each analysis."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.inference.morphology.boundaries import SPACE, LetterStream
from vikara.inference.morphology.boundary_scores import FLAGS
from vikara.inference.morphology.decoder import AnalysisLattice
from vikara.inference.morphology.lemmatizer import SOURCES, Lemmatizer
from vikara.sanskrit.tagset import COMPOUND_MEMBER_TAG

LOG_SCALE = 0.3  # brings a logarithm to about the range of a flag
MAX_LOG = 10
ROWS_PER_BATCH = 4096  # so that a batch's hidden layer stays in the CPU cache


class Rescorer(NamedTuple):
    """One hidden layer with ReLU. Its bias is the weight of a constant input."""

    hidden: NDArray[np.float32]  # hidden units × inputs
    output: NDArray[np.float32]

    def compute_corrections(self, inputs: NDArray[np.float32]) -> NDArray[np.float32]:
        """Return what to add to the score of each analysis, which is a column of `inputs`."""
        batches = np.split(inputs, range(ROWS_PER_BATCH, inputs.shape[1], ROWS_PER_BATCH), axis=1)
        return np.concatenate([self.output @ np.maximum(self.hidden @ batch, 0) for batch in batches])


def build_rescorer_inputs(
    stream: LetterStream, analyses: AnalysisLattice, lemmatizer: Lemmatizer
) -> NDArray[np.float32]:
    """Return a column for each analysis. Models store a weight for each row, so the rows must not change."""
    spans, candidates = analyses.spans, analyses.candidates
    by_edge = [
        np.ones(len(spans.end)),
        analyses.flags[:, FLAGS.index("earliest_period")],
        np.log1p(np.maximum(spans.end - spans.start, 0)),
        stream.letters[spans.start - 1] == SPACE,
        stream.letters[spans.end] == SPACE,
        spans.fusion_before > 0,
        spans.fusion_after > 0,
    ]
    by_candidate = [
        *(candidates.source == source for source in range(len(SOURCES))),
        *LOG_SCALE * candidates.features[1:],
        LOG_SCALE * np.log1p(lemmatizer.get_lemma_counts(candidates.lemma)),
    ]
    by_feats = [
        [COMPOUND_MEMBER_TAG in label for label in lemmatizer.feats_labels],
        lemmatizer.is_verbal,
        LOG_SCALE * np.log(lemmatizer.feats_counts / lemmatizer.feats_counts.max()),
    ]
    boundary, feats, upos, *_ = analyses.network_features
    groups = ((by_edge, analyses.edge_index), (by_candidate, analyses.candidate_index), (by_feats, analyses.feats))
    return np.vstack(
        [
            *(np.array(rows, np.float32).take(index, axis=1) for rows, index in groups),
            *(LOG_SCALE * row.clip(-MAX_LOG, MAX_LOG) for row in (boundary, feats, upos)),
            np.exp(feats),
        ],
        dtype=np.float32,
    )
