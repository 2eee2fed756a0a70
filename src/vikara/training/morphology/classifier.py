"""The morphology head's layers: a boundary classifier for every subword, and word classifiers for chosen slots."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from vikara.inference.morphology.boundaries import FUSIONS, OFFSET_COUNT, SLOT_COUNT
from vikara.inference.morphology.boundary_scores import FLAGS
from vikara.training.morphology.gold_words import IGNORED, TagSet
from vikara.training.morphology.targets import CLASSES


class Logits(NamedTuple):
    boundary: Tensor  # rows × subwords × slots
    classes: list[Tensor]  # for each of CLASSES: words × classes
    flags: Tensor  # words × FLAGS


class WordClassifier(nn.Module):
    def __init__(self, width: int, hidden_width: int, tag_set: TagSet) -> None:
        super().__init__()
        self.output_widths = [len(tag_set.feats), len(tag_set.upos), OFFSET_COUNT, len(FUSIONS), len(FLAGS)]
        self.boundary = nn.Linear(width, SLOT_COUNT)
        self.hidden = nn.Linear(width, hidden_width)
        self.slot_bias = nn.Parameter(torch.zeros(hidden_width))  # multiplied by the slot's number
        self.output = nn.Linear(hidden_width, sum(self.output_widths))

    def forward(self, states: Tensor, slot_index: Tensor) -> Logits:
        *classes, flags = self.classify_words(states, slot_index)
        return Logits(self.boundary(states).float(), classes, flags)

    def classify_words(self, states: Tensor, slot_index: Tensor) -> list[Tensor]:
        """Return the logits of each of CLASSES, then those of FLAGS, for the words that end in `slot_index`."""
        subwords = states.flatten(0, 1).index_select(0, slot_index // SLOT_COUNT)
        hidden = self.hidden(subwords) + (slot_index % SLOT_COUNT)[:, None].float() * self.slot_bias
        return list(self.output(hidden.relu()).float().split(self.output_widths, dim=1))


def compute_gold_losses(logits: Logits, batch: dict[str, Tensor]) -> dict[str, Tensor]:
    """Return the summed cross-entropy of each output against the targets in `batch`."""
    losses = {"boundary": _compute_binary_loss(logits.boundary, batch["boundaries"]).sum()}
    for name, scores, labels in zip(CLASSES, logits.classes, batch["classes"].T, strict=True):
        losses[name] = cross_entropy(scores, labels, ignore_index=IGNORED, reduction="sum")
    return losses | dict(zip(FLAGS, _compute_binary_loss(logits.flags, batch["flags"]).sum(0), strict=True))


def _compute_binary_loss(logits: Tensor, labels: Tensor) -> Tensor:
    is_known = (labels != IGNORED).float()
    return binary_cross_entropy_with_logits(logits, labels.clamp(min=0).float(), is_known, reduction="none")
