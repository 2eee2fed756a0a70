"""Time `vikara date` against `vikara count` as whole processes, and write the table in docs/dating.md.

python benchmarks/dating_speed.py
"""

import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from doc_tables import format_table, replace_tables

from vikara.corpus.manifest import load_corpus

REPEAT_COUNT = 3
SCRIPT = "from vikara.cli.main import main; main()"


def time_command(command: str, paths: list[str]) -> float:
    """Return the seconds that `command` takes on `paths` with an empty cache."""
    with TemporaryDirectory() as cache:
        arguments, start = [sys.executable, "-c", SCRIPT, command, "--format=csv", *paths], time.perf_counter()
        subprocess.run(arguments, env=os.environ | {"VIKARA_CACHE": cache}, check=True, capture_output=True)
        return time.perf_counter() - start


def main() -> None:
    corpus = load_corpus("paper")
    paths = {entry.id: str(corpus.get_path(entry)) for entry in corpus.entries}
    inputs = {
        "Chāndogya Upaniṣad": ([paths["chandogya_upanisad"]], REPEAT_COUNT),
        "Ṛgveda": ([paths["rigveda"]], REPEAT_COUNT),
        "The twenty texts": (list(paths.values()), 1),
    }
    rows = []
    for name, (files, repeat_count) in inputs.items():
        runs = [(time_command("count", files), time_command("date", files)) for _ in range(repeat_count)]
        count_seconds, date_seconds = map(min, zip(*runs, strict=True))
        rows.append([name, f"{count_seconds:.2f}", f"{date_seconds:.2f}", f"{date_seconds / count_seconds:.2f}"])
    replace_tables("dating.md", {"speed": format_table(["Input", "`count` (s)", "`date` (s)", "Ratio"], rows)})


if __name__ == "__main__":
    main()
