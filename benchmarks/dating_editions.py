"""Date the editions of the twenty texts, each without its own work, and write the tables in docs/dating.md.

Most of these editions are not the DCS's, and the break test was not calibrated on consecutive passages.

python benchmarks/dating_editions.py [--model DIRECTORY --profile FILE]
"""

from itertools import pairwise, permutations

import numpy as np
from dating import parse_options
from doc_tables import format_table, replace_tables

from vikara.core.arrays import FloatArray
from vikara.corpus.manifest import load_corpus
from vikara.stats.dating.calibration import Calibration
from vikara.stats.dating.change_point import SIGNIFICANCE_LEVEL, compute_split_p_value, find_best_split
from vikara.stats.dating.reference import CHUNK_LENGTH
from vikara.stats.sections import split_section
from vikara.workflows.dating.estimator import load_estimator
from vikara.workflows.dating.texts import date_text

MAX_TOKEN_COUNT = 20_000  # from the middle of each text
PART_LENGTH = 10  # windows
LEFT_OUT = {"samaveda": "rigveda", "aitareya_upanisad": "aitareya_aranyaka"}  # the works that contain these texts
SPLICE_GAPS = [(200, 499), (500, 999), (1000, 3000)]  # years between the two parts' assumed dates


def find_break(years: FloatArray, calibration: Calibration) -> int | None:
    split = find_best_split(years, np.full(len(years), float(CHUNK_LENGTH)), calibration.intervals)
    return split.position if compute_split_p_value(split, calibration.split_statistics) <= SIGNIFICANCE_LEVEL else None


def tabulate_breaks(series: list[tuple[float, FloatArray]], calibration: Calibration) -> str:
    """`series` has each text's assumed date and the estimates of its consecutive windows."""
    parts = [
        years[start:stop] for _, years in series for start, stop in pairwise(range(0, len(years) + 1, PART_LENGTH))
    ]
    long_series = [(date, years) for date, years in series if len(years) >= PART_LENGTH]
    rows = []
    for name, texts in ((f"{PART_LENGTH} windows", parts), ("all windows", [years for _, years in long_series])):
        break_count = sum(find_break(years, calibration) is not None for years in texts)
        rows.append([f"Unspliced, {name}", str(len(texts)), str(break_count), "–"])
    for low, high in SPLICE_GAPS:
        positions = [
            find_break(np.r_[first[:PART_LENGTH], second[:PART_LENGTH]], calibration)
            for (first_date, first), (second_date, second) in permutations(long_series, 2)
            if low <= abs(first_date - second_date) <= high
        ]
        offsets = [abs(position - PART_LENGTH) for position in positions if position is not None]
        counts = len(positions), len(offsets), sum(offset <= 2 for offset in offsets)
        rows.append([f"Spliced, {low:,} to {high:,} years apart", *map(str, counts)])
    return format_table(["Texts", "Number", "With a break", "Within two windows of the splice"], rows)


def main() -> None:
    detector, profile_path = parse_options()
    corpus, profile = load_corpus("paper"), load_estimator(detector, profile_path).profile
    work_ids, rows, series, errors, covered = {work.id for work in profile.reference.works}, [], [], [], []
    for entry in corpus.entries:
        estimator = load_estimator(detector, profile_path, list({LEFT_OUT.get(entry.id, entry.id)} & work_ids))
        text = corpus.read(entry)
        text = text.select(abs(np.arange(len(text)) + 0.5 - len(text) / 2) < MAX_TOKEN_COUNT / 2)
        hits, assumed = estimator.find_hits(text), (entry.earliest + entry.latest) / 2
        date = date_text(estimator, text, hits)
        bounds = split_section(0, len(text), hits.word_offsets, CHUNK_LENGTH)
        years = np.array([estimator.estimate_span(hits, *span).year for span in pairwise(bounds)])
        series.append((assumed, years))
        errors.append(abs(years - assumed).mean())
        covered.append(date.low <= assumed <= date.high)
        numbers = (f"{value:.0f}".replace("-", "−") for value in (assumed, date.year, date.low, date.high, errors[-1]))
        rows.append([entry.title, *numbers, " ".join(f"`{flag}`" for flag in date.flags)])
    rows.append(["**All**", "", "", f"{sum(covered)} of {len(covered)} covered", "", f"{np.mean(errors):.0f}", ""])
    header = ["Text", "Assumed", "Estimate", "Low", "High", "Mean error of a window", "Flags"]
    breaks = tabulate_breaks(series, profile.header.calibration)
    replace_tables("dating.md", {"editions": format_table(header, rows), "breaks": breaks})


if __name__ == "__main__":
    main()
