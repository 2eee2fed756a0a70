"""Score every candidate analysis with a log-linear model over the network's and the lemmatizer's evidence."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index, enumerate_ranges, find_run_starts
from vikara.inference.letters import SpanHasher
from vikara.inference.morphology.boundaries import FUSIONS, LetterStream
from vikara.inference.morphology.boundary_scores import FLAGS, SlotScores, Vertices
from vikara.inference.morphology.lattice import Lattice, Scores, enumerate_edges
from vikara.inference.morphology.lemmatizer import LEXICAL_FEATURES, SOURCES, UNKNOWN_UPOS, LemmaCandidates, Lemmatizer
from vikara.inference.morphology.lookup import factorize_values
from vikara.inference.morphology.surfaces import (
    SandhiContext,
    Surfaces,
    WordSpans,
    extract_surfaces,
    get_sandhi_contexts,
)

MIN_ANCHOR_PROBABILITY = 0.997
MIN_PAIR_PROBABILITY = 0.004  # of a word with its FEATS, by the network alone
# The network's log probabilities. It is more confident in the earliest period, so that has weights of its own.
NETWORK_FEATURES = ("boundary", "feats", "upos", "earliest_boundary", "earliest_feats")
DECODER_FEATURES = (*NETWORK_FEATURES, *LEXICAL_FEATURES)


class Posteriors(NamedTuple):
    analysis_probability: Scores
    edge_score: Scores
    segment_score: Scores  # the log partition function


@dataclass(frozen=True)
class AnalysisLattice:
    """A lattice whose edges (words) each have one or more candidate analyses, sorted by edge."""

    lattice: Lattice
    spans: WordSpans  # by edge
    flags: NDArray[np.float32]  # by edge
    candidates: LemmaCandidates
    # By analysis:
    edge_index: Index
    candidate_index: Index
    feats: Index
    upos: Index
    network_features: NDArray[np.float32]  # a row for each of NETWORK_FEATURES

    def compute_scores(self, weights: Mapping[str, float]) -> Scores:
        """Return the log score of each analysis. `weights` has an entry for each of DECODER_FEATURES."""
        network, lexical = (
            np.array([weights[name] for name in names], np.float32) for names in (NETWORK_FEATURES, LEXICAL_FEATURES)
        )
        source_weights = lexical.reshape(-1, len(SOURCES)).take(self.candidates.source, axis=1)
        lexical_scores = (self.candidates.features * source_weights).sum(axis=0)
        return np.einsum("ij,i->j", self.network_features, network).astype(float) + lexical_scores[self.candidate_index]

    def compute_posteriors(self, scores: Scores) -> Posteriors:
        first = find_run_starts(self.edge_index)
        maximum = np.maximum.reduceat(scores, first)
        weights = np.exp(scores - maximum[self.edge_index])
        total = np.add.reduceat(weights, first)
        edge_score = maximum + np.log(total)
        edge_probability, segment_score = self.lattice.compute_posteriors(edge_score)
        return Posteriors(weights * (edge_probability / total)[self.edge_index], edge_score, segment_score)


def build_analysis_lattice(
    stream: LetterStream, vertices: Vertices, scores: SlotScores, lemmatizer: Lemmatizer
) -> AnalysisLattice:
    lattice, spans, edge_prior = _build_lattice(vertices)
    score_row = vertices.score_row[lattice.target]

    first_entry = np.cumsum(scores.feats_count) - scores.feats_count
    pair_edge, entry = enumerate_ranges(first_entry[score_row], scores.feats_count[score_row])
    probability = scores.feats_probability[entry]
    is_top = probability == np.maximum.reduceat(scores.feats_probability, first_entry)[score_row[pair_edge]]
    is_kept = is_top | (probability * edge_prior[pair_edge] >= MIN_PAIR_PROBABILITY)
    pair_edge, pair_feats, probability = pair_edge[is_kept], scores.feats_index[entry[is_kept]], probability[is_kept]

    candidates, pair_query = _find_distinct_candidates(stream, spans, pair_edge, pair_feats, lemmatizer)
    candidate_count = np.bincount(candidates.query_index)
    first_candidate = np.cumsum(candidate_count) - candidate_count
    pair, candidate_index = enumerate_ranges(first_candidate[pair_query], candidate_count[pair_query])
    edge_index = pair_edge[pair]
    rows, upos = score_row[edge_index], candidates.upos[candidate_index]
    upos = np.where(upos == UNKNOWN_UPOS, scores.upos.argmax(axis=1)[rows], upos)

    boundary, log_feats = vertices.log_odds[lattice.target][edge_index], np.log(probability)[pair]
    earliest = scores.flags[rows, FLAGS.index("earliest_period")]
    columns = [boundary, log_feats, np.log(scores.upos[rows, upos] + 1e-4), earliest * boundary, earliest * log_feats]
    features = np.stack(columns)
    flags = scores.flags[score_row]
    return AnalysisLattice(
        lattice, spans, flags, candidates, edge_index, candidate_index, pair_feats[pair], upos, features
    )


def _build_lattice(vertices: Vertices) -> tuple[Lattice, WordSpans, NDArray[np.float32]]:
    """Return the lattice, the span of each edge, and each edge's probability if boundaries were independent."""
    is_repeat = np.diff(vertices.position, prepend=-1) == 0
    is_anchor = vertices.ends_token | ((vertices.probability > MIN_ANCHOR_PROBABILITY) & ~is_repeat)
    source, target = enumerate_edges(is_anchor)
    start = (vertices.position + vertices.ends_token)[source]
    spans = WordSpans(start, vertices.position[target], vertices.fusion[source], vertices.fusion[target])
    is_valid = spans.end + (spans.fusion_before > 0) > spans.start
    source, target = source[is_valid], target[is_valid]
    log_absent = np.cumsum(np.log1p(-np.minimum(vertices.probability, MIN_ANCHOR_PROBABILITY)), dtype=float)
    skipped = np.exp(log_absent[target - 1] - log_absent[source]).astype(np.float32)
    prior = vertices.probability[source] * vertices.probability[target] * skipped
    return Lattice(is_anchor, source, target), spans.select_rows(is_valid), prior


def _find_distinct_candidates(
    stream: LetterStream, spans: WordSpans, pair_edge: Index, pair_feats: Index, lemmatizer: Lemmatizer
) -> tuple[LemmaCandidates, Index]:
    """Lemmatize each distinct pair of a surface and FEATS once. Also return the query index of each pair."""
    context = get_sandhi_contexts(stream, spans) * len(FUSIONS) + spans.fusion_before
    hashes = SpanHasher(stream.letters).hash_spans(spans.start, spans.end) * np.uint64(
        len(SandhiContext) * len(FUSIONS) + 1
    )
    first_edge, surface_index = factorize_values(hashes + context.astype(np.uint64))
    surfaces = extract_surfaces(stream, spans.select_rows(first_edge))
    feats_count = len(lemmatizer.feats_labels)
    queries, pair_query = np.unique(surface_index[pair_edge] * feats_count + pair_feats, return_inverse=True)
    query_surface, query_feats = np.divmod(queries, feats_count)
    surfaces = Surfaces._make(column[query_surface] for column in surfaces)
    return lemmatizer.find_candidates(surfaces, query_feats), pair_query
