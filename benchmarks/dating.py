"""Rebuild the bundled dating profile, and write its cross-validation tables in docs/dating.md.

python benchmarks/dating.py [--model DIRECTORY --profile FILE]
"""

import argparse
from pathlib import Path

import numpy as np
from doc_tables import format_table, replace_tables

from vikara.core.arrays import FloatArray, Mask
from vikara.corpus.manifest import load_corpus
from vikara.inference.detector import Detector, load_detector
from vikara.stats.dating.calibration import CrossValidation, cross_validate
from vikara.stats.dating.intervals import HeldOutEstimates, fit_intervals
from vikara.stats.dating.profile import write_profile
from vikara.stats.dating.reference import CHUNK_LENGTH, ReferenceCounts
from vikara.workflows.dating.building import EXCERPT_LENGTHS, fit_profile, sample_reference
from vikara.workflows.dating.estimator import BUNDLED_PROFILE

GRAMMAR_DOMAINS = ("morphological", "syntactic")


def parse_options() -> tuple[Detector, Path]:
    """Return the detector and the profile's path from the command line; the defaults are the bundled ones."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--model", type=Path)
    parser.add_argument("--profile", type=Path, default=BUNDLED_PROFILE)
    options = parser.parse_args()
    return load_detector(model=options.model), options.profile


def compute_mean_error(estimates: HeldOutEstimates, works: Mask) -> str:
    selected = estimates.select_works(works)
    return f"{np.average(abs(selected.years - selected.true_years), weights=selected.weights):.0f}"


def predict_from_groups(reference: ReferenceCounts, groups: list[str | None]) -> HeldOutEstimates:
    """Return, for each work, the median date of the other families' works in its group, or of all if there is none."""
    years, labels = reference.work_years, np.array(groups)
    medians = []
    for family, group in zip(reference.work_families, groups, strict=True):
        others = reference.work_families != family
        peers = others & (labels == group)
        medians.append(np.median(years[peers if peers.any() else others]))
    return HeldOutEstimates(0, np.array(medians), years, np.arange(len(years)))


def compute_nested_bounds(reference: ReferenceCounts, results: CrossValidation) -> list[FloatArray]:
    """Return the bounds of each held-out estimate, from intervals that were fitted without its family's errors."""
    bounds = [np.empty((2, len(estimates.years))) for estimates in results.estimates]
    for family in np.unique(reference.work_families):
        is_other = reference.work_families != family
        table = fit_intervals([estimates.select_works(is_other) for estimates in results.estimates])
        for estimates, length_bounds in zip(results.estimates, bounds, strict=True):
            rows = ~is_other[estimates.work_index]
            length_bounds[:, rows] = table.get_bounds(estimates.years[rows], estimates.words)
    return bounds


def tabulate_lengths(reference: ReferenceCounts, results: CrossValidation, subsets: dict[str, Mask]) -> str:
    names = [*(f"{length:,} words" for length in (*EXCERPT_LENGTHS, CHUNK_LENGTH)), "A work's whole sample"]
    rows = []
    for name, estimates, (low, high) in zip(
        names, results.estimates, compute_nested_bounds(reference, results), strict=True
    ):
        is_covered = (low <= estimates.true_years) & (estimates.true_years <= high)
        weights = [estimates.weights * works[estimates.work_index] for works in subsets.values()]
        coverages = " / ".join(f"{np.average(is_covered, weights=weight):.0%}" for weight in weights)
        widths = " / ".join(f"{np.average(high - low, weights=weight):.0f}" for weight in weights)
        errors = " / ".join(compute_mean_error(estimates, works) for works in subsets.values())
        rows.append([name, errors, coverages, widths])
    return format_table(["Length", "Mean absolute error", "Coverage of the 90% interval", "Mean width"], rows)


def main() -> None:
    detector, profile_path = parse_options()
    corpus = load_corpus("reference")
    sample = sample_reference(corpus, detector)
    write_profile(fit_profile(corpus, detector, sample), profile_path)

    reference, entries_by_id = sample.reference, {entry.id: entry for entry in corpus.entries}
    entries = [entries_by_id[work.id] for work in reference.works]
    is_vedic = np.array(["Vedic" in (entry.period or "") for entry in entries])
    subsets = {"All": np.ones_like(is_vedic), "Vedic": is_vedic, "Later": ~is_vedic}
    domains = np.array(
        [*(detector.catalogue[name].domain for name in reference.features), *[""] * len(reference.lemmas)]
    )
    results = cross_validate(reference, sample.excerpts)
    grammar_results = cross_validate(reference, columns=np.isin(domains, GRAMMAR_DOMAINS))
    methods = {
        "Features and lemmas (`vikara date`)": results.chunk_estimates,
        "Features only": cross_validate(reference, columns=domains != "").chunk_estimates,
        "Grammar only: morphological and syntactic features": grammar_results.chunk_estimates,
        "Genre only: the median date of the genre's other works": predict_from_groups(
            reference, [entry.genre for entry in entries]
        ),
        "No evidence: the median date of the other works": predict_from_groups(reference, [None] * len(entries)),
    }
    rows = [
        [name, *(compute_mean_error(method, works) for works in subsets.values())] for name, method in methods.items()
    ]
    header = ["Evidence", *(f"{name} ({works.sum()} works)" for name, works in subsets.items())]
    replace_tables(
        "dating.md", {"errors": format_table(header, rows), "lengths": tabulate_lengths(reference, results, subsets)}
    )


if __name__ == "__main__":
    main()
