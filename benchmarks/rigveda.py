"""Date and compare book 10 and books 2-7 of the Ṛgveda, and write the tables in docs/dating.md and docs/comparison.md.

python benchmarks/rigveda.py [--model DIRECTORY --profile FILE]
"""

import numpy as np
import pandas as pd
from dating import parse_options
from doc_tables import format_table, replace_tables

from vikara.corpus.manifest import load_corpus
from vikara.corpus.parts import match_references
from vikara.inference.cache import detect_features
from vikara.inference.detector import Detector
from vikara.inference.rates import compute_rates
from vikara.stats.comparison import compute_rate_ratios, judge_differences
from vikara.stats.sections import find_run_bounds
from vikara.text.document import Text
from vikara.workflows.comparison import compare_groups
from vikara.workflows.dating.estimator import DateEstimator, load_estimator
from vikara.workflows.groups import GroupMember
from vikara.workflows.occurrences import get_detected_features
from vikara.workflows.text_statistics import summarize_occurrences, tabulate_rates

FAMILY_BOOKS, LAST_BOOK = "2-7", "10"
EXAMPLES = ["word_sarva", "gerund_tva", "gerund_tvaya", "word_visva"]
HALVED_BOOKS = ("1", "7", "10")
TRIAL_COUNT = 40  # for each book


def tabulate_dates(estimator: DateEstimator, text: Text) -> str:
    hits, rows = estimator.find_hits(text), []
    for books in (FAMILY_BOOKS, LAST_BOOK):
        start, last = np.flatnonzero(match_references(text, books))[[0, -1]]
        estimate = estimator.estimate_span(hits, start, last + 1)
        years = (str(year).replace("-", "−") for year in estimator.round_interval(estimate))
        rows.append([books, f"{estimate.words:,.0f}", *years])
    return format_table(["Books", "Words", "Estimate", "Low", "High"], rows)


def tabulate_differences(table: pd.DataFrame) -> str:
    columns = ["first_count", "second_count", "first_rate", "second_rate", "ratio_low", "q"]
    rows = [
        [f"`{name}`", row.higher_in, *map(format, row[columns], ["d", "d", ".2f", ".2f", ".2f", ".2g"], strict=True)]
        for name, row in table.set_index("feature").loc[EXAMPLES].iterrows()
    ]
    rows.append([f"{(table.higher_in != 'neither').sum()} of {table.p.count()} features differ", *[""] * 7])
    return format_table(["Feature", *(f"`{column}`" for column in ["higher_in", *columns])], rows)


def tabulate_random_halves(detector: Detector, text: Text) -> str:
    detections, rng = detect_features(detector, text), np.random.default_rng(0)
    features = get_detected_features(detector, [detections])
    hymn_bounds = find_run_bounds(pd.factorize(np.array(text.get_references(slice(None))))[0])
    rows = []
    for book in HALVED_BOOKS:
        is_in_book, finding_count = match_references(text, book), 0
        for _ in range(TRIAL_COUNT):
            is_first = np.repeat(rng.random(len(hymn_bounds) - 1) < 0.5, np.diff(hymn_bounds))
            samples = []
            for mask in (is_in_book & is_first, is_in_book & ~is_first):
                rates = tabulate_rates(compute_rates(detector, detections.select_tokens(mask)))
                samples.append(summarize_occurrences(text, features, detections.word_counts, mask, rates))
            table = judge_differences(compute_rate_ratios(*samples).assign(kind="feature"), ("", ""), 0.05)
            finding_count += (table.higher_in != "neither").any()
        rows.append([book, str(TRIAL_COUNT), str(finding_count)])
    return format_table(["Book", "Random divisions of its hymns", "With any finding"], rows)


def main() -> None:
    detector, profile_path = parse_options()
    corpus = load_corpus("reference")
    text = corpus.read(next(entry for entry in corpus.entries if entry.id == "rigveda"))
    replace_tables("dating.md", {"rigveda": tabulate_dates(load_estimator(detector, profile_path, ["rigveda"]), text)})
    first, second = (GroupMember(text, references=books) for books in (FAMILY_BOOKS, LAST_BOOK))
    differences = tabulate_differences(compare_groups(first, second, detector))
    replace_tables("comparison.md", {"rigveda": differences, "halves": tabulate_random_halves(detector, text)})


if __name__ == "__main__":
    main()
