"""Fit the decoder's weights on validation data, by maximizing the likelihood of the gold analyses."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.optimize import minimize

from vikara.evaluation.classification import ConfusionCounts
from vikara.inference.morphology.analyser import predict_lattice
from vikara.inference.morphology.boundary_scores import FLAGS
from vikara.inference.morphology.decoder import DECODER_FEATURES, AnalysisLattice
from vikara.inference.morphology.lattice import Scores
from vikara.inference.morphology.lemmatizer import SOURCES, Lemmatizer
from vikara.inference.morphology.rescorer import Rescorer, build_rescorer_inputs
from vikara.inference.onnx_network import OnnxNetwork
from vikara.text.annotation import AnnotationTable
from vikara.training.morphology.gold_words import TagSet, locate_gold_spans

# The starting point, and the centre of the L2 penalty: trust the network, and prefer known words.
PRIOR_WEIGHTS = dict.fromkeys(DECODER_FEATURES, 0.0) | {
    **dict.fromkeys(("boundary", "feats", "upos"), 1.0),
    **{name: 1.0 for name in DECODER_FEATURES if name.endswith("_share")},
    **{"form_bias": -2.0, "stem_bias": -3.0, "rule_known_lemma_bias": -2.0, "rule_new_lemma_bias": -4.0},
}
L2_PENALTY = 5.0
WRONG_ANALYSIS_PENALTY = 60.0  # a log score that excludes an analysis, without infinities
MAX_ITERATIONS = 40
RESCORER_WIDTH, RESCORER_STEPS, RESCORER_LEARNING_RATE, RESCORER_L2_PENALTY = 32, 80, 0.04, 2.0
MIN_GRADIENT = 1e-4  # most analyses have less, and are skipped in the backward pass
MANTRA_SCALES = (1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0)


def fit_decoder(network: OnnxNetwork, lemmatizer: Lemmatizer, gold: AnnotationTable) -> dict[str, Any]:
    """Return the contents of DECODER_FILE: the weights, rescorer and mantra scale that best fit `gold`."""
    _, stream, analyses = predict_lattice(network, lemmatizer, gold.text, 0, len(gold.text))
    is_gold = match_gold_analyses(analyses, gold, lemmatizer)
    weights = fit_decoder_weights(analyses, is_gold)
    inputs = build_rescorer_inputs(stream, analyses, lemmatizer)
    rescorer = fit_rescorer(analyses, is_gold, analyses.compute_scores(weights), inputs)
    return {
        "weights": weights,
        "rescorer": {name: array.astype(float).round(4).tolist() for name, array in rescorer._asdict().items()},
        "mantra_scale": fit_mantra_scale(analyses, is_gold, gold),
    }


def fit_mantra_scale(analyses: AnalysisLattice, is_gold: NDArray[np.bool_], gold: AnnotationTable) -> float:
    """Return the one of MANTRA_SCALES by which the probabilities of the gold words give the best F1 at 0.5."""
    edges = np.unique(analyses.edge_index[is_gold])
    is_mantra = gold.columns["mantra"][locate_gold_spans(gold)[1].end.searchsorted(analyses.spans.end[edges])] > 0
    probability = analyses.flags[edges, FLAGS.index("mantra")]

    def compute_f1(scale: float) -> float:
        is_marked = probability * scale >= 0.5
        return ConfusionCounts._make(int(mask.sum()) for mask in (is_mantra, is_marked, is_mantra & is_marked)).f1 or 0

    return max(MANTRA_SCALES, key=compute_f1)


def match_gold_analyses(analyses: AnalysisLattice, gold: AnnotationTable, lemmatizer: Lemmatizer) -> NDArray[np.bool_]:
    """Return whether each analysis has the span, lemma and FEATS of a word in `gold`, which has the same tokens."""
    _, spans, _ = locate_gold_spans(gold)
    edge = analyses.edge_index
    start, end = analyses.spans.start[edge], analyses.spans.end[edge]
    word = np.minimum((spans.start + spans.end).searchsorted(start + end), len(spans.end) - 1)
    lemmas, lemma = lemmatizer.label_lemmas(analyses.candidates, analyses.candidates.lemma)
    gold_codes = {label: code for code, label in enumerate(gold.labels["lemma"])}
    lemma = np.array([gold_codes.get(label, -1) for label in lemmas])[lemma]
    same_lemma = lemma[analyses.candidate_index] == gold.columns["lemma"][word]
    tag_set = TagSet(lemmatizer.feats_labels, lemmatizer.upos_labels)
    same_span = (spans.start[word] == start) & (spans.end[word] == end)
    return same_span & same_lemma & (tag_set.encode_feats(gold)[word] == analyses.feats)


def compute_lattice_loss(analyses: AnalysisLattice, is_gold: NDArray[np.bool_], scores: Scores) -> tuple[float, Scores]:
    """Return the negative log likelihood of the analyses in `is_gold`, and its gradient with respect to `scores`.

    Segments with no gold path are ignored.
    """
    free = analyses.compute_posteriors(scores)
    forced = analyses.compute_posteriors(scores - WRONG_ANALYSIS_PENALTY * ~is_gold)
    surprisal = free.segment_score - forced.segment_score
    has_gold_path = surprisal < WRONG_ANALYSIS_PENALTY / 2
    gradient = free.analysis_probability - forced.analysis_probability
    return surprisal[has_gold_path].sum(), gradient * has_gold_path[analyses.lattice.segment[analyses.edge_index]]


def fit_rescorer(
    analyses: AnalysisLattice, is_gold: NDArray[np.bool_], scores: Scores, inputs: NDArray[np.float32]
) -> Rescorer:
    """Return the rescorer whose corrections to `scores` maximize the probability of the analyses in `is_gold`."""
    generator = torch.Generator().manual_seed(0)
    hidden = torch.nn.Parameter(torch.randn(RESCORER_WIDTH, len(inputs), generator=generator) / len(inputs) ** 0.5)
    output = torch.nn.Parameter(torch.zeros(RESCORER_WIDTH))
    rescorer = Rescorer(hidden.detach().numpy(), output.detach().numpy())  # shares the parameters' memory
    optimizer = torch.optim.Adam([hidden, output], RESCORER_LEARNING_RATE, weight_decay=RESCORER_L2_PENALTY)
    scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, RESCORER_STEPS)
    for _ in range(RESCORER_STEPS):
        _, gradient = compute_lattice_loss(analyses, is_gold, scores + rescorer.compute_corrections(inputs))
        rows = np.flatnonzero(abs(gradient) > MIN_GRADIENT)
        optimizer.zero_grad()
        (output @ (hidden @ torch.from_numpy(inputs[:, rows])).relu()).backward(
            torch.from_numpy(gradient[rows]).float()
        )
        optimizer.step()
        scheduler.step()
    return rescorer


def fit_decoder_weights(analyses: AnalysisLattice, is_gold: NDArray[np.bool_]) -> dict[str, float]:
    """Maximize the probability of the analyses marked in `is_gold`."""
    prior, source = np.array(list(PRIOR_WEIGHTS.values())), analyses.candidates.source

    def compute_loss(values: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = analyses.compute_scores(dict(zip(DECODER_FEATURES, values, strict=True)))
        loss, excess = compute_lattice_loss(analyses, is_gold, scores)
        by_candidate = np.bincount(analyses.candidate_index, excess, len(analyses.candidates.lemma))
        by_source = (np.bincount(source, by_candidate * row, len(SOURCES)) for row in analyses.candidates.features)
        gradient = np.concatenate([analyses.network_features @ excess, *by_source])
        penalty = L2_PENALTY * ((values - prior) ** 2).sum() / 2
        return loss + penalty, gradient + L2_PENALTY * (values - prior)

    result = minimize(compute_loss, prior, jac=True, method="L-BFGS-B", options={"maxiter": MAX_ITERATIONS})
    return dict(zip(DECODER_FEATURES, result.x.round(4).tolist(), strict=True))
