"""The input arguments that every tool takes, and the texts that they select."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import get_args

from vikara.core.errors import VikaraError
from vikara.formats.layers import Layer
from vikara.formats.readers import ReadOptions, read_texts
from vikara.text.document import Text
from vikara.text.schemes import SCHEMES


def create_tool_parser(
    command: str, description: str, example: str, usage: str | None = None
) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(f"vikara {command}", usage, description, f"example: {example}")


def add_reading_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="a text file, a directory, or - for standard input")
    parser.add_argument("--corpus", metavar="NAME", help="a bundled corpus or a corpus list, in place of files")
    parser.add_argument("--scheme", type=str.lower, choices=list(SCHEMES), help="the transliteration of plain ASCII")
    parser.add_argument(
        "--layer",
        choices=get_args(Layer),
        help="what to read of a text with a commentary",
    )


@contextmanager
def open_input_texts(options: argparse.Namespace) -> Iterator[Iterator[Text]]:
    """Yield an iterator over the texts that `options` selects, skipping refused files.

    When the block ends, a VikaraError names each refused file, so the tool exits non-zero after it has printed the
    results of the others. If no file can be read, the error is raised before the block starts.
    """
    refusals: list[VikaraError] = []
    texts = _iter_texts(options, refusals)
    if (first := next(texts, None)) is not None:
        texts = chain([first], texts)
        del first  # the block would otherwise keep it in memory
        yield texts
    if len(refusals) == 1:
        raise refusals[0]
    if refusals:
        raise VikaraError("\n".join([f"{len(refusals)} files were refused:", *map(str, refusals)]))


def _iter_texts(options: argparse.Namespace, refusals: list[VikaraError]) -> Iterator[Text]:
    if bool(options.files) == bool(options.corpus):
        raise VikaraError("give either FILE arguments (- for standard input) or --corpus NAME")
    if options.files:
        return read_texts(options.files, ReadOptions(options.scheme, options.layer), refusals.append)
    from vikara.corpus.manifest import load_corpus  # imports pydantic, which reading a file does not need

    return load_corpus(options.corpus).with_defaults(options.scheme, options.layer).iter_texts(refusals.append)
