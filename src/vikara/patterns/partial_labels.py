"""Partial labels: the features that a token may have, where no rule has decided between them."""

from typing import NamedTuple

import numpy as np

from vikara.core.arrays import Index
from vikara.core.errors import VikaraError
from vikara.patterns.catalogue import Catalogue
from vikara.patterns.matching import Matches
from vikara.patterns.schema import Feature, PartialLabelRule, Rule


class PartialLabelGroup(NamedTuple):
    """Mutually exclusive `classes`, and rules that each allow some of them."""

    classes: list[str]
    priors: list[dict[str, float]]  # by rule: the probability of each class that it allows
    catalogue: Catalogue  # the features of `classes`, and then a feature for each rule

    def select_first_rules(self, matches: Matches) -> tuple[Index, Index]:
        """Return the tokens that match a rule but no class, each with its first rule. `matches` are of `catalogue`."""
        token_index, rule_index = matches.token_index[matches.kept], matches.feature[matches.kept] - len(self.classes)
        order = np.lexsort((rule_index, token_index))
        first_rows = order[np.unique(token_index[order], return_index=True)[1]]
        rows = first_rows[rule_index[first_rows] >= 0]
        return token_index[rows].astype(np.int64), rule_index[rows].astype(np.int64)


def load_partial_label_groups(catalogue: Catalogue) -> list[PartialLabelGroup]:
    """Return the groups that have a class in `catalogue`. A group replaces any earlier one that shares a class."""
    groups: list[PartialLabelGroup] = []
    for file, shared_terms, features in catalogue.partial_label_files:
        for number, entry in enumerate(file.iter_partial_labels(shared_terms), 1):
            location, classes = f"{file.path}: partial_labels {number}", list(dict.fromkeys(entry.classes))
            if unknown := set(classes) - features.keys():
                raise VikaraError(
                    f"{location}: there is no feature {min(unknown)!r}; `vikara patterns list` names them all"
                )
            rules = [_convert_to_feature(rule, f"rule {index}") for index, rule in enumerate(entry.rules, 1)]
            combined = Catalogue(location, [*map(features.__getitem__, classes), *rules], catalogue.weighting)
            combined.validate(rule.id for rule in rules)
            groups = [group for group in groups if set(group.classes).isdisjoint(classes)]
            groups.append(PartialLabelGroup(classes, [compute_prior(rule.allows) for rule in entry.rules], combined))
    return [group for group in groups if not set(group.classes).isdisjoint(catalogue.ids)]


def compute_prior(allowed_classes: list[str]) -> dict[str, float]:
    """Return probabilities that are inversely proportional to the rank in `allowed_classes`, as in Zipf's law."""
    weights = {name: 1 / rank for rank, name in enumerate(dict.fromkeys(allowed_classes), 1)}
    return {name: weight / sum(weights.values()) for name, weight in weights.items()}


def _convert_to_feature(rule: PartialLabelRule, feature_id: str) -> Feature:
    return Feature.model_construct(id=feature_id, **{name: getattr(rule, name) for name in Rule.model_fields})
