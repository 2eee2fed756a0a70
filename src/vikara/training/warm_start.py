"""Save a model's torch weights, and start a new training run from them."""

import pickle
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from vikara.core.errors import VikaraError
from vikara.inference.model_config import GRAPH_FILE, ModelConfig
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.inference.subwords import SubwordTokenizer
from vikara.training.encoders.compact import CompactEncoder
from vikara.training.graph_weights import read_encoder_state
from vikara.training.module import TaggerModule

WEIGHTS_FILE = "weights.pt"
WEIGHTS_FORMAT_VERSION = 1


def save_weights(module: TaggerModule, model_directory: Path) -> None:
    """Write the encoder's and the head's tensors in half precision. Frozen parameters of the head are omitted."""
    frozen = {name for name, parameter in module.head.named_parameters() if not parameter.requires_grad}
    head_state = {name: tensor for name, tensor in _get_half_state(module.head).items() if name not in frozen}
    weights = {"version": WEIGHTS_FORMAT_VERSION, "encoder": _get_half_state(module.encoder), "head": head_state}
    torch.save(weights, model_directory / WEIGHTS_FILE)


def _get_half_state(module: nn.Module) -> dict[str, Tensor]:
    state = module.state_dict()
    return {name: tensor.half() if tensor.is_floating_point() else tensor for name, tensor in state.items()}


def load_tokenizer(model_directory: Path) -> SubwordTokenizer:
    return OnnxTagger(model_directory).tokenizer


def load_weights(module: TaggerModule, model_directory: Path) -> None:
    """Load the whole encoder from `model_directory`, and as much of the head as matches."""
    weights = _read_weights(module, model_directory)
    expected = {name: tuple(tensor.shape) for name, tensor in module.encoder.state_dict().items()}
    actual = {name: tuple(tensor.shape) for name, tensor in weights["encoder"].items()}
    model_config = ModelConfig.load(model_directory)
    if name := next((name for name in expected | actual if expected.get(name) != actual.get(name)), None):
        raise VikaraError(
            f"{model_directory}: the shape of {name} is {actual.get(name)} in its encoder ({model_config.encoder}), "
            f"but {expected.get(name)} in the configured one; pass the encoder settings that it was trained with"
        )
    module.encoder.load_state_dict(weights["encoder"])
    module.head.load_pretrained(weights["head"], model_config)


def _read_weights(module: TaggerModule, model_directory: Path) -> dict[str, Any]:
    """Return the contents of WEIGHTS_FILE. Without that file, a compact encoder is recovered from the ONNX graph."""
    path = model_directory / WEIGHTS_FILE
    if not path.exists() and isinstance(module.encoder, CompactEncoder):
        return {"encoder": read_encoder_state(model_directory / GRAPH_FILE, module.encoder), "head": {}}
    try:
        return torch.load(path, "cpu", weights_only=True)
    except (OSError, RuntimeError, EOFError, pickle.UnpicklingError) as error:
        raise VikaraError(
            f"{path}: missing or damaged; copy it again from the directory that `vikara train` wrote"
        ) from error
