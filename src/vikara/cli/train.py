"""`vikara train`."""

from vikara.cli.experiments import launch_workflow, require_training_extra
from vikara.config.settings import TrainConfig
from vikara.tracking.labels import RunLabel

USAGE = """usage: vikara train [key=value ...]

Train a model, export it and tune its ensemble. Prints the model's directory.
The same command resumes an interrupted run.

  vikara train experiment=smoke
  vikara train supervision=mixed corpus=paper training.minutes=30
  vikara train encoder=compact supervision=gold gold=mine.conllu
  vikara train encoder=compact model=RUN_ID          start from that model's weights
  vikara train -m patterns=default,surface head=token,cls
"""


def run_task(config: TrainConfig, label: RunLabel) -> float | None:
    """Print the model directory, and return the micro-F1 of the ensemble on dev."""
    require_training_extra("train")
    from vikara.workflows.train import train

    result = train(config, label)
    print(result.model_directory)
    return result.objective


def main(arguments: list[str]) -> None:
    launch_workflow("train", run_task, USAGE, arguments)
