"""The options that `tag`, `count` and `find` share."""

import argparse
from collections.abc import Sequence
from functools import cache, partial

from vikara.cli.reading import add_reading_arguments
from vikara.core.errors import VikaraError
from vikara.core.resources import MODEL_DIRECTORY
from vikara.inference.annotation_cache import require_analyser
from vikara.inference.detector import DETECTOR_KINDS, Detector, load_detector
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.patterns.catalogue import load_catalogue
from vikara.patterns.query_engine import Query
from vikara.tracking.models import resolve_model_directory


def add_detector_arguments(parser: argparse.ArgumentParser) -> None:
    add_reading_arguments(parser)
    add_model_arguments(parser)


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--detector", choices=DETECTOR_KINDS, default="ensemble", help="default: ensemble")
    parser.add_argument("--model", help="a directory, run id or models:/ URI; default: bundled")
    parser.add_argument("--patterns", default="default", help="default, paper, surface, or your own file or directory")


def load_selected_detector(options: argparse.Namespace) -> Detector:
    return load_detector(options.detector, resolve_model_directory(options.model), options.patterns)


def load_query_inputs(options: argparse.Namespace, texts: Sequence[str]) -> tuple[OnnxTagger, list[Query]]:
    """Return the selected model and the queries in `texts`. The catalogue is loaded only if a query names a feature."""
    from vikara.patterns.query_parser import parse_query  # lark is slow to import

    if options.detector == "patterns":
        raise VikaraError("a query needs the model's lemmas and tags; remove --detector patterns")
    get_catalogue = cache(partial(load_catalogue, options.patterns))
    queries = [parse_query(text, get_catalogue, options.scheme) for text in dict.fromkeys(texts)]
    tagger = OnnxTagger(resolve_model_directory(options.model) or MODEL_DIRECTORY)
    require_analyser(tagger)
    return tagger, queries
