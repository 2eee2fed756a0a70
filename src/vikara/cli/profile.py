"""`vikara profile`."""

from vikara.cli.detecting import add_model_arguments, load_selected_detector
from vikara.cli.reading import create_tool_parser
from vikara.workflows.dating.building import build_profile


def main(arguments: list[str]) -> None:
    description = "Build a profile for `vikara date --profile` from a corpus of dated works."
    parser = create_tool_parser("profile", description, "vikara profile my_profile.npz --corpus my_reference.yaml")
    parser.add_argument("output", metavar="OUTPUT", help="the file to write")
    parser.add_argument("--corpus", default="reference", metavar="NAME", help="a corpus list (default: reference)")
    add_model_arguments(parser)
    options = parser.parse_args(arguments)
    build_profile(options.corpus, load_selected_detector(options), options.output)
    print(options.output)
