"""`vikara find`."""

import argparse
import logging
from collections.abc import Callable, Iterator
from functools import partial

from vikara.cli.detecting import add_detector_arguments, load_query_inputs, load_selected_detector
from vikara.cli.reading import create_tool_parser, open_input_texts
from vikara.cli.rows import print_csv, print_table
from vikara.core.errors import VikaraError
from vikara.formats.readers import pass_refusal
from vikara.inference.query_rows import (
    QUERY_FIND_COLUMNS,
    Row,
    is_query,
    iter_feature_concordance_rows,
    iter_query_concordance_rows,
    validate_concordance_options,
)
from vikara.inference.rows import FIND_COLUMNS
from vikara.text.document import Text


def main(arguments: list[str]) -> None:
    parser = create_tool_parser("find", "A concordance of a feature or a query.", "vikara find subjunctive hymns.txt")
    parser.add_argument("feature", nargs="?", metavar="FEATURE", help="an id from `vikara patterns list`")
    add_detector_arguments(parser)
    parser.add_argument("--query", action="append", metavar="Q", help="find this query, in place of FEATURE")
    parser.add_argument("--format", choices=["table", "csv"], default="table")
    parser.add_argument("--context", type=int, default=5, metavar="N", help="words on each side; default: 5")
    parser.add_argument("--min-probability", type=float, metavar="P", help="show every candidate from P up")
    options = parser.parse_intermixed_args(arguments)
    validate_concordance_options(options.context, options.min_probability)
    columns, iter_rows = _select_concordance(options)
    failures: list[VikaraError] = []

    def iter_text_rows(text: Text) -> Iterator[Row]:
        with pass_refusal(failures.append):  # a text may lack the accents that the feature needs
            yield from iter_rows(text, width=options.context, min_probability=options.min_probability)

    with open_input_texts(options) as texts:
        rows = (row for text in texts for row in iter_text_rows(text))
        if options.format == "csv":
            print_csv(columns, rows)
        else:
            cited = [(f"{file}:{line} {reference}".strip(), *rest) for file, line, reference, *rest in rows]
            print_table(("reference", *columns[3:]), cited, flush_right=["left"])
    if failures:
        raise VikaraError("\n".join(dict.fromkeys(map(str, failures))))


def _select_concordance(options: argparse.Namespace) -> tuple[tuple[str, ...], Callable[..., Iterator[Row]]]:
    """Return the columns, and the function that yields the rows of a text."""
    if options.query and options.feature is not None:  # with --query, every positional argument is a file
        options.files = [options.feature, *options.files]
    elif options.feature and is_query(options.feature):
        options.query = [options.feature]
    if len(options.query or []) > 1 or not (options.query or options.feature):
        raise VikaraError("give one FEATURE or one --query; join several queries with |")
    if options.query:
        tagger, (query,) = load_query_inputs(options, options.query)
        return QUERY_FIND_COLUMNS, partial(iter_query_concordance_rows, tagger, query=query)
    detector = load_selected_detector(options).select_feature(options.feature)
    if detector.get_decider(options.feature) == "patterns" != detector.kind:
        logging.getLogger(__name__).info(f"{options.feature} is decided by its pattern, not by the model.")
    return FIND_COLUMNS, partial(iter_feature_concordance_rows, detector)
