"""`vikara evaluate`."""

import logging

from vikara.cli.experiments import launch_workflow
from vikara.config.settings import EvaluateConfig
from vikara.tracking.labels import RunLabel

USAGE = """usage: vikara evaluate [key=value ...]

Score the patterns, the model and the ensemble on the DCS test split, or on your own gold.

  vikara evaluate
  vikara evaluate model=RUN_ID gold=mine.conllu
  vikara evaluate model=RUN_ID evaluation.baseline=bundled
"""


def run_task(config: EvaluateConfig, label: RunLabel) -> float | None:
    """Print the scores, and return the micro-F1 of the configured detector."""
    from vikara.workflows.evaluate import evaluate

    result = evaluate(config, label)
    tables = (table for table in (result.summary, result.morphology, result.comparison) if table is not None)
    print("\n\n".join(table.to_string(index=False, float_format="{:.4f}".format, na_rep="-") for table in tables))
    logging.getLogger(__name__).info(f"All tables and the reliability diagram are in {result.output_directory}")
    return result.objective


def main(arguments: list[str]) -> None:
    launch_workflow("evaluate", run_task, USAGE, arguments)
