"""Score the regex rules against the DCS's annotation, token by token."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from vikara.core.arrays import Index
from vikara.corpus.dcs_split import AGES
from vikara.evaluation.classification import ConfusionCounts
from vikara.patterns.catalogue import Catalogue
from vikara.patterns.diagnostics import CoverageStatistics, compute_coverage, find_exclusive_features
from vikara.patterns.gold import match_gold_words
from vikara.patterns.matching import Matcher
from vikara.patterns.schema import Feature
from vikara.text.annotation import AnnotationTable


@dataclass(frozen=True)
class PatternScore:
    feature: Feature
    coverage: CoverageStatistics | None  # None if the feature has no rule, or needs accents
    counts: dict[str, ConfusionCounts]  # by age; empty if the feature has no coverage or no gold
    hits: Index  # token indices, as are the next two
    false_positives: Index
    false_negatives: Index


def score_patterns(catalogue: Catalogue, dcs: AnnotationTable) -> list[PatternScore]:
    """Return the score of each feature of `catalogue` on the gold annotation `dcs`."""
    matches = Matcher(catalogue).match(dcs.text)
    tokens, feature_indices = matches.token_index[matches.kept], matches.feature[matches.kept]
    gold_bits = np.array([np.packbits(match_gold_words(feature.gold, dcs)) for feature in catalogue.features])
    coverages = compute_coverage(matches, find_exclusive_features(catalogue, gold_bits), len(dcs.text))
    token_index = dcs.columns["token_index"]
    age_masks = {age: dcs.age_of_token == age for age in AGES}
    scores = []
    for index, feature in enumerate(catalogue.features):
        hits = np.unique(tokens[feature_indices == index]).astype(np.intp)
        coverage = coverages[index] if feature.has_rules and feature.is_measurable(dcs.text) else None
        if not (feature.gold and coverage):
            scores.append(PatternScore(feature, coverage, {}, hits, hits[:0], hits[:0]))
            continue
        is_true, is_hit = np.zeros((2, len(dcs.text)), bool)
        is_true[token_index[np.unpackbits(gold_bits[index], count=len(token_index)).view(bool)]] = is_hit[hits] = True
        counts = {age: ConfusionCounts.from_masks(is_true & mask, is_hit & mask) for age, mask in age_masks.items()}
        errors = np.flatnonzero(is_hit & ~is_true), np.flatnonzero(is_true & ~is_hit)
        scores.append(PatternScore(feature, coverage, counts, hits, *errors))
    return scores


def find_frequent_tokens(dcs: AnnotationTable, tokens: Index, limit: int) -> list[tuple[int, int]]:
    """Return the first token index and the count of the `limit` most frequent spellings among `tokens`."""
    ids = dcs.text.ids[tokens].tolist()
    first_token = dict(zip(reversed(ids), reversed(tokens.tolist()), strict=True))
    return [(first_token[spelling_id], count) for spelling_id, count in Counter(ids).most_common(limit)]
