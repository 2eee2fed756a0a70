"""`vikara repeat`."""

import argparse
import importlib
import logging
from importlib.metadata import version
from pathlib import Path

from vikara.config.migration import load_stored_config
from vikara.tracking.labels import RunLabel
from vikara.tracking.records import load_run_record


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("vikara repeat", description="Repeat a recorded run with its stored settings.")
    parser.add_argument("run", metavar="RUN_ID")
    parser.add_argument("--output", type=Path, default=Path("results"), help="default: results")
    parser.add_argument(
        "--allow-changed-inputs", action="store_true", help="run even if the corpus or the model has changed since"
    )
    options = parser.parse_args(arguments)
    record = load_run_record(options.run)
    if record.version != version("vikara"):
        logging.getLogger(__name__).info(
            f"Release {record.version} recorded this run; the bundled model and patterns may have changed since."
        )
    config = load_stored_config(record.workflow, record.settings, options.output)
    label = RunLabel(f"repeat of {options.run}", None, {} if options.allow_changed_inputs else record.input_hashes)
    importlib.import_module(f"vikara.cli.{record.workflow}").run_task(config, label)
