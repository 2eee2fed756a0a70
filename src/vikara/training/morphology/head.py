"""`head=morphology`: predicts where words end, and the FEATS and UPOS of each."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from math import log
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import NonNegativeFloat, PositiveInt
from torch import Tensor
from torchmetrics import MeanMetric
from torchmetrics.classification import BinaryF1Score

from vikara.core.errors import VikaraError
from vikara.evaluation.classification import ConfusionCounts
from vikara.inference.model_config import DECODER_FILE, ModelConfig
from vikara.inference.morphology.boundary_scores import MIN_BOUNDARY_PROBABILITY, OUTPUT_NAMES
from vikara.inference.morphology.lemmatizer import Lemmatizer
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.training.batches import Batch
from vikara.training.datasets import LabeledDataset, TrainingData
from vikara.training.heads.base import Head
from vikara.training.morphology.classifier import WordClassifier, compute_gold_losses
from vikara.training.morphology.decoder_fit import fit_decoder
from vikara.training.morphology.gold_words import IGNORED, TagSet
from vikara.training.morphology.lemmatizer_fit import fit_lemmatizer
from vikara.training.morphology.targets import MorphologyTargetBuilder

PRIOR_BATCH_COUNT = 10


class MorphologyHead(Head):
    """conf/head/morphology.yaml explains the parameters."""

    def __init__(
        self,
        width: int,
        data: TrainingData,
        hidden_width: PositiveInt,
        min_feats_count: PositiveInt,
        loss_weights: dict[str, NonNegativeFloat],
        decoder_tokens: PositiveInt,
    ) -> None:
        super().__init__()
        training, validation = (
            next((dataset.annotation for dataset in datasets if dataset.annotation is not None), None)
            for datasets in (data.training, data.validation)
        )
        if training is None or validation is None:
            raise VikaraError("head=morphology learns from annotated words; use supervision=gold, or head=token")
        self.training_table, self.validation_table = training, validation
        self.loss_weights, self.decoder_tokens = loss_weights, decoder_tokens
        self.tag_set = TagSet.from_table(training, min_feats_count)
        self.classifier = WordClassifier(width, hidden_width, self.tag_set)
        self.boundary_f1, self.feats_accuracy = BinaryF1Score(ignore_index=IGNORED), MeanMetric()
        self.metrics.update({"boundary_f1": self.boundary_f1, "feats_accuracy": self.feats_accuracy})

    def forward(self, states: Tensor) -> tuple[Tensor, ...]:
        """Return OUTPUT_NAMES for the slots in which a word may end, of which there is always at least one."""
        logits = self.classifier.boundary(states).flatten()
        slot_index = (logits >= logits.max().clamp(max=log(MIN_BOUNDARY_PROBABILITY))).nonzero()[:, 0]
        *classes, flags = self.classifier.classify_words(states, slot_index)
        return slot_index, logits[slot_index], *(scores.softmax(1) for scores in classes), flags.sigmoid()

    def get_output_axes(self) -> dict[str, dict[int, str]]:
        return {name: {0: "slots"} for name in OUTPUT_NAMES}

    def create_target_builder(self, datasets: Sequence[LabeledDataset]) -> MorphologyTargetBuilder:
        return MorphologyTargetBuilder(datasets, self.tag_set)

    @torch.no_grad()
    def initialize_parameters(self, batches: Iterator[Batch]) -> None:
        """Set each class's bias to its log frequency, which the first steps would otherwise have to learn."""
        classes = np.concatenate([batch["classes"] for batch in islice(batches, PRIOR_BATCH_COUNT)])
        for labels, bias in zip(
            classes.T, self.classifier.output.bias.split(self.classifier.output_widths), strict=False
        ):
            counts = np.bincount(labels[labels != IGNORED], minlength=len(bias)) + 0.5
            bias.copy_(torch.from_numpy(np.log(counts / counts.mean())))

    def compute_losses(self, states: Tensor, batch: dict[str, Tensor]) -> dict[str, Tensor]:
        """Return each loss, summed over the words and averaged over the subwords."""
        losses = compute_gold_losses(self.classifier(states, batch["slot_index"]), batch)
        subword_count = states.shape[0] * states.shape[1]
        return {name: loss * (self.loss_weights[name] / subword_count) for name, loss in losses.items()}

    def update_metrics(self, states: Tensor, batch: dict[str, Tensor]) -> None:
        logits, labels = self.classifier(states, batch["slot_index"]), batch["classes"][:, 0]
        self.boundary_f1.update(logits.boundary.sigmoid(), batch["boundaries"])
        self.feats_accuracy.update((logits.classes[0].argmax(1) == labels)[labels != IGNORED].float())

    def load_pretrained(self, state: Mapping[str, Tensor], model_config: ModelConfig) -> None:
        """Load all but the output layer, whose classes depend on the training data."""
        super().load_pretrained(
            {name: state[name] for name in state if not name.startswith("classifier.output.")}, model_config
        )

    def get_model_fields(self) -> dict[str, Any]:
        return {"has_analyses": True, "features": {}}

    def save_files(self, model_directory: Path) -> None:
        """Fit the lemmatizer on the training words, then the decoder on the exported graph's validation outputs."""
        fit_lemmatizer(self.training_table, self.tag_set).save(model_directory)
        path = model_directory / DECODER_FILE
        path.touch()  # OnnxTagger requires all of a model's files
        network, gold = OnnxTagger(model_directory).network, self.validation_table.sample(self.decoder_tokens)
        path.write_text(json.dumps(fit_decoder(network, Lemmatizer.load(model_directory), gold)), encoding="utf-8")

    def measure_export(
        self, exact: Sequence[Sequence[NDArray[Any]]], quantized: Sequence[Sequence[NDArray[Any]]]
    ) -> dict[str, float | None]:
        """Return the F1 of the int8 graph's word boundaries with their FEATS against those of torch."""
        expected, actual = (
            {
                (batch_index, *word)
                for batch_index, (slot_index, logit, feats, *_) in enumerate(batches)
                for word in zip(slot_index[logit > 0].tolist(), feats.argmax(1)[logit > 0].tolist(), strict=True)
            }
            for batches in (exact, quantized)
        )
        return {"agreement": ConfusionCounts(len(expected), len(actual), len(expected & actual)).f1}
