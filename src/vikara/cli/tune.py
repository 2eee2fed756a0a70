"""`vikara tune`."""

from vikara.cli.experiments import launch_workflow, require_training_extra
from vikara.config.settings import TuneConfig
from vikara.tracking.labels import RunLabel

USAGE = """usage: vikara tune [key=value ...]

Tune a model's ensemble on dev with Optuna. Prints the directory of the tuned copy.

  vikara tune model=RUN_ID tuning.trials=200
  vikara tune patterns=mine.yaml
"""


def run_task(config: TuneConfig, label: RunLabel) -> float | None:
    """Print the directory of the tuned model, and return the micro-F1 of the ensemble on dev."""
    require_training_extra("tune")
    from vikara.workflows.tune import tune

    result = tune(config, label)
    print(result.model_directory)
    return result.objective


def main(arguments: list[str]) -> None:
    launch_workflow("tune", run_task, USAGE, arguments)
