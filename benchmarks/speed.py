"""Time every command and the Python API as whole processes, and write the tables of docs/benchmarks.md.

    python benchmarks/speed.py [--scaling] [--baselines] [--release EXECUTABLE]

The small input is one line, and the large one is the twenty texts. `--scaling` adds ten times those as one file,
`--baselines` times mBERT, and `--release` times `count` with an installed release 0.2.0.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from doc_tables import format_table, replace_tables

from vikara.core.storage import get_cache_directory
from vikara.corpus.manifest import load_corpus
from vikara.formats.readers import read_texts

VIKARA = str(Path(sys.executable).with_name("vikara"))
LINE = "rājā vanaṃ gatvā munim apaśyat\n"
QUERY = '[lemma="kṛ" & Mood="Opt"]'
SOURCE_TOPICS = ("downloads", "dcs-works", "dcs")  # the parts of the cache that hold no results
FILE_WORDS, FILE_COUNT = 100, 1000
# A child's peak memory starts at its parent's, so a small process stands between this one and the command.
WATCHER = "import os, sys; print(*os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)[1:], file=sys.stderr)"


class Benchmark(NamedTuple):
    name: str
    command: list[str]
    small_arguments: list[str] | None
    large_arguments: list[str] | None
    is_cached: bool = False  # keeps the results that the benchmark before it cached


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def format_cells(self) -> list[str]:
        return [f"{self.seconds:.1f} s", f"{self.megabytes:,.0f} MB"]


def build_api_command(call: str) -> list[str]:
    return [sys.executable, "-c", f"import sys, vikara; {call}"]


def list_benchmarks(files: list[str], release: str | None, scaling: bool) -> list[Benchmark]:
    texts, corpus = (["line.txt"], files), ([], ["corpus=paper"])
    return [
        Benchmark("`vikara text`", [VIKARA, "text"], *texts),
        *([Benchmark("`vikara count` of release 0.2.0", [release, "count"], *texts)] if release else []),
        Benchmark("`vikara count`", [VIKARA, "count"], *texts),
        Benchmark("`vikara count`, cached", [VIKARA, "count"], *texts, True),
        Benchmark("`vikara count --query`, cached", [VIKARA, "count", "--query", QUERY], *texts, True),
        Benchmark("`vikara find --query`, cached", [VIKARA, "find", "--query", QUERY], *texts, True),
        Benchmark("`vikara find subjunctive`, cached", [VIKARA, "find", "subjunctive"], *texts, True),
        Benchmark("`vikara tag`, cached", [VIKARA, "tag"], *texts, True),
        Benchmark("`vikara.count()`, cached", build_api_command("vikara.count(sys.argv[1:])"), *texts, True),
        Benchmark("`vikara.tag()`, cached", build_api_command("vikara.tag(sys.argv[1:])"), *texts, True),
        Benchmark("`vikara tag --format conllu`", [VIKARA, "tag", "--format", "conllu"], *texts),
        Benchmark("`vikara analyze`", [VIKARA, "analyze"], *corpus),
        Benchmark("`vikara analyze`, cached", [VIKARA, "analyze"], *corpus, True),
        Benchmark("`vikara patterns check`", [VIKARA, "patterns", "check"], [], ["--corpus", "paper"]),
        Benchmark("`vikara evaluate`", [VIKARA, "evaluate"], ["gold=sample"], []),
        Benchmark("`vikara train experiment=smoke`", [VIKARA, "train", "experiment=smoke"], [], None),
        Benchmark(f"`vikara count`, {FILE_COUNT:,} files of {FILE_WORDS} words", [VIKARA, "count"], None, ["short"]),
        *([Benchmark("`vikara count`, ten times as much", [VIKARA, "count"], None, ["tenfold.txt"])] * scaling),
    ]


def measure_cost(command: list[str], directory: Path) -> Cost:
    environment = os.environ | {"VIKARA_CACHE": str(directory / "cache")}
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    start_time = time.perf_counter()
    report = subprocess.run([sys.executable, "-c", WATCHER, *command], cwd=directory, env=environment, **streams).stderr
    seconds = time.perf_counter() - start_time
    if not report.splitlines()[-1].startswith("0 "):
        sys.exit(report)
    max_rss = int(report.rpartition("ru_maxrss=")[2].partition(",")[0])
    return Cost(seconds, max_rss / (2**20 if sys.platform == "darwin" else 2**10))


def reset_cache(cache_directory: Path) -> None:
    shutil.rmtree(cache_directory, ignore_errors=True)
    cache_directory.mkdir()
    for topic in SOURCE_TOPICS:
        (cache_directory / topic).symlink_to(get_cache_directory(topic))


def write_inputs(directory: Path, tokens: list[str], scaling: bool) -> None:
    (directory / "line.txt").write_text(LINE, encoding="utf-8")
    (directory / "short").mkdir()
    for index in range(FILE_COUNT):
        short = tokens[-(index + 1) * FILE_WORDS :][:FILE_WORDS]
        (directory / "short" / f"{index}.txt").write_text(" ".join(short), encoding="utf-8")
    if scaling:
        (directory / "tenfold.txt").write_text("\n".join([" ".join(tokens)] * 10), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--scaling", action="store_true")
    parser.add_argument("--baselines", action="store_true")
    parser.add_argument("--release", metavar="EXECUTABLE")
    options = parser.parse_args()
    corpus = load_corpus("paper")
    files = [str(corpus.get_path(entry)) for entry in corpus.entries]
    tokens = [token for text in read_texts(files) for token in text.words]

    rows, speeds = [], {}
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        write_inputs(directory, tokens, options.scaling)
        for benchmark in list_benchmarks(files, options.release, options.scaling):
            if not benchmark.is_cached:
                reset_cache(directory / "cache")
            row = [benchmark.name]
            for arguments in (benchmark.small_arguments, benchmark.large_arguments):
                cost = None if arguments is None else measure_cost([*benchmark.command, *arguments], directory)
                row += cost.format_cells() if cost else ["", ""]
            if cost and benchmark.name == "`vikara count`":
                speeds[benchmark.name] = len(tokens) / cost.seconds
            rows.append(row)
            print(*row, file=sys.stderr)

    tables = {
        "commands": format_table(["Command", "Small", "Memory", f"Large ({len(tokens):,} words)", "Memory"], rows)
    }
    if options.baselines:
        from baselines import measure_cls_speed, measure_token_speed  # torch is slow to import

        speeds["The paper's recipe"] = measure_cls_speed(tokens)
        speeds["mBERT with `head=token`"] = measure_token_speed(tokens)
        ratios = [[name, f"{speed:,.1f}", f"{speeds['`vikara count`'] / speed:,.1f}"] for name, speed in speeds.items()]
        tables["baselines"] = format_table(["Detector", "Words a second", "`vikara count` is faster by"], ratios)
    replace_tables("benchmarks.md", tables)


if __name__ == "__main__":
    main()
