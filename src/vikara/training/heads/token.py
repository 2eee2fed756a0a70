"""`head=token`: the paper's feature, confidence and period classifiers, applied to every subword."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, Literal

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import NonNegativeFloat
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, pad
from torchmetrics.classification import BinaryCalibrationError, BinaryF1Score

from vikara.evaluation.calibration import BIN_COUNT, MIN_CANDIDATE_PROBABILITY
from vikara.evaluation.classification import ConfusionCounts
from vikara.inference.model_config import WORD_COUNT_OUTPUTS, ModelConfig
from vikara.training.batches import Batch
from vikara.training.datasets import LabeledDataset, TrainingData
from vikara.training.gold_labels import build_tag_matrix
from vikara.training.heads.base import SUBWORD_AXES, Head
from vikara.training.heads.targets import FeatureTargetBuilder
from vikara.training.settings import Share

DROPOUT = 0.1
PRIOR_BATCH_COUNT = 30


def build_mlp(input_width: int, hidden_width: int, output_width: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(input_width, hidden_width), nn.ReLU(), nn.Dropout(DROPOUT), nn.Linear(hidden_width, output_width)
    )


def compute_partial_targets(logits: Tensor, priors: Tensor, self_training: float) -> Tensor:
    """Return each output's target under the partial labels `priors`, or 0 where it is in none.

    Within a group, a feature's target is proportional to its prior times the model's odds to the power `self_training`.
    """
    log_odds = pad(logits[..., :-WORD_COUNT_OUTPUTS], (0, 1))  # the odds of no feature are 1
    posteriors = (priors.log() + self_training * log_odds[..., None, :]).softmax(-1).nan_to_num()
    return pad(posteriors[..., :-1].sum(-2), (0, WORD_COUNT_OUTPUTS))


class TokenHead(Head):
    """conf/head/token.yaml explains the parameters. `loss` maps logits and targets to a loss for each element."""

    def __init__(
        self,
        width: int,
        data: TrainingData,
        loss: Callable[[Tensor, Tensor], Tensor],
        confidence_target: Literal["correctness", "weak_label"],
        self_training: Share,
        tag_weight: NonNegativeFloat,
        period_weight: NonNegativeFloat,
        learn_temperature: bool,
    ) -> None:
        super().__init__()
        self.loss, self.confidence_target, self.self_training = loss, confidence_target, self_training
        self.tag_weight, self.period_weight = tag_weight, period_weight
        self.feature_ids = data.catalogue.ids
        self.features = self.build_classifier(width, len(self.feature_ids) + WORD_COUNT_OUTPUTS)
        self.confidence = build_mlp(width, width // 4, 1)
        self.period = build_mlp(width, width // 4, data.period_count) if period_weight and data.period_count else None
        self.log_temperature = nn.Parameter(torch.zeros(()), requires_grad=learn_temperature)
        tables = [dataset.annotation for dataset in data.training if dataset.annotation and tag_weight]
        self.tags = nn.Linear(width, build_tag_matrix(tables[0]).shape[1]) if tables else None
        self.f1, self.ece = BinaryF1Score(), BinaryCalibrationError(BIN_COUNT)
        self.metrics.update({"f1": self.f1, "ece": self.ece})

    def build_classifier(self, width: int, output_count: int) -> nn.Sequential:
        """Return the feature classifier. Its last layer must be an `nn.Linear` with `output_count` outputs."""
        return build_mlp(width, width // 2, output_count)

    def compute_logits(self, states: Tensor) -> Tensor:
        """Return the feature logits divided by the temperature."""
        return self.features(states).float() / self.log_temperature.exp()

    def forward(self, states: Tensor) -> tuple[Tensor, ...]:
        """Return the logits, the confidence and, with a period classifier, the probability of the first period."""
        earliest = () if self.period is None else (self.period(states).softmax(-1)[..., 0],)
        return self.compute_logits(states), self.confidence(states)[..., 0].sigmoid(), *earliest

    def get_output_axes(self) -> dict[str, dict[int, str]]:
        return dict.fromkeys(["logits", "confidence", *(["earliest"] if self.period else [])], SUBWORD_AXES)

    def create_target_builder(self, datasets: Sequence[LabeledDataset]) -> FeatureTargetBuilder:
        return FeatureTargetBuilder(datasets, len(self.feature_ids), self.tags.out_features if self.tags else 0)

    @torch.no_grad()
    def initialize_parameters(self, batches: Iterator[Batch]) -> None:
        """Set each output's bias to the log-odds of its label, which the first steps would otherwise have to learn."""
        sample = list(islice(batches, PRIOR_BATCH_COUNT))
        for name, layer in (("targets", self.features[-1]), ("tags", self.tags)):
            if layer is not None:
                labels = torch.cat([torch.from_numpy(batch[name]).flatten(0, 1) for batch in sample])
                layer.get_parameter("bias").copy_(((labels.sum(0) + 0.5) / (len(labels) + 1)).logit())

    def load_pretrained(self, state: Mapping[str, Tensor], model_config: ModelConfig) -> None:
        """Match the output layer's rows by feature id, so that the two models may have different features."""
        state, own_state = dict(state), self.state_dict()
        counts = range(WORD_COUNT_OUTPUTS)
        pretrained_rows = {output: row for row, output in enumerate([*model_config.features, *counts])}
        for name in (f"features.{len(self.features) - 1}.{kind}" for kind in ("weight", "bias")):
            if name in state and state[name].shape[1:] == own_state[name].shape[1:]:
                pretrained, state[name] = state[name], own_state[name].clone()
                for row, output in enumerate([*self.feature_ids, *counts]):
                    if output in pretrained_rows:
                        state[name][row] = pretrained[pretrained_rows[output]]
        if not self.log_temperature.requires_grad:
            state.pop("log_temperature", None)
        super().load_pretrained(state, model_config)

    def compute_losses(self, states: Tensor, batch: dict[str, Tensor]) -> dict[str, Tensor]:
        """Return each loss, summed over the outputs and averaged over the cells."""
        logits, confidence = self.compute_logits(states), self.confidence(states).float()[..., 0]
        targets, weights = batch["targets"], batch["weights"]
        if "priors" in batch:
            targets = targets + compute_partial_targets(logits.detach(), batch["priors"], self.self_training)
        losses = {"features": self.loss(logits, targets) * weights}
        if self.confidence_target == "weak_label":
            expected, labelled = batch["confidence"], batch["confidence"].sign()
        else:
            is_wrong = ((logits > 0) != (targets > 0.5)) & (weights > 0)
            expected, labelled = 1 - is_wrong.any(-1).float(), weights.amax(-1).sign()
        losses["confidence"] = binary_cross_entropy_with_logits(confidence, expected, labelled, reduction="sum")
        if self.tags is not None:
            losses["tags"] = self.tag_weight * binary_cross_entropy_with_logits(
                self.tags(states).float(), batch["tags"], batch["annotated"][..., None], reduction="sum"
            )
        if self.period is not None:
            losses["period"] = self.period_weight * cross_entropy(
                self.period(states).float().transpose(1, 2), batch["period"], ignore_index=-1, reduction="sum"
            )
        return {name: loss.sum() / confidence.numel() for name, loss in losses.items()}

    def update_metrics(self, states: Tensor, batch: dict[str, Tensor]) -> None:
        labelled = batch["weights"][..., :-WORD_COUNT_OUTPUTS] > 0
        if "priors" in batch:
            labelled &= batch["priors"][..., :-1].sum(-2) == 0
        probability = self.compute_logits(states)[..., :-WORD_COUNT_OUTPUTS][labelled].sigmoid()
        expected = batch["targets"][..., :-WORD_COUNT_OUTPUTS][labelled].long()
        if len(probability):
            is_candidate = probability >= probability.max().clamp(max=MIN_CANDIDATE_PROBABILITY)
            self.f1.update(probability, expected)
            self.ece.update(probability[is_candidate], expected[is_candidate])

    def measure_export(
        self, exact: Sequence[Sequence[NDArray[Any]]], quantized: Sequence[Sequence[NDArray[Any]]]
    ) -> dict[str, float | None]:
        """Return the F1 of the int8 graph's detections against those of torch, and the learned temperature."""
        expected, actual = (np.concatenate([batch[0].ravel() > 0 for batch in side]) for side in (exact, quantized))
        counts = ConfusionCounts(int(expected.sum()), int(actual.sum()), int((expected & actual).sum()))
        return {"agreement": counts.f1, "learned_temperature": float(self.log_temperature.detach().exp())}
