"""`vikara runs`."""

import argparse

from vikara.tracking.ui import serve_ui


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        "vikara runs", description="Serve the MLflow UI on mlruns/, to this machine alone."
    )
    parser.add_argument("--port", type=int, default=5000, help="default: 5000")
    serve_ui(parser.parse_args(arguments).port)
