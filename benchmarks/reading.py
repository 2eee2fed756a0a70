"""Measure the reader. Each part prints the figures that docs/input.md reports.

python benchmarks/reading.py gretil DIRECTORY   a GRETIL sample, with its index.tsv
python benchmarks/reading.py dev                the words of the DCS dev split that the language model drops
python benchmarks/reading.py speed FILE         the twenty texts, and FILE at one and ten times its size
"""

import argparse
import csv
import re
import time
from collections import Counter
from pathlib import Path

import numpy as np

from vikara.core.errors import VikaraError
from vikara.corpus.dcs import load_dcs
from vikara.corpus.dcs_split import AGES
from vikara.corpus.manifest import load_corpus
from vikara.formats.readers import DEFAULTS, ReadOptions, read_string

TOLERANCE = 0.03


def report_gretil(directory: Path) -> None:
    """Print a line for each labelled file, and for each unlabelled file whose word count changed beyond TOLERANCE."""
    with (directory / "index.tsv").open(encoding="utf-8") as index:
        rows = list(csv.DictReader(index, delimiter="\t"))
    unchanged_count = 0
    for row in rows:
        label, name = row["fault"] or "unlabelled", row["file"]
        try:
            text = read_string((directory / name).read_text("utf-8"), name=name)
        except VikaraError as error:
            print(label, "REFUSED", error, sep="\t", flush=True)
            continue
        if not row["fault"] and abs(len(text) / int(row["words_0_2_0"]) - 1) <= TOLERANCE:
            unchanged_count += 1
            continue
        counts = Counter(text.words)
        sigla = (
            f"sigla {sum(counts[siglum] for siglum in row['detail'].split()) / len(text):.2%}" if row["detail"] else ""
        )
        print(
            label, name, f"{row['words_0_2_0']} -> {len(text)}", sigla, text.excluded_word_counts, sep="\t", flush=True
        )
    print(f"unlabelled files within {TOLERANCE:.0%}: {unchanged_count} of {sum(not row['fault'] for row in rows)}")


def report_dev() -> None:
    """Print the share of dev words that are excluded, with each chapter read as a file of one sentence a line."""
    dev = load_dcs().select("dev")
    for age in AGES:
        table = dev.select(age=age)
        sentence = table.columns["sentence"]
        chapter = table.columns["chapter"][sentence]
        separators = np.where(np.diff(sentence, append=np.int32(-1)), "\n", " ")
        separators[np.diff(chapter, append=np.int32(-1)) != 0] = "\f"
        excluded: Counter[str] = Counter()
        for source in "".join(map(str.__add__, table.text.words, separators.tolist(), strict=True)).split("\f")[:-1]:
            try:
                excluded.update(read_string(source).excluded_word_counts)
            except VikaraError:
                excluded["refused"] += len(source.split())
        shares = {reason: f"{count / len(sentence):.3%}" for reason, count in excluded.items()}
        print(f"{age}: {len(sentence):,} words, excluded {shares}", flush=True)


def measure_cpu_seconds(source: str, options: ReadOptions = DEFAULTS) -> float:
    start = time.process_time()
    read_string(source, options)
    return time.process_time() - start


def report_speed(path: Path) -> None:
    """Print CPU seconds without the text cache. A TEI file is enlarged by repeating its body."""
    corpus = load_corpus("paper")
    sources = [
        (corpus.get_path(entry).read_text("utf-8"), ReadOptions(repairs=entry.repairs)) for entry in corpus.entries
    ]
    print(f"the twenty texts: {sum(measure_cpu_seconds(*source) for source in sources):.2f} s", flush=True)
    source = path.read_text("utf-8")
    body = re.search(r"(?s)(?<=<body>).*(?=</body>)|\A(?!.*<body>).*", source)[0]
    for factor in (1, 10):
        print(f"{path.name} x {factor}: {measure_cpu_seconds(source.replace(body, body * factor)):.2f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=["gretil", "dev", "speed"])
    parser.add_argument("path", nargs="?", type=Path)
    arguments = parser.parse_args()
    if arguments.part == "dev":
        report_dev()
    else:
        {"gretil": report_gretil, "speed": report_speed}[arguments.part](arguments.path)
