"""Training labels from gold annotation: the DCS or a user's CoNLL-U."""

from collections.abc import Mapping
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from vikara.corpus.dcs_split import AGES
from vikara.patterns.catalogue import Catalogue
from vikara.patterns.gold import Condition, find_gold_instances, match_gold_words
from vikara.text.annotation import AnnotationTable
from vikara.training.datasets import FeatureLabels, LabeledDataset, build_indicator_matrix, compute_passage_bounds

# These tags denote the perfect, but the Vedic Treebank also gives them to many imperfects and aorists.
PLAIN_PAST = Condition(tags=["Tense=Past", "Mood=Ind"], without=["Formation"])
# In the Ṛgveda, the words with these tags are agent nouns.
PERIPHRASTIC_FUTURE = Condition(tags=["Tense=Fut", "Formation=peri"])


def build_gold_dataset(
    table: AnnotationTable, catalogue: Catalogue, repeats: Mapping[str, int], passage_words: int
) -> LabeledDataset:
    """Return `table` in passages of whole sentences. `repeats` is by age; an age that it lacks occurs once an epoch."""
    columns = table.columns
    sentence = columns["sentence"]
    starts_sentence = np.diff(sentence, prepend=-1) != 0
    section = (2 * columns["chapter"] + columns["treebank"])[sentence]
    bounds = compute_passage_bounds(starts_sentence, np.diff(section, prepend=-1) != 0, passage_words)
    ages = table.age_of_token[bounds[:, 0]]
    return LabeledDataset(
        text=table.text,
        starts_sentence=starts_sentence,
        token_index=columns["token_index"],
        end=columns["end"],
        ignored=find_unreliable_words(table),
        bounds=bounds,
        repeats=np.array([repeats.get(age, 1) for age in ages]),
        period=np.array([AGES.index(age) if age in AGES else -1 for age in ages]),
        unsandhied=columns["treebank"][sentence[bounds[:, 0]]] == 1,
        annotation=table,
        build_feature_labels=partial(_build_feature_labels, table, [feature.gold for feature in catalogue.features]),
    )


def find_unreliable_words(table: AnnotationTable) -> NDArray[np.bool_]:
    """Return the words whose FEATS are known to be unreliable in the DCS."""
    in_treebank = table.columns["treebank"][table.sentence_of_word] == 1
    in_rigveda = table.match_labels("work", "Ṛgveda".__eq__)[table.sentence_of_word]
    plain_past, future = (match_gold_words([condition], table) for condition in (PLAIN_PAST, PERIPHRASTIC_FUTURE))
    return (plain_past & in_treebank) | (future & in_rigveda)


def _build_feature_labels(table: AnnotationTable, conditions: list[list[Condition]]) -> FeatureLabels:
    word_count = len(table.columns["token_index"])
    return FeatureLabels(
        features=build_indicator_matrix([find_gold_instances(gold, table) for gold in conditions], word_count),
        weights=np.array([[bool(gold) for gold in conditions]], np.float32),
        weight_row=np.zeros(word_count, np.int8),
    )


def build_tag_matrix(table: AnnotationTable) -> sparse.csr_array:
    """Return a words × tags indicator matrix: the end of a sentence, each part of speech and each FEATS value."""
    sentence_ends = np.flatnonzero(np.diff(table.sentence_of_word, append=-1))
    blocks = [build_indicator_matrix([sentence_ends], len(table.sentence_of_word))]
    for column in ("upos", "feats"):
        tag_sets = [set(label.split("|")) for label in table.labels[column]]
        rows = [np.flatnonzero([tag in tags for tags in tag_sets]) for tag in sorted(set().union(*tag_sets))]
        blocks.append(build_indicator_matrix(rows, len(tag_sets))[table.columns[column]])
    return sparse.hstack(blocks, format="csr")
