"""`vikara tag`."""

import sys

from vikara.cli.conllu import ConlluWriter
from vikara.cli.detecting import add_detector_arguments, load_selected_detector
from vikara.cli.reading import create_tool_parser, open_input_texts
from vikara.cli.records import LAYOUTS, RecordWriter
from vikara.core.parallel import map_in_threads
from vikara.inference.candidates import Candidates
from vikara.inference.rows import iter_candidates, validate_min_probability
from vikara.text.document import Text


def main(arguments: list[str]) -> None:
    parser = create_tool_parser(
        "tag",
        "A record for each detection or, as CoNLL-U, the analysis of every word.",
        "vikara tag hymns.txt --format conllu",
    )
    add_detector_arguments(parser)
    parser.add_argument("--format", choices=[*LAYOUTS, "conllu"], default="jsonl")
    parser.add_argument("--min-probability", type=float, metavar="P", help="list every candidate from P up")
    options = parser.parse_intermixed_args(arguments)
    validate_min_probability(options.min_probability)
    detector = load_selected_detector(options)
    feature_ids = detector.catalogue.ids

    def detect_text(text: Text) -> tuple[Text, list[Candidates]]:
        return text, list(iter_candidates(detector, text, options.min_probability))

    with open_input_texts(options) as texts:
        writer: ConlluWriter | RecordWriter
        if options.format == "conllu":
            writer = ConlluWriter(feature_ids, detector.tagger, sys.stdout)
        else:
            deciders = list(map(detector.get_decider, feature_ids))
            writer = RecordWriter(LAYOUTS[options.format], feature_ids, deciders, sys.stdout)
        for text, blocks in map_in_threads(detect_text, texts):
            writer.write_text(text, blocks)
