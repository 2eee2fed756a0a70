"""Analyse tokens into words: run the network, build the lattice of analyses, and decode it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.inference.model_config import DECODER_FILE, GRAPH_FILE, LEMMATIZER_FILE
from vikara.inference.morphology.analysis_table import build_annotation_table, create_empty_table
from vikara.inference.morphology.boundaries import SLOT_COUNT, LetterStream
from vikara.inference.morphology.boundary_scores import OUTPUT_NAMES, SlotScores, find_vertices
from vikara.inference.morphology.decoder import DECODER_FEATURES, AnalysisLattice, build_analysis_lattice
from vikara.inference.morphology.lemmatizer import Lemmatizer
from vikara.inference.morphology.rescorer import Rescorer, build_rescorer_inputs
from vikara.inference.onnx_network import OnnxNetwork
from vikara.inference.subwords import SubwordEncoding, get_token_strings
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

TOKENS_PER_TASK = 4096
ROWS_PER_BATCH = 4


@dataclass(frozen=True)
class Analyser:
    network: OnnxNetwork
    lemmatizer: Lemmatizer
    weights: Mapping[str, float]  # the decoder's, by DECODER_FEATURES
    rescorer: Rescorer
    mantra_scale: float  # of the network's probability, which is too low because annotators marked only some mantras

    @classmethod
    def load(cls, model_directory: Path, network: OnnxNetwork) -> Analyser:
        lemmatizer = Lemmatizer.load(model_directory)
        output_count = network.session.get_outputs()[OUTPUT_NAMES.index("feats")].shape[-1]
        if output_count != len(lemmatizer.feats_labels):
            raise VikaraError(
                f"{model_directory}: {GRAPH_FILE} has {output_count} FEATS classes, but {LEMMATIZER_FILE} has "
                f"{len(lemmatizer.feats_labels)}; they are from different models, so copy or export the model again"
            )
        decoder = json.loads((model_directory / DECODER_FILE).read_bytes())
        return cls(
            network,
            lemmatizer,
            {name: float(decoder["weights"][name]) for name in DECODER_FEATURES},
            Rescorer._make(np.array(decoder["rescorer"][name], np.float32) for name in Rescorer._fields),
            decoder["mantra_scale"],
        )

    def annotate(self, text: Text, start: int, stop: int) -> AnnotationTable:
        if start >= stop:
            return create_empty_table()
        tokens, stream, analyses = predict_lattice(self.network, self.lemmatizer, text, start, stop)
        corrections = self.rescorer.compute_corrections(build_rescorer_inputs(stream, analyses, self.lemmatizer))
        posteriors = analyses.compute_posteriors(analyses.compute_scores(self.weights) + corrections)
        return build_annotation_table(tokens, stream, analyses, posteriors, self.lemmatizer, self.mantra_scale)


def predict_lattice(
    network: OnnxNetwork, lemmatizer: Lemmatizer, text: Text, start: int, stop: int
) -> tuple[list[str], LetterStream, AnalysisLattice]:
    """Return tokens `start` to `stop` of `text`, their letter stream, and the lattice of their analyses."""
    tasks = network.map_tasks(partial(_score_slots, network, text), np.arange(start, stop), TOKENS_PER_TASK)
    tokens = get_token_strings(text, start, stop)
    stream = LetterStream.from_tokens(tokens)
    parts, encodings, subword_count = [], [], 0
    for scores, encoding in tasks:
        parts.append(scores._replace(slot_index=scores.slot_index + SLOT_COUNT * subword_count))
        encodings.append(encoding[1:])
        subword_count += len(encoding.end)
    token_index, end = map(np.concatenate, zip(*encodings, strict=True))
    scores = SlotScores.concatenate(parts)
    vertices = find_vertices(scores, stream, token_index - start, stream.token_starts[token_index - start] + end)
    return tokens, stream, build_analysis_lattice(stream, vertices, scores, lemmatizer)


def _score_slots(network: OnnxNetwork, text: Text, tokens: NDArray[np.int64]) -> tuple[SlotScores, SubwordEncoding]:
    windows = network.encode_windows(text, tokens)
    batches = network.run_batches(windows.ids, ROWS_PER_BATCH)
    parts = [SlotScores.from_outputs(outputs, windows.subword_index[rows]) for rows, outputs in batches]
    return SlotScores.concatenate(parts), windows.encoding
