"""`vikara count`."""

from functools import partial

from vikara.cli.detecting import add_detector_arguments, load_query_inputs, load_selected_detector
from vikara.cli.reading import create_tool_parser, open_input_texts
from vikara.cli.rows import print_csv, print_table
from vikara.core.errors import VikaraError
from vikara.core.parallel import map_in_threads
from vikara.inference.query_groups import parse_group_attributes
from vikara.inference.query_rows import ALL_WORDS, Row, get_count_columns, iter_query_count_rows
from vikara.inference.rows import iter_count_rows
from vikara.text.document import Text


def main(arguments: list[str]) -> None:
    parser = create_tool_parser(
        "count",
        "The rate per 1,000 words of each feature or query, with a 95% interval.",
        """vikara count hymns.txt --query '[upos="VERB"]' --group-by lemma""",
    )
    add_detector_arguments(parser)
    parser.add_argument("--query", action="append", metavar="Q", help="count this query; may be repeated")
    parser.add_argument("--group-by", action="append", metavar="NAMES", help="list frequencies, as by lemma,Case")
    parser.add_argument("--format", choices=["table", "csv"], default="table")
    parser.add_argument("--per", choices=["grammatical", "written"], default="grammatical", help="the kind of word")
    parser.add_argument("--review", metavar="FILE", help="revise rates with the judgements in this review file")
    options = parser.parse_intermixed_args(arguments)
    group_by = parse_group_attributes(options.group_by) if options.group_by else []
    if options.review and group_by:
        raise VikaraError("judgements apply to a whole query, not to its groups; remove --review or --group-by")
    detector = load_selected_detector(options) if options.review or not (options.query or group_by) else None
    if detector is None or options.query:
        tagger, queries = load_query_inputs(options, options.query or [ALL_WORDS])
        iter_rows = partial(iter_query_count_rows, tagger, queries=queries, per=options.per, group_by=group_by)
    else:
        iter_rows = partial(iter_count_rows, detector, per=options.per)

    def count_text(text: Text) -> list[Row]:
        if detector is None or not options.review:
            return list(iter_rows(text))
        from vikara.review.count_rows import revise_count_rows  # imports the query parser and SQLite

        return revise_count_rows(options.review, detector, text, iter_rows(text))

    with open_input_texts(options) as texts:
        rows = [row for text_rows in map_in_threads(count_text, texts) for row in text_rows]
        (print_csv if options.format == "csv" else print_table)(get_count_columns(group_by), rows)
