"""Write a trained model as a directory that runs without torch: an int8 ONNX graph, a vocabulary and model.json."""

import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import onnxruntime
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from vikara.inference.model_config import GRAPH_FILE, ModelConfig
from vikara.inference.overlap_index import TrainingOverlapIndex
from vikara.inference.syllables import SyllableNgramTokenizer
from vikara.training.batches import Batch
from vikara.training.datasets import TrainingData
from vikara.training.heads.base import SUBWORD_AXES
from vikara.training.module import TaggerModule
from vikara.training.settings import FitConfig
from vikara.training.warm_start import save_weights

COMPARED_BATCH_COUNT = 4


def export_model(
    module: TaggerModule, batches: Sequence[Batch], data: TrainingData, config: FitConfig, model_directory: Path
) -> dict[str, float | None]:
    """Create `model_directory`, and return the head's comparison of the int8 graph with torch on some `batches`."""
    module.cpu().eval()
    encoder, head = module.encoder, module.head
    network = nn.Sequential()
    network.add_module("encoder", encoder)
    network.add_module("head", head)
    examples = [torch.from_numpy(batch["ids"]) for batch in batches[:COMPARED_BATCH_COUNT]]
    model_directory.mkdir()
    write_graph(network.eval(), examples[0], head.get_output_axes(), model_directory / GRAPH_FILE)
    encoder.tokenizer.save(model_directory)
    save_weights(module, model_directory)

    has_gold = any(dataset.annotation is not None for dataset in data.training)
    fields = {
        "encoder": config.get_component_name("encoder"),
        "tokenizer": "syllable_ngram" if isinstance(encoder.tokenizer, SyllableNgramTokenizer) else "huggingface",
        "head": config.get_component_name("head"),
        "supervision": data.supervision,
        "features": {feature.id: feature.label_fingerprint for feature in data.catalogue.features},
        "weight_bits": 7,
        "counts_words": has_gold,
        "remembers_text": has_gold,
        "width": encoder.inference_row_width or config.training.width,
    }
    model_config = ModelConfig.model_validate(fields | head.get_model_fields())
    model_config.save(model_directory)
    if model_config.remembers_text:
        TrainingOverlapIndex.from_texts(data.iter_annotated_texts()).save(model_directory)
    head.save_files(model_directory)

    session = onnxruntime.InferenceSession(model_directory / GRAPH_FILE, providers=["CPUExecutionProvider"])
    with torch.inference_mode():
        exact = [[output.numpy() for output in module(ids)] for ids in examples]
    return head.measure_export(exact, [session.run(None, {"ids": ids.numpy()}) for ids in examples])


def write_graph(network: nn.Module, example: Tensor, output_axes: dict[str, dict[int, str]], path: Path) -> None:
    """Trace `network` on the ids `example`, and write it to `path` with 7-bit weights.

    On x86 processors without VNNI, ONNX Runtime adds pairs of uint8 × int8 products in 16 bits. With 8-bit weights that
    sum can saturate; with weights of at most ±64 it is at most 2 × 255 × 64 = 32,640, which fits.
    """
    with tempfile.TemporaryDirectory() as temporary_directory, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer warns about every shape check in an encoder
        float_path = Path(temporary_directory, "float.onnx")
        torch.onnx.export(
            network,
            (example,),
            float_path,
            input_names=["ids"],
            output_names=list(output_axes),
            dynamic_axes={"ids": SUBWORD_AXES} | output_axes,
            dynamo=False,  # the dynamo exporter unrolls an LSTM to the length of the example
        )
        logging.disable(logging.WARNING)  # the quantizer logs advice that applies only to static quantization
        try:
            quantize_dynamic(float_path, path, per_channel=True, reduce_range=True)
        finally:
            logging.disable(logging.NOTSET)
