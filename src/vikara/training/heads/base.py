"""The interface of a head."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from torch import Tensor, nn

from vikara.inference.model_config import ModelConfig
from vikara.inference.subwords import SubwordTokenizer
from vikara.training.batches import Batch, PassageBatches, ShuffledBatches, TargetBuilder
from vikara.training.datasets import LabeledDataset
from vikara.training.settings import FitConfig

SUBWORD_AXES = {0: "rows", 1: "units"}  # the dynamic axes of an ONNX tensor with one entry for each subword


class Head(nn.Module):
    """Maps an encoder's states to a model's outputs, and defines the targets, losses and metrics that train them.

    A subclass is constructed with `width=` (the encoder's), `data=TrainingData` and the keys of its config. It
    implements `forward`, `get_output_axes`, `create_target_builder` and `compute_losses`. Submodules that `forward`
    does not use are not exported.
    """

    def __init__(self) -> None:
        super().__init__()
        self.metrics = nn.ModuleDict()  # torchmetrics objects, logged as `validation/NAME`

    def forward(self, states: Tensor) -> tuple[Tensor, ...]:
        """Return the exported outputs."""
        raise NotImplementedError

    def get_output_axes(self) -> dict[str, dict[int, str]]:
        """Return the ONNX name and the dynamic axes of each output of `forward`, in order."""
        raise NotImplementedError

    def create_target_builder(self, datasets: Sequence[LabeledDataset]) -> TargetBuilder:
        """Return a callable from `Passages` to target arrays. It is pickled for workers, so it must not hold `self`."""
        raise NotImplementedError

    def compute_losses(self, states: Tensor, batch: dict[str, Tensor]) -> dict[str, Tensor]:
        """Return named scalar losses, whose sum is minimized. `batch` has `ids` and the target builder's arrays."""
        raise NotImplementedError

    def update_metrics(self, states: Tensor, batch: dict[str, Tensor]) -> None:
        """Update each of `self.metrics` with a validation batch."""

    def create_batches(
        self, datasets: Sequence[LabeledDataset], tokenizer: SubwordTokenizer, config: FitConfig, augment: bool
    ) -> ShuffledBatches:
        """Return the batches of `datasets`. This is called once for training and once for validation."""
        return PassageBatches(datasets, tokenizer, self.create_target_builder(datasets), config, augment)

    def initialize_parameters(self, batches: Iterator[Batch]) -> None:
        """Initialize parameters from as many training batches as needed. `batches` is endless."""

    def load_pretrained(self, state: Mapping[str, Tensor], model_config: ModelConfig) -> None:
        """On a warm start, load the tensors of `state` whose names and shapes match this head's."""
        shapes = {name: tensor.shape for name, tensor in self.state_dict().items()}
        self.load_state_dict({name: state[name] for name in state if shapes.get(name) == state[name].shape}, False)

    def get_parameter_groups(self) -> list[dict[str, Any]]:
        """Return the optimizer's parameter groups. Options that a group lacks come from the `optimizer` config."""
        return [{"params": list(self.parameters())}]

    def get_model_fields(self) -> dict[str, Any]:
        """Return the fields of the exported `ModelConfig` that this head overrides."""
        return {}

    def save_files(self, model_directory: Path) -> None:
        """Write any further files that inference needs."""

    def measure_export(
        self, exact: Sequence[Sequence[NDArray[Any]]], quantized: Sequence[Sequence[NDArray[Any]]]
    ) -> dict[str, float | None]:
        """Return metrics that compare the outputs of torch and of the int8 graph, each given by batch and output."""
        return {}
