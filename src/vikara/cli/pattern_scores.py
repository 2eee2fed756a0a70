"""`vikara patterns score`: the table of scores, and the most frequent errors."""

import argparse
from collections.abc import Iterator

from vikara.core.errors import VikaraError
from vikara.corpus.dcs import load_dcs
from vikara.corpus.dcs_split import AGES
from vikara.evaluation.classification import MIN_SUPPORT, compute_macro_average
from vikara.evaluation.feature_page import format_value, render_feature_page
from vikara.evaluation.pattern_scores import PatternScore, find_frequent_tokens, score_patterns
from vikara.patterns.catalogue import Catalogue
from vikara.text.annotation import AnnotationTable

DEFAULT_TRAIN_TOKENS = 400_000
DEFAULT_EXAMPLE_COUNT = 10


def print_scores(catalogue: Catalogue, options: argparse.Namespace) -> None:
    token_count = DEFAULT_TRAIN_TOKENS if options.words is None and options.split == "train" else options.words
    dcs = load_dcs().select(split=options.split, benchmark=True).sample(token_count)
    if not len(dcs.text):
        raise VikaraError(f"DCS: no words of the {options.split} split to score on; check --words and VIKARA_DATA")
    scores = score_patterns(catalogue, dcs)
    if options.format == "markdown":
        print("\n".join(render_feature_page(scores, options.split, len(dcs.text), options.command)).rstrip())
        return
    print(f"DCS {options.split}, {len(dcs.text):,} written words. Overlap and conflict are among the features below.\n")
    print(*_format_table(scores), sep="\n")
    example_count = options.show if options.show is not None else DEFAULT_EXAMPLE_COUNT if options.features else 0
    for score in scores:
        for line in _format_examples(score, dcs, example_count):
            print(line)


def _format_table(scores: list[PatternScore]) -> Iterator[str]:
    width = max(len("feature"), *(len(score.feature.id) for score in scores))
    yield f"{'':{width}} {'% of words':>25}" + "".join(f" | {age:21}" for age in AGES).rstrip()
    yield f"{'feature':{width}} coverage overlap conflict" + f" | {'true':>6} {'P':>4} {'R':>4} {'F1':>4}" * len(AGES)
    for score in scores:
        shares = score.coverage or [None] * 3
        coverage, overlap, conflict = (format_value(share and 100 * share, ".3f") for share in shares)
        cells = [
            f"{c.true:6} {format_value(c.precision):>4} {format_value(c.recall):>4} {format_value(c.f1):>4}"
            for c in score.counts.values()
        ]
        reason = "no gold" if score.coverage else "the DCS has no accents" if score.feature.has_rules else "no rule"
        yield f"{score.feature.id:{width}} {coverage:>8} {overlap:>7} {conflict:>8} | {' | '.join(cells) or reason}"
    for age in AGES:
        age_counts = [score.counts[age] for score in scores if score.counts]
        if (feature_count := sum(counts.true >= MIN_SUPPORT for counts in age_counts)) > 1:
            precision, f1 = compute_macro_average(age_counts, "precision"), compute_macro_average(age_counts)
            yield (
                f"{age}: macro-precision {precision:.3f}, macro-F1 {f1:.3f} "
                f"({feature_count} features with true ≥ {MIN_SUPPORT})"
            )


def _format_examples(score: PatternScore, dcs: AnnotationTable, example_count: int) -> Iterator[str]:
    errors = {"false hits": score.false_positives, "misses": score.false_negatives}
    for title, tokens in (errors if score.counts else {"hits": score.hits}).items():
        if examples := find_frequent_tokens(dcs, tokens, example_count):
            yield f"\n{score.feature.id}: commonest of {len(tokens):,} {title}"
        for token, count in examples:
            left, spelling, right = dcs.text.get_context(token, 2)
            yield f"{count:6}  {left} <{spelling}> {right}  [{dcs.describe_token(token)}]"
