"""Training labels from the catalogue's rules (Algorithm 1) on raw text."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from vikara.core.arrays import Index
from vikara.inference.cache import get_rule_matches
from vikara.patterns.catalogue import Catalogue
from vikara.patterns.matching import Matcher
from vikara.patterns.partial_labels import PartialLabelGroup, load_partial_label_groups
from vikara.text.document import Text
from vikara.training.datasets import FeatureLabels, LabeledDataset
from vikara.training.settings import WeakSettings


class UnlabeledCorpus(NamedTuple):
    text: Text
    # By token:
    period: NDArray[np.int64]  # -1 if unknown
    usable: NDArray[np.bool_]  # false where the token also occurs in a held-out sentence


def build_weak_dataset(
    corpus: UnlabeledCorpus,
    catalogue: Catalogue,
    settings: WeakSettings,
    passage_words: int,
    feature_weights: NDArray[np.float64] | float = 1.0,
) -> LabeledDataset:
    """Return the usable tokens of `corpus`, with a label position at each rule match and each partial label.

    A kept match is a positive label. Where a rule of a category matched, the category's other features are negatives
    of weight 1, and so are the features that a partial label excludes. Every other negative has
    `settings.silent_weight`. `feature_weights` scales each feature's weights.
    """
    if not settings.cues:
        catalogue = replace(catalogue, weighting=catalogue.weighting.model_copy(update={"positive": 0, "negative": 0}))
    text, matches = corpus.text, get_rule_matches(Matcher(catalogue), corpus.text)
    groups = load_partial_label_groups(catalogue) if settings.partial_labels else []
    partial_tokens, partial_index, priors = _find_partial_labels(groups, catalogue, text)
    # A row for each category and then for each group, with the features whose absence its labels imply.
    categories, category = np.unique([feature.category for feature in catalogue.features], return_inverse=True)
    in_group = np.array([np.isin(catalogue.ids, group.classes) for group in groups], bool).reshape(-1, len(category))
    is_decided = np.vstack([np.arange(-1, len(categories))[:, None] == category, in_group])

    # The labels of a class lie at the end of their token, so that rule matches and partial labels are comparable.
    lengths = np.array(list(map(len, text.vocabulary)))[text.ids]
    match_end = np.where(in_group.any(axis=0)[matches.feature], lengths[matches.token_index], matches.end)
    token_index, end = np.append(matches.token_index, partial_tokens), np.append(match_end, lengths[partial_tokens])
    weight_row = 1 + np.append(category[matches.feature], len(categories) + priors.sum(-1).argmax(-1)[partial_index])
    prior_row = np.pad(partial_index, (len(matches), 0))
    padding = (0, len(partial_tokens))
    kept, feature_index = np.pad(matches.kept, padding), np.pad(matches.feature, padding)
    confidence = np.pad(matches.confidence, padding)

    rows = np.flatnonzero(corpus.usable[token_index])
    rows = rows[np.lexsort((end[rows], token_index[rows]))]
    kept, feature_index = kept[rows], feature_index[rows]
    positives = (np.ones(kept.sum(), np.float32), (np.flatnonzero(kept), feature_index[kept]))
    return replace(
        LabeledDataset.from_text(text.select(corpus.usable), corpus.period[corpus.usable], passage_words),
        token_index=(np.cumsum(corpus.usable) - 1)[token_index[rows]],
        end=end[rows],
        ignored=np.zeros(len(rows), bool),
        build_feature_labels=partial(
            FeatureLabels,
            features=sparse.csr_array(positives, shape=(len(rows), len(category))),
            weights=(np.where(is_decided, 1, settings.silent_weight) * feature_weights).astype(np.float32),
            weight_row=weight_row[rows],
            confidence=confidence[rows],
            priors=priors if groups else None,
            prior_row=prior_row[rows],
        ),
    )


def _find_partial_labels(
    groups: list[PartialLabelGroup], catalogue: Catalogue, text: Text
) -> tuple[Index, Index, NDArray[np.float32]]:
    """Return the token of each partial label in `text`, its row in the priors, and the priors of `FeatureLabels`."""
    columns = {feature_id: index for index, feature_id in enumerate(catalogue.ids)}
    priors = np.zeros(
        (1 + sum(len(group.priors) for group in groups), max(len(groups), 1), len(columns) + 1), np.float32
    )
    token_index, prior_row, first_row = np.zeros(0, np.int64), np.zeros(0, np.int64), 1
    for group_index, group in enumerate(groups):
        for row, prior in enumerate(group.priors, first_row):
            np.add.at(priors[row, group_index], [columns.get(name, -1) for name in prior], list(prior.values()))
        tokens, rule_index = group.select_first_rules(get_rule_matches(Matcher(group.catalogue), text))
        token_index, prior_row = np.append(token_index, tokens), np.append(prior_row, first_row + rule_index)
        first_row += len(group.priors)
    return token_index, prior_row, priors
