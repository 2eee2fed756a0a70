"""Gold-labelled text to tune and evaluate on."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Mask
from vikara.core.errors import VikaraError
from vikara.evaluation.seen_examples import Hashes, hash_sentences
from vikara.inference.candidates import Candidates, encode_cells
from vikara.patterns.catalogue import Catalogue
from vikara.patterns.gold import find_gold_instances, match_gold_tokens
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

ALL_AGES = "all"


@dataclass(frozen=True)
class EvaluationDataset:
    """An example is a sentence of `annotation` or, where that is None, a row of a gold table."""

    name: str
    text: Text
    annotation: AnnotationTable | None
    example_hashes: Hashes
    # For each token:
    example: NDArray[Any]
    age: NDArray[Any]
    work: NDArray[Any]
    scored: Mask  # false for a token that is only context
    # Feature indices are the catalogue's:
    features: list[int]  # the features that have gold labels here
    positives: Candidates  # one for each token and feature that it has
    instances: Candidates  # one for each grammatical word and feature that it has
    expected_false_positives: Candidates | None = None

    @cached_property
    def word_counts(self) -> NDArray[Any] | None:
        """The number of grammatical words in each token, or None for a gold table."""
        table = self.annotation
        return None if table is None else np.bincount(table.columns["token_index"], table.ends_word)

    def select_scored(self, candidates: Candidates) -> Candidates:
        """Return the `candidates` on scored tokens whose features have gold labels."""
        return candidates.select_rows(self.scored[candidates.token_index] & np.isin(candidates.feature, self.features))

    def is_correct(self, candidates: Candidates) -> Mask:
        return match_candidates(candidates, self.positives)

    def group_tokens(self, labels: NDArray[Any]) -> dict[str, Mask]:
        """Return a mask of the scored tokens for each value in `labels` (`age` or `work`) that has any."""
        indices: dict[str, int] = {}
        codes = np.array([indices.setdefault(label, len(indices)) for label in labels])
        masks = {label: (codes == index) & self.scored for label, index in indices.items()}
        return {label: mask for label, mask in masks.items() if mask.any()}

    def group_by_age(self) -> dict[str, Mask]:
        """Return a mask of the scored tokens of each age, and last that of ALL_AGES."""
        ages = self.group_tokens(self.age)
        return {age: mask for age, mask in ages.items() if age != ALL_AGES} | {ALL_AGES: self.scored}


def match_candidates(candidates: Candidates, others: Candidates) -> Mask:
    """Return, for each of `candidates`, whether `others` has one with the same token and feature."""
    return np.isin(
        encode_cells(candidates.token_index, candidates.feature), encode_cells(others.token_index, others.feature)
    )


def build_gold_candidates(tokens_by_feature: dict[int, Any]) -> Candidates:
    tokens = np.concatenate([[], *tokens_by_feature.values()])
    features = np.repeat(list(tokens_by_feature), [len(indices) for indices in tokens_by_feature.values()])
    return Candidates.from_unsorted(tokens, features, np.ones(len(tokens)), np.ones(len(tokens)))


def build_evaluation_dataset(table: AnnotationTable, catalogue: Catalogue, name: str) -> EvaluationDataset:
    """Return the dataset that the gold conditions of `catalogue` derive from `table`."""
    conditions = {index: feature.gold for index, feature in enumerate(catalogue.features) if feature.gold}
    if not conditions:
        raise VikaraError(f"{catalogue.name}: no feature has a gold condition; add one, or name a table with gold=")
    token_index = table.columns["token_index"]
    return EvaluationDataset(
        name=name,
        text=replace(table.text, name=name),
        annotation=table,
        example_hashes=hash_sentences(table),
        example=table.columns["sentence"],
        age=table.age_of_token,
        work=table.work_of_token,
        scored=np.ones(len(table.text), bool),
        features=list(conditions),
        positives=build_gold_candidates(
            {index: np.flatnonzero(match_gold_tokens(gold, table)) for index, gold in conditions.items()}
        ),
        instances=build_gold_candidates(
            {index: token_index[find_gold_instances(gold, table)] for index, gold in conditions.items()}
        ),
    )
