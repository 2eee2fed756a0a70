"""Simulate review with the DCS dev annotation as the reviewer: `python benchmarks/review.py`.

For the subjunctives, injunctives and vocatives of each Vedic work, it judges the first 100 candidates of the sample,
and compares the interval with the model's own. Each target is reviewed as a catalogue feature and as a query. The
table is written to docs/review.md.
"""

import argparse

import numpy as np
import pandas as pd
from doc_tables import format_table, replace_tables

from vikara.corpus.dcs import load_dcs
from vikara.inference.detector import Detector, load_detector
from vikara.patterns.query_engine import match_query
from vikara.patterns.query_parser import parse_query
from vikara.review.estimation import CountEstimate, estimate_reviewed_count
from vikara.review.sampling import SampleDesign
from vikara.review.targets import AnalysedText, TargetMatches, find_target_matches, parse_target
from vikara.text.annotation import AnnotationTable

COLUMNS = ("Cases", "Target", "Number", "Median width", "Narrower by", "Coverage", "Instances that are no candidate")
QUERIES = {"subjunctive": '[Mood="Sub"]', "injunctive": '[Mood="Jus"]', "vocative": '[Case="Voc"]'}


def label_candidates(matches: TargetMatches, gold_tokens: np.ndarray) -> np.ndarray:
    """Return whether each candidate is true. A token with k gold instances has its k most probable candidates true."""
    order = np.lexsort((-matches.probability, matches.first_token))
    tokens = matches.first_token[order]
    ranks = np.arange(len(tokens)) - np.searchsorted(tokens, tokens)
    labels = np.empty(len(tokens), bool)
    labels[order] = ranks < np.searchsorted(gold_tokens, tokens, "right") - np.searchsorted(gold_tokens, tokens)
    return labels


def review_sample(
    matches: TargetMatches, labels: np.ndarray, prior: CountEstimate, size: int, seed: int
) -> CountEstimate:
    random_numbers = np.random.default_rng(seed).integers(2**63, size=len(labels), dtype=np.uint64)
    design, is_judged = (
        SampleDesign.from_probabilities(matches.probability, random_numbers),
        np.zeros(len(labels), bool),
    )
    for _ in range(min(size, len(labels))):
        is_judged[design.list_pending(is_judged)[0]] = True
    return estimate_reviewed_count(design, matches.probability, is_judged, np.where(is_judged, labels, np.nan), prior)


def simulate_work(detector: Detector, work: str, gold: AnnotationTable, size: int, repeat_count: int) -> list[dict]:
    analysed, rows = AnalysedText(detector, gold.text), []
    for feature_id, query in QUERIES.items():
        gold_tokens = gold.columns["token_index"][match_query(parse_query(query), gold).first_word]
        for kind, target in (("feature", feature_id), ("query", query)):
            matches = find_target_matches(analysed, parse_target(detector, target))
            if matches.rate.low is None:
                raise SystemExit(f"{target}: the model gives no interval to compare with; tune it first")
            prior = CountEstimate(*(value * matches.rate.words / 1000 for value in matches.rate[3:]))
            labels, true_count = label_candidates(matches, gold_tokens), len(gold_tokens)
            for seed in range(repeat_count):
                # As in the app, a text without candidates has nothing to judge and keeps the model's interval.
                estimate = review_sample(matches, labels, prior, size, seed) if len(labels) else prior
                rows.append(
                    {"kind": kind, "feature": feature_id, "work": work, "true": true_count, "candidates": len(labels)}
                    | {
                        "not_candidates": true_count - labels.sum(),
                        "model_covers": prior.low <= true_count <= prior.high,
                    }
                    | {"model_width": prior.high - prior.low, "width": estimate.high - estimate.low}
                    | {"covers": estimate.low <= true_count <= estimate.high}
                )
    return rows


def summarize_cases(cases: pd.DataFrame) -> list[str]:
    """Return the cells of COLUMNS after the first two."""
    model_width, width = cases.model_width.median(), cases.width.median()
    return [
        str(len(cases.drop_duplicates(["work", "feature"]))),
        f"{model_width:.1f} → {width:.1f}",
        f"{1 - width / model_width:.0%}",
        f"{cases.model_covers.mean():.3f} → {cases.covers.mean():.3f}",
        f"{cases.not_candidates.sum() / cases.true.sum():.1%}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--judgements", type=int, default=100)
    parser.add_argument("--repeats", type=int, default=20, help="random samples for each work and target")
    parser.add_argument("--output", help="a CSV file for the single cases")
    options = parser.parse_args()
    detector, dev = load_detector(), load_dcs().select(split="dev", age="vedic")
    cases = pd.DataFrame(
        row
        for work in dev.works
        for row in simulate_work(detector, work, dev.select(work=work), options.judgements, options.repeats)
    )
    if options.output:
        cases.to_csv(options.output, index=False)
    subsets = {
        "All": cases,
        "With an instance": cases[cases.true > 0],
        f"With over {options.judgements} candidates": cases[cases.candidates > options.judgements],
    }
    rows = [
        [name, kind, *summarize_cases(group)]
        for name, subset in subsets.items()
        for kind, group in subset.groupby("kind")
    ]
    replace_tables("review.md", {"simulation": format_table(COLUMNS, rows)})


if __name__ == "__main__":
    main()
