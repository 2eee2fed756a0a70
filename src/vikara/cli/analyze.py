"""`vikara analyze`."""

from vikara.cli.experiments import launch_workflow
from vikara.config.settings import AnalyzeConfig
from vikara.tracking.labels import RunLabel

USAGE = """usage: vikara analyze [key=value ...]

Find the rates and trends in a corpus. Writes rates.csv, trends.csv and report.html.

  vikara analyze                     the bundled sample
  vikara analyze corpus=paper        the twenty texts
  vikara analyze corpus=paper analysis.add=my_text.txt
  vikara analyze corpus=my_texts/ output=my_results
"""


def run_task(config: AnalyzeConfig, label: RunLabel) -> float | None:
    """Print the path of the report, and return the rate of agreement between the model and the patterns."""
    from vikara.workflows.analyze import analyze

    analysis = analyze(config, label)
    print(config.output / "report.html")
    return analysis.agreement.iloc[-1].get("agreement")


def main(arguments: list[str]) -> None:
    launch_workflow("analyze", run_task, USAGE, arguments)
