"""`vikara compare`: the features, queries and lemmas in which two groups of passages differ."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.corpus.manifest import Corpus, load_corpus
from vikara.corpus.parts import match_references
from vikara.formats.readers import DEFAULTS, ReadOptions
from vikara.inference.annotation_cache import require_analyser
from vikara.inference.cache import detect_features
from vikara.inference.candidates import DetectionResult
from vikara.inference.detector import Detector
from vikara.inference.query_rates import compute_query_rate
from vikara.inference.query_search import search_text
from vikara.inference.rates import compute_rates
from vikara.patterns.query_engine import Query
from vikara.patterns.query_parser import parse_query
from vikara.stats.comparison import SampleCounts, compute_rate_ratios, judge_differences, pool_samples
from vikara.text.document import Text
from vikara.workflows.groups import GroupMember, Selector, iter_members, name_group
from vikara.workflows.occurrences import Occurrences, find_lemmas, get_detected_features, mask_mantras
from vikara.workflows.text_statistics import summarize_occurrences, tabulate_rates

MIN_LEMMA_COUNT = 5  # in both groups together; a rarer lemma is not tested

log = logging.getLogger(__name__)


class SelectedTokens(NamedTuple):
    text: Text
    detections: DetectionResult
    mask: NDArray[np.bool_]


type Group = dict[str, SelectedTokens]  # by the text's fingerprint


def compare_groups(
    first: Selector | Sequence[Selector],
    second: Selector | Sequence[Selector],
    detector: Detector,
    corpus: str | Path | Corpus | None = None,
    queries: str | Sequence[str] = (),
    lemmas: bool = False,
    false_discovery_rate: float = 0.05,
    features: bool = False,
    read_options: ReadOptions = DEFAULTS,
) -> pd.DataFrame:
    """Return a row for each feature, query and lemma, with its rates in `first` and `second` and their test.

    Strings in a group are selectors in `corpus`, as `iter_members` describes. The catalogue's features are compared if
    `features` is true, or if there are no `queries` and no `lemmas`. Tokens that are in both groups count
    only in the smaller one.
    """
    if not 0 < false_discovery_rate < 1:
        raise VikaraError(f"the false discovery rate is {false_discovery_rate}; give one between 0 and 1")
    query_texts = dict.fromkeys([queries] if isinstance(queries, str) else queries)
    parsed = [parse_query(text, lambda: detector.catalogue, read_options.scheme) for text in query_texts]
    if parsed or lemmas:
        require_analyser(detector.tagger)
    requested = {"feature": features or not (parsed or lemmas), "query": parsed, "lemma": lemmas}
    corpus = corpus if corpus is None or isinstance(corpus, Corpus) else load_corpus(corpus)
    sides = [_list_selectors(side) for side in (first, second)]
    names = name_group(sides[0]), name_group(sides[1])
    groups = [_select_tokens(side, detector, corpus, read_options) for side in sides]
    _remove_overlap(*sorted(groups, key=_count_tokens))
    for name, group in zip(names, groups, strict=True):
        if not _count_tokens(group):
            raise VikaraError(f"the group {name!r} has no words of its own; select other passages for it")
    tables = []
    for kind in filter(requested.get, requested):
        samples = (
            pool_samples(
                [_count_items(kind, detector, tokens, parsed) for tokens in group.values() if tokens.mask.any()]
            )
            for group in groups
        )
        table = compute_rate_ratios(*samples).assign(kind=kind)
        tables.append(table[table.first_count + table.second_count >= MIN_LEMMA_COUNT] if kind == "lemma" else table)
    return judge_differences(pd.concat(tables), names, false_discovery_rate)


def _list_selectors(group: Selector | Sequence[Selector]) -> list[Selector]:
    return [group] if isinstance(group, str | Path | Text | GroupMember) else list(group)


def _select_tokens(selectors: list[Selector], detector: Detector, corpus: Corpus | None, options: ReadOptions) -> Group:
    group: Group = {}
    for text, mantras, references in (m for selector in selectors for m in iter_members(selector, corpus, options)):
        mask = match_references(text, references) if references else np.ones(len(text), bool)
        if text.fingerprint not in group:
            group[text.fingerprint] = SelectedTokens(text, detect_features(detector, text), np.zeros(len(text), bool))
        tokens = group[text.fingerprint]
        tokens.mask[mask & mask_mantras(tokens.detections, mantras)] = True
    return group


def _count_tokens(group: Group) -> int:
    return sum(int(tokens.mask.sum()) for tokens in group.values())


def _remove_overlap(smaller: Group, larger: Group) -> None:
    for key in smaller.keys() & larger.keys():
        if (is_shared := smaller[key].mask & larger[key].mask).any():
            log.info(
                f"{smaller[key].text.name}: {is_shared.sum():,} words are in both groups, and count in the smaller."
            )
            larger[key].mask[is_shared] = False


def _count_items(kind: str, detector: Detector, tokens: SelectedTokens, queries: list[Query]) -> SampleCounts:
    """Return the statistics of the features, the `queries` or the lemmas in `tokens`, according to `kind`."""
    text, detections, mask = tokens
    rates = None
    if kind == "feature":
        occurrences = get_detected_features(detector, [detections])
        rates = tabulate_rates(compute_rates(detector, detections.select_tokens(mask)))
    elif kind == "query":
        results = search_text(detector.tagger, text, queries)
        hits = [matches.first_token[matches.detected] for matches in results]
        query_index = np.repeat(np.arange(len(hits)), list(map(len, hits)))
        occurrences = Occurrences([query.text for query in queries], np.concatenate(hits), query_index)
        calibration = detector.config.query_calibration
        rates = tabulate_rates([compute_query_rate(matches, calibration, token_mask=mask) for matches in results])
    else:
        occurrences = find_lemmas(detector, text)
    return summarize_occurrences(text, occurrences, detections.word_counts, mask, rates)
