"""The same as `vikara analyze`."""

import sys

from vikara.cli.main import run_command

if __name__ == "__main__":
    run_command("analyze", sys.argv[1:])
