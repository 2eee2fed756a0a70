"""Choose the command. Each is imported only when asked for, so that tools start at once."""

import importlib
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from vikara.core.errors import VikaraError

COMMANDS = {
    "text": "print exactly what will be analysed",
    "tag": "list every detection with its place",
    "count": "rates per 1,000 words, with intervals",
    "find": "a concordance of one feature or query",
    "date": "estimate the date of a text's language, with an interval",
    "compare": "compare two groups of texts or sections",
    "serve": "query, read and review in the browser",
    "patterns": "list, check and score the catalogue",
    "analyze": "trends across a corpus, as tables and a report",
    "profile": "build a dating profile from dated works",
    "train": "train a model",
    "tune": "tune a model's ensemble with Optuna",
    "evaluate": "score the detectors against human annotation",
    "repeat": "do a recorded run again",
    "runs": "open the MLflow UI on the recorded runs",
}
EXAMPLES = """examples:
  vikara count hymns.txt
  vikara find subjunctive hymns.txt
  vikara analyze corpus=paper

`vikara COMMAND --help` tells more."""


def format_usage() -> str:
    commands = "\n".join(f"  {name:10}{summary}" for name, summary in COMMANDS.items())
    return f"usage: vikara COMMAND ...\n\n{commands}\n\n{EXAMPLES}"


def main(argv: Sequence[str] | None = None) -> None:
    command, *arguments = (sys.argv[1:] if argv is None else argv) or ["--help"]
    if command in ("-h", "--help"):
        print(format_usage())
    elif command == "--version":
        print(version("vikara"))
    elif command in COMMANDS:
        run_command(command, arguments)
    else:
        sys.exit(f"vikara: there is no command {command!r}; use one of {', '.join(COMMANDS)}")


def configure_logging() -> None:
    log = logging.getLogger("vikara")
    log.handlers = [logging.StreamHandler()]
    log.setLevel(logging.INFO)
    log.propagate = False


def run_command(command: str, arguments: list[str]) -> None:
    configure_logging()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    try:
        importlib.import_module(f"vikara.cli.{command}").main(arguments)
        sys.stdout.flush()
    except VikaraError as error:
        sys.exit(f"vikara: {error}")
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        sys.exit(f"vikara: {error}; check the path, its permissions and the free space")
    except KeyboardInterrupt:
        sys.exit(130)
