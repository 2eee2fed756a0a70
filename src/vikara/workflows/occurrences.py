"""Where the features, lemmas and mantras of a text occur."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.inference.annotation_cache import iter_annotation_blocks
from vikara.inference.candidates import DetectionResult
from vikara.inference.detector import Detector
from vikara.text.document import Text


class Occurrences(NamedTuple):
    """Occurrences of labelled items, sorted by token."""

    labels: Sequence[str]
    token_index: NDArray[np.integer]
    label_index: NDArray[np.integer]

    def select_labels(self, labels: Sequence[str]) -> Occurrences:
        """Return the occurrences of `labels`, indexed in that order."""
        positions = {label: index for index, label in enumerate(labels)}
        label_index = np.array([positions.get(label, -1) for label in self.labels], np.int32)[self.label_index]
        return Occurrences(labels, self.token_index[label_index >= 0], label_index[label_index >= 0])

    def select_tokens(self, token_mask: NDArray[np.bool_]) -> Occurrences:
        """Return the occurrences in the tokens for which `token_mask` is true. Token indices do not change."""
        keep = token_mask[self.token_index]
        return Occurrences(self.labels, self.token_index[keep], self.label_index[keep])

    def count_spans(self, bounds: NDArray[np.intp]) -> NDArray[np.int64]:
        """Return a row of counts by label for the tokens between each two consecutive `bounds`."""
        rows = np.searchsorted(self.token_index, bounds.astype(self.token_index.dtype))
        spans = np.split(self.label_index, rows)[1:-1]
        return np.array([np.bincount(span, minlength=len(self.labels)) for span in spans])


def get_detected_features(detector: Detector, blocks: Sequence[DetectionResult]) -> Occurrences:
    """Return the detections of `detector` in `blocks`, which are consecutive."""
    hits = [block.candidates[detector.kind] for block in blocks]
    token_index = np.concatenate([candidates.token_index[candidates.detected] for candidates in hits])
    feature_index = np.concatenate([candidates.feature[candidates.detected] for candidates in hits])
    return Occurrences(detector.catalogue.ids, token_index, feature_index)


def find_lemmas(detector: Detector, text: Text) -> Occurrences:
    """Return the most probable lemma of each word of `text`. Raises VikaraError if the model predicts none."""
    positions: dict[str, int] = {}
    token_indices, label_indices = [], []
    for start, table in iter_annotation_blocks(detector.tagger, text):
        codes, inverse = np.unique(table.columns["lemma"], return_inverse=True)
        labels = table.labels["lemma"]
        indices = [positions.setdefault(labels[code], len(positions)) for code in codes.tolist()]
        token_indices.append(table.columns["token_index"] + start)
        label_indices.append(np.array(indices, np.int32)[inverse])
    return Occurrences(list(positions), np.concatenate(token_indices), np.concatenate(label_indices))


def mask_mantras(detections: DetectionResult, selection: str) -> NDArray[np.bool_]:
    """Return the tokens that `selection` (include, exclude or only) keeps, given the mantras in `detections`."""
    if selection == "include":
        return np.ones(len(detections.word_counts), bool)
    mantra = detections.mantra
    if mantra is None:
        raise VikaraError(
            "this model or detector does not mark mantras; use the bundled model with the detector ensemble or neural"
        )
    return mantra if selection == "only" else ~mantra
