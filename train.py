"""The same as `vikara train`."""

import sys

from vikara.cli.main import run_command

if __name__ == "__main__":
    run_command("train", sys.argv[1:])
