"""Simulate corpora shaped like the twenty texts, and write the table in docs/statistics.md.

python benchmarks/false_findings.py [CORPUS_COUNT]
"""

import sys

import numpy as np
from doc_tables import format_table, replace_tables

from vikara.stats.simulation import DATES, VARIATIONS, WORDS, simulate_trend_tests

NO_TRENDS = np.zeros(170)
SOME_TRENDS = np.repeat([-0.3, 0.15, 0], [30, 30, 110])  # log rate per century


def main(corpus_count: int = 1000) -> None:
    rows = []
    for name, variation in VARIATIONS.items():
        null = simulate_trend_tests(WORDS, DATES, NO_TRENDS, variation, corpus_count)
        mixed = simulate_trend_tests(WORDS, DATES, SOME_TRENDS, variation, corpus_count // 10)
        rows.append(
            [
                name,
                f"{null['false_discovery_rate']:.1%}",
                f"{mixed['power']:.0%}",
                f"{mixed['false_discovery_rate']:.1%}",
            ]
        )
    header = ["Variation between texts", f"No trends: share of {corpus_count:,} corpora with any finding"]
    header += [f"60 trends, {corpus_count // 10} corpora: share found", "Share of findings that are false"]
    replace_tables("statistics.md", {"simulation": format_table(header, rows)})


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
