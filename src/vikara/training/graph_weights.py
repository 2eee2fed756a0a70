"""Recover a compact encoder's weights from its int8 ONNX graph, for a warm start from a model without weights.pt."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from vikara.inference.syllables import NGRAMS_PER_SYLLABLE

ONNX_GATE_ORDER = (0, 2, 3, 1)  # the positions of torch's input, forget, cell and output gates in an ONNX LSTM
QUANTIZED_SUFFIX = "_quantized"


def read_encoder_state(graph_path: Path, encoder: nn.Module) -> dict[str, Tensor]:
    """Return a state dict for `encoder`, pairing its parameters with the graph's weights in order of execution.

    The result is meaningful only if the two have the same layers, so the caller must compare the shapes.
    """
    weights = _iter_graph_weights(onnx.load(graph_path).graph)
    return {
        name: torch.from_numpy(weight.copy()) for name, weight in zip(_list_parameters(encoder), weights, strict=False)
    }


def _list_parameters(encoder: nn.Module) -> list[str]:
    """Return the names of the parameters of `encoder`, in the order in which a forward pass uses their modules."""
    names: list[str] = []
    hooks = [
        module.register_forward_pre_hook(
            lambda module, _, prefix=prefix: names.extend(name for name, _ in module.named_parameters(prefix, False))  # type: ignore[misc]
        )
        for prefix, module in encoder.named_modules()
    ]
    with torch.no_grad():
        encoder(torch.zeros((1, 2, NGRAMS_PER_SYLLABLE), dtype=torch.long))
    for hook in hooks:
        hook.remove()
    return names


def _iter_graph_weights(graph: onnx.GraphProto) -> Iterator[NDArray[np.float32]]:
    """Yield the graph's weights in torch's layout, in the order of the nodes that use them."""
    stored = {initializer.name: onnx.numpy_helper.to_array(initializer) for initializer in graph.initializer}

    def dequantize_weight(name: str, axis: tuple[int, ...] = ()) -> NDArray[Any]:
        scale, zero_point = (stored[name.removesuffix(QUANTIZED_SUFFIX) + end] for end in ("_scale", "_zero_point"))
        return (stored[name].astype(np.float32) - np.expand_dims(zero_point, axis)) * np.expand_dims(scale, axis)

    for node in graph.node:
        names = [name for name in node.input if name in stored]
        if node.op_type == "Gather" and names and names[0].endswith(QUANTIZED_SUFFIX):
            yield dequantize_weight(names[0])
        elif node.op_type == "MatMulInteger":
            yield dequantize_weight(names[0]).T
        elif node.op_type in ("Add", "LayerNormalization"):
            yield from (stored[name] for name in names if name.endswith((".weight", ".bias")))
        elif node.op_type == "DynamicQuantizeLSTM":
            inputs, recurrent = (dequantize_weight(name, (1,)) for name in node.input[1:3])
            for direction, biases in enumerate(stored[node.input[3]]):
                for weight in (inputs[direction].T, recurrent[direction].T, *np.split(biases, 2)):
                    gates = np.split(weight, len(ONNX_GATE_ORDER))
                    yield np.concatenate([gates[index] for index in ONNX_GATE_ORDER])
