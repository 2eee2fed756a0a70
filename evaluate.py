"""The same as `vikara evaluate`."""

import sys

from vikara.cli.main import run_command

if __name__ == "__main__":
    run_command("evaluate", sys.argv[1:])
