"""`vikara compare`."""

import argparse
import logging

import pandas as pd

from vikara.cli.detecting import add_detector_arguments, load_selected_detector
from vikara.cli.reading import create_tool_parser
from vikara.cli.rows import print_csv, print_table
from vikara.formats.readers import ReadOptions
from vikara.workflows.comparison import compare_groups

USAGE = "vikara compare GROUP GROUP [options]\n       vikara compare GROUP... --against GROUP... [options]"
DESCRIPTION = (
    "The features, queries and lemmas in which two groups of passages differ. A GROUP is a file, a directory, a "
    "bundled corpus or, with --corpus, a text id, a period, a genre or `all`. Add :RANGE for a part (rigveda:2-7), "
    "and :mantras or :no-mantras for quoted mantras or the rest."
)
TABLE_COLUMNS = ["feature", "higher_in", "first_count", "second_count", "first_rate", "second_rate"]
TABLE_COLUMNS += ["ratio", "ratio_low", "ratio_high", "q"]

log = logging.getLogger(__name__)


def main(arguments: list[str]) -> None:
    options = _parse_arguments(arguments)
    table = compare_groups(
        options.files if options.against else options.files[0],
        options.against or options.files[1],
        load_selected_detector(options),
        options.corpus,
        options.query,
        options.lemmas,
        options.false_discovery_rate,
        options.features,
        ReadOptions(options.scheme, options.layer),
    )
    is_finding = table.higher_in != "neither"
    if options.format == "csv":
        print_csv(list(table), _list_rows(table.assign(p=_format_p_values(table.p), q=_format_p_values(table.q))))
    else:
        shown = table[is_finding | (table.kind == "query")].sort_values("q", kind="stable")
        print_table(TABLE_COLUMNS, _list_rows(shown.assign(q=_format_p_values(shown.q))[TABLE_COLUMNS]), ["q"])
    log.info(
        f"{is_finding.sum()} of {table.p.count()} tested rates differ at a false discovery rate of "
        f"{options.false_discovery_rate:g}. Each ratio is the second group's rate over the first's."
    )


def _parse_arguments(arguments: list[str]) -> argparse.Namespace:
    parser = create_tool_parser("compare", DESCRIPTION, "vikara compare rigveda:2-7 rigveda:10 --corpus dcs")
    parser.usage = USAGE
    add_detector_arguments(parser)
    parser.add_argument("--against", nargs="+", metavar="GROUP", help="the members of the second group")
    parser.add_argument("--query", action="append", default=[], help="compare this query; may be repeated")
    parser.add_argument("--lemmas", action="store_true", help="compare every lemma")
    parser.add_argument("--features", action="store_true", help="compare the catalogue too, with --query or --lemmas")
    parser.add_argument("--false-discovery-rate", type=float, default=0.05, metavar="RATE", help="default: 0.05")
    parser.add_argument("--format", choices=["table", "csv"], default="table", help="csv also has the other rows")
    options = parser.parse_args(arguments)
    if not options.files or (not options.against and len(options.files) != 2):
        parser.error("give two groups, or separate two lists of members with --against")
    return options


def _format_p_values(values: pd.Series) -> pd.Series:
    """Return `values` as strings with three significant digits, since fixed rounding would print small ones as 0."""
    return values.map("{:.3g}".format, na_action="ignore")


def _list_rows(table: pd.DataFrame) -> list[list[object]]:
    return table.astype(object).where(table.notna(), None).to_numpy().tolist()
