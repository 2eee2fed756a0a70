"""`vikara date`."""

import argparse
import logging
from collections.abc import Iterable, Iterator
from typing import Any

from vikara.cli.detecting import add_detector_arguments, load_selected_detector
from vikara.cli.reading import create_tool_parser, open_input_texts
from vikara.cli.rows import print_csv, print_table
from vikara.core.parallel import map_in_threads
from vikara.stats.dating.reference import CHUNK_LENGTH
from vikara.text.document import Text
from vikara.workflows.dating import rows
from vikara.workflows.dating.estimator import DateEstimator, load_estimator
from vikara.workflows.dating.sections import date_sections
from vikara.workflows.dating.texts import FLAG_DESCRIPTIONS, TextDate, date_text, explain_date

log = logging.getLogger(__name__)


def main(arguments: list[str]) -> None:
    options = _parse_arguments(arguments)
    estimator = load_estimator(load_selected_detector(options), options.profile, options.leave_out)
    print_rows = print_csv if options.format == "csv" else print_table
    with open_input_texts(options) as texts:
        if options.by:
            print_rows(rows.SECTION_COLUMNS, list(_iter_section_rows(estimator, texts, options)))
            return
        dates, evidence = [], []
        for text, hits in map_in_threads(lambda text: (text, estimator.find_hits(text)), texts):
            dates.append(date_text(estimator, text, hits))
            if options.explain:
                evidence += [rows.format_evidence_row(text.name, row) for row in explain_date(estimator, text, hits)]
        if not (options.explain and options.format == "csv"):
            print_rows(rows.DATE_COLUMNS, list(map(rows.format_date_row, dates)))
        if options.explain:
            if options.format == "table":
                print()
            print_rows(rows.EVIDENCE_COLUMNS, evidence)
        for date in dates:
            _log_flags(date)


def _log_flags(date: TextDate) -> None:
    details = {
        "archaism": f" Early forms: {', '.join(date.archaic_features)}.",
        "reference_work": f" Use --leave-out {date.reference_work}.",
    }
    for flag in date.flags:
        log.info(f"{date.file}: {FLAG_DESCRIPTIONS[flag]}{details.get(flag, '')}")


def _parse_arguments(arguments: list[str]) -> argparse.Namespace:
    description = "The estimated date of each text's language, with a 90% interval. Years BCE are negative."
    parser = create_tool_parser("date", description, "vikara date --explain hymns.txt", "%(prog)s [options] FILE...")
    add_detector_arguments(parser)
    parser.add_argument("--format", choices=["table", "csv"], default="table")
    view = parser.add_mutually_exclusive_group()
    view.add_argument("--explain", action="store_true", help="list the features that pull earlier and later")
    view.add_argument("--by", choices=["section", "window"], help="date each part of a text, and test for a break")
    parser.add_argument("--depth", type=int, help="the level of division for --by section: 1 for books, 2 for chapters")
    parser.add_argument("--window", type=int, metavar="WORDS", help=f"the window's length (default: {CHUNK_LENGTH})")
    parser.add_argument("--step", type=int, metavar="WORDS", help="between windows' starts (default: the length)")
    parser.add_argument("--leave-out", action="append", default=[], metavar="ID", help="a reference work to ignore")
    parser.add_argument("--profile", metavar="FILE", help="a profile from `vikara profile`; default: the bundled one")
    options = parser.parse_args(arguments)
    if not options.by and (options.depth, options.window, options.step) != (None, None, None):
        parser.error("--depth, --window and --step need --by")
    return options


def _iter_section_rows(
    estimator: DateEstimator, texts: Iterable[Text], options: argparse.Namespace
) -> Iterator[tuple[Any, ...]]:
    window = CHUNK_LENGTH if options.window is None else options.window
    for text in texts:
        dates = date_sections(estimator, text, options.by, window, options.step, options.depth)
        _log_flags(dates.whole)
        if (change := dates.change) is None:
            log.info(f"{text.name}: It has only one section, so there is no break test.")
        else:
            verdict = "There is a break" if change.significant else "No break is shown. The strongest candidate is"
            log.info(
                f"{text.name}: {verdict} before {dates.sections[change.index].section}, "
                f"from {change.year_before} to {change.year_after} (p = {change.p:.2g})."
            )
        yield from rows.iter_section_rows(dates)
