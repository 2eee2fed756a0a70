"""`vikara serve`."""

import argparse
from pathlib import Path

from vikara.cli.detecting import add_model_arguments, load_selected_detector
from vikara.corpus.manifest import load_corpus
from vikara.inference.annotation_cache import require_analyser
from vikara.server.workspace import Workspace

DEFAULT_PORT = 8642
DEFAULT_REVIEW_FILE = "vikara-review.sqlite"


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        "vikara serve",
        description="Query, read and review texts in the browser. The app listens on 127.0.0.1 only.",
        epilog="example: vikara serve paper",
    )
    parser.add_argument(
        "corpus", nargs="?", default="sample", help="sample (the default), paper, dcs, a directory or a list"
    )
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help=f"0 for any free port; default: {DEFAULT_PORT}")
    parser.add_argument(
        "--review",
        type=Path,
        default=DEFAULT_REVIEW_FILE,
        metavar="FILE",
        help=f"where judgements and added texts are stored; default: {DEFAULT_REVIEW_FILE}",
    )
    add_model_arguments(parser)
    options = parser.parse_args(arguments)
    detector = load_selected_detector(options)
    require_analyser(detector.tagger)

    workspace = Workspace(detector, options.review.expanduser().absolute(), load_corpus(options.corpus))
    from vikara.server.app import open_listener, run_server  # imported while the workspace loads its texts

    with open_listener(options.port) as listener:
        print("http://{}:{}/".format(*listener.getsockname()), flush=True)
        run_server(workspace, listener)
