"""Targets for the heads that predict the catalogue's features."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from vikara.inference.model_config import WORD_COUNT_OUTPUTS
from vikara.training.batches import Batch, Passages
from vikara.training.datasets import LabeledDataset
from vikara.training.gold_labels import build_tag_matrix


class FeatureTargetBuilder:
    """Builds these arrays, each with a row for every output cell (a subword, or with `head=cls` a token):

    - `targets`, `weights`: the features, then whether at least one and at least two words end in the cell;
    - `tags`, `annotated`: the gold tags of those words, and whether they are known;
    - `confidence`: the confidence of the cell's weak label, or 0;
    - `priors`: if a dataset has partial labels, their prior probabilities (see `FeatureLabels`);
    - `period`: the period of the cell's passage, or -1.
    """

    def __init__(self, datasets: Sequence[LabeledDataset], feature_count: int, tag_count: int) -> None:
        self.datasets, self.tag_count = datasets, tag_count
        self.labels = [data.build_feature_labels() if data.build_feature_labels else None for data in datasets]
        self.tags = [build_tag_matrix(data.annotation) if data.annotation and tag_count else None for data in datasets]
        self.is_annotated = np.array([data.annotation is not None for data in datasets], np.float32)
        no_weights = np.zeros(feature_count, np.float32)
        self.default_weights = np.stack([labels.weights[0] if labels else no_weights for labels in self.labels])

    def __call__(self, passages: Passages) -> Batch:
        token_index = passages.encoding.token_index
        batch = self.build_cell_targets(
            passages.dataset_of_token[token_index], passages.dataset_index, passages.position, passages.subword_index
        )
        batch["period"] = passages.period_of_token[token_index]
        return {name: values[passages.grid] for name, values in batch.items()}

    def build_cell_targets(
        self,
        dataset_of_cell: NDArray[np.int64],
        dataset_index: NDArray[np.int64],
        position: NDArray[np.int64],
        cell_index: NDArray[np.int64],
    ) -> Batch:
        """Return the arrays other than `period`. The last three parameters have an entry for each label position."""
        cell_count = len(dataset_of_cell)
        weights = self.default_weights[dataset_of_cell]
        features, tags = np.zeros_like(weights), np.zeros((cell_count, self.tag_count), np.float32)
        word_count, confidence = np.zeros(cell_count, np.float32), np.zeros(cell_count, np.float32)
        reliable = np.ones(cell_count, np.float32)
        partial_labels: Batch = {}
        for index, (dataset, labels, tag_matrix) in enumerate(zip(self.datasets, self.labels, self.tags, strict=True)):
            positions, cells = position[dataset_index == index], cell_index[dataset_index == index]
            reliable[cells[dataset.ignored[positions]]] = 0
            if labels is not None:
                rows, columns = labels.features[positions].nonzero()
                features[cells[rows], columns] = 1
                if labels.confidence is not None:
                    np.maximum.at(weights, cells, labels.weights[labels.weight_row[positions]])
                    np.maximum.at(confidence, cells[rows], labels.confidence[positions[rows]])
                if labels.priors is not None and labels.prior_row is not None:
                    priors = partial_labels.setdefault(
                        "priors", np.zeros((cell_count, *labels.priors.shape[1:]), np.float32)
                    )
                    prior_rows = labels.prior_row[positions]
                    label, group, column = labels.priors[prior_rows].nonzero()
                    priors[cells[label], group, column] = labels.priors[prior_rows[label], group, column]
            if dataset.annotation is not None:
                np.add.at(word_count, cells, dataset.annotation.ends_word[positions])
            if tag_matrix is not None:
                rows, columns = tag_matrix[positions].nonzero()
                tags[cells[rows], columns] = 1
        annotated = self.is_annotated[dataset_of_cell] * reliable
        return partial_labels | {
            "targets": np.hstack([features, word_count[:, None] > np.arange(WORD_COUNT_OUTPUTS)]),
            "weights": np.hstack([weights * reliable[:, None], annotated[:, None].repeat(WORD_COUNT_OUTPUTS, axis=1)]),
            "tags": tags,
            "annotated": annotated,
            "confidence": confidence,
        }
