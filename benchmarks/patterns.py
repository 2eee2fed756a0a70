"""Time the matcher against a plain loop of Algorithm 1, check their labels, and write docs/benchmarks.md.

    python benchmarks/patterns.py

The matcher reads the whole corpus. The loop takes the same time for every word, so it is timed on a run of words from
the middle of each text.
"""

import sys
import time

import numpy as np
from doc_tables import format_table, replace_tables

from vikara.corpus.manifest import load_corpus
from vikara.patterns.catalogue import load_catalogue
from vikara.patterns.matching import Matcher
from vikara.patterns.reference_matcher import ReferenceMatcher
from vikara.text.document import Text

SAMPLE_TOKENS = 1000


def select_middle(text: Text, token_count: int) -> Text:
    return text.select(np.abs(np.arange(len(text)) - len(text) // 2 + 0.5) < token_count / 2)


def main() -> None:
    corpus = load_corpus("paper")
    texts = [corpus.read(entry) for entry in corpus.entries]
    token_count = sum(map(len, texts))

    start_time = time.process_time()
    catalogue = load_catalogue()
    matcher = Matcher(catalogue)
    for text in texts:
        matcher.match(text)
    matcher_seconds = time.process_time() - start_time

    samples = [select_middle(text, SAMPLE_TOKENS) for text in texts]
    loops = [ReferenceMatcher(catalogue, sample) for sample in samples]
    start_time = time.process_time()
    labels = [list(loop.iter_matches()) for loop in loops]
    sampled_count = sum(map(len, samples))
    loop_seconds = (time.process_time() - start_time) * token_count / sampled_count

    for sample, expected in zip(samples, labels, strict=True):
        matches = matcher.match(sample)
        rows = zip(
            matches.token_index.tolist(),
            matches.feature.tolist(),
            matches.kept.tolist(),
            matches.end.tolist(),
            strict=True,
        )
        if sorted(rows) != sorted((label.token_index, label.feature, label.kept, label.end) for label in expected):
            sys.exit(f"{sample.name}: the matcher and the plain loop give different labels")
    rows = [["Matcher", f"{token_count:,}", f"{token_count / matcher_seconds:,.0f}", "1.0"]]
    rows.append(
        [
            "Plain loop",
            f"{sampled_count:,}",
            f"{token_count / loop_seconds:,.0f}",
            f"{loop_seconds / matcher_seconds:.1f}",
        ]
    )
    header = ["", "Words timed", "Words a processor second", "The matcher is faster by"]
    replace_tables("benchmarks.md", {"patterns": format_table(header, rows)})


if __name__ == "__main__":
    main()
