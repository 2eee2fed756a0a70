"""`vikara patterns`: list, check and score a catalogue."""

import argparse
import json
import shlex

from vikara.core.errors import VikaraError
from vikara.core.resources import MODEL_DIRECTORY
from vikara.patterns.catalogue import Catalogue, load_catalogue
from vikara.patterns.diagnostics import find_redundant_features
from vikara.patterns.examples import find_failed_examples
from vikara.patterns.partial_labels import load_partial_label_groups
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

EXAMPLES = """examples:
  vikara patterns list --format json
  vikara patterns check --patterns mine.yaml
  vikara patterns score subjunctive injunctive"""
LISTED_KEYS = {"id", "domain", "category", "description", "source", "variant_of", "requires"}


def main(arguments: list[str]) -> None:
    options = create_parser().parse_args(arguments)
    options.command = shlex.join(["vikara", "patterns", *arguments])
    catalogue = load_catalogue(options.patterns)
    if options.action is check_features:
        catalogue.validate(options.features or catalogue.ids)
        load_partial_label_groups(catalogue)  # validates them
    options.action(catalogue.select_features(options.features or catalogue.ids), options)


def create_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("vikara patterns", epilog=EXAMPLES, formatter_class=argparse.RawTextHelpFormatter)
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def add_action(name: str, action: object, summary: str) -> argparse.ArgumentParser:
        subparser = actions.add_parser(name, help=summary, description=summary)
        subparser.add_argument("features", nargs="*", metavar="FEATURE", help="feature ids (default: all)")
        subparser.add_argument(
            "--patterns", default="default", help="default, paper, surface, or your own file or directory"
        )
        subparser.set_defaults(action=action)
        return subparser

    list_parser = add_action("list", list_features, "name and describe the features")
    list_parser.add_argument("--format", choices=["table", "json"], default="table")
    check_parser = add_action("check", check_features, "validate the files and run their examples")
    check_parser.add_argument("--corpus", help="also check that each feature has hits of its own in this corpus")
    score_parser = add_action("score", score_features, "coverage, overlap, conflict, precision and recall on the DCS")
    score_parser.add_argument("--split", choices=["dev", "train", "test"], default="dev", help="default: dev")
    score_parser.add_argument(
        "--words", type=parse_count, help="a sample of about this many (default: 400,000 of train)"
    )
    score_parser.add_argument(
        "--show", type=parse_count, help="false hits and misses to show (default: 10 for named features)"
    )
    score_parser.add_argument("--format", choices=["table", "markdown"], default="table")
    return parser


def parse_count(text: str) -> int:
    if not text.isdecimal():
        raise ValueError(text)
    return int(text)


def list_features(catalogue: Catalogue, options: argparse.Namespace) -> None:
    if options.format == "json":
        records = [
            feature.model_dump(include=LISTED_KEYS) | {"gold": bool(feature.gold)} for feature in catalogue.features
        ]
        print(json.dumps(records, ensure_ascii=False, indent=1))
        return
    width = max(map(len, catalogue.ids))
    for feature in catalogue.features:
        source = f" ({feature.source})" if feature.source else ""
        print(f"{feature.id:{width}}  {feature.domain:13}  {feature.description.strip()}{source}")


def annotate_example(text: Text) -> AnnotationTable:
    from vikara.inference.annotation_cache import load_annotation  # only a feature without rules needs the model
    from vikara.inference.onnx_tagger import OnnxTagger

    return load_annotation(OnnxTagger(MODEL_DIRECTORY), text)


def check_features(catalogue: Catalogue, options: argparse.Namespace) -> None:
    failures = list(find_failed_examples(catalogue, annotate_example))
    example_count = sum(len(feature.matches + feature.rejects) for feature in catalogue.features)
    summary = f"features: {len(catalogue.ids)}; examples: {example_count}"
    if options.corpus:
        from vikara.corpus.manifest import load_corpus

        corpus = load_corpus(options.corpus)
        failures += find_redundant_features(catalogue, map(corpus.read, corpus.entries))
        summary += f"; texts: {len(corpus.entries)}"
    print(*failures, f"{summary}; faults: {len(failures)}", sep="\n")
    if failures:
        raise VikaraError(f"{catalogue.name}: the check failed; correct the rules or examples named above")


def score_features(catalogue: Catalogue, options: argparse.Namespace) -> None:
    from vikara.cli.pattern_scores import print_scores

    print_scores(catalogue, options)
