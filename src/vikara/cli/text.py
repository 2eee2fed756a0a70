"""Print exactly what will be analysed: lower-case IAST without accents, a line for each source line that has text."""

import sys
from typing import TextIO

import numpy as np

from vikara.cli.reading import add_reading_arguments, create_tool_parser, open_input_texts
from vikara.text.document import Text

BATCH_SIZE = 100_000


def main(arguments: list[str]) -> None:
    parser = create_tool_parser("text", __doc__, "vikara text --scheme hk gita.txt")
    add_reading_arguments(parser)
    parser.add_argument(
        "--explain", action="store_true", help="print the source, with each excluded span as ⟦reason: span⟧"
    )
    options = parser.parse_args(arguments)
    with open_input_texts(options) as texts:
        for text in texts:
            (write_explanation if options.explain else write_text)(text, sys.stdout)


def write_text(text: Text, stream: TextIO) -> None:
    ends_line = np.append(text.line[1:] != text.line[:-1], np.True_)
    for start in range(0, len(text), BATCH_SIZE):
        rows = slice(start, start + BATCH_SIZE)
        batch = zip(text.ids[rows].tolist(), ends_line[rows].tolist(), strict=True)
        stream.write("".join([text.vocabulary[index] + ("\n" if is_last else " ") for index, is_last in batch]))


def write_explanation(text: Text, stream: TextIO) -> None:
    """Write the source of `text` to `stream`, line for line, with each excluded span marked by its reason."""
    source, exclusions, position = text.raw_source, text.exclusions, 0
    for start, end, reason in zip(exclusions.starts, exclusions.ends, exclusions.reasons, strict=True):
        stream.write(f"{source[position:start]}⟦{reason}: {source[start:end]}⟧")
        position = end
    stream.write(source[position:] + ("" if source.endswith("\n") else "\n"))
