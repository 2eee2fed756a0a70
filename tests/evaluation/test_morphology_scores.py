from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vikara.core.resources import MODEL_DIRECTORY
from vikara.evaluation.morphology_scores import AnalysisAlignment, normalize_feats
from vikara.formats.annotation_builder import AnnotationBuilder, Word

NOMINATIVE, ACCUSATIVE = "Case=Nom|Number=Sing", "Case=Acc|Number=Sing"


def build_table(sentences):
    """Each sentence is a list of tokens, and each token a list of (lemma, feats) or (lemma, feats, mantra)."""
    builder = AnnotationBuilder()
    for sentence in sentences:
        words = [[Word(lemma, "X", feats, "ka", any(mantra)) for lemma, feats, *mantra in token] for token in sentence]
        builder.add_sentence([("ka" * len(token), token) for token in words])
    return builder.build_table()


def score_sentences(predicted, gold):
    alignment = AnalysisAlignment(build_table(predicted), build_table(gold))
    return alignment.compute_metrics(np.ones(alignment.token_count, bool))


@pytest.mark.parametrize(
    ("feats", "expected"),
    [
        ("Case=Cpd|VerbForm=Part", "Case=Cpd"),
        ("Tense=Pres|VerbForm=Part|Case=Nom|Voice=Pass", "Case=Nom|VerbForm=Part"),
        ("Tense=Past|Mood=Ind|Formation=root", "Mood=Ind|Tense=Past"),
        ("", "_"),
    ],
)
def test_inconsistently_annotated_keys_are_dropped(feats, expected):
    assert normalize_feats(feats) == expected


def test_scores_equal_the_manual_calculation():
    gold = [[[("deva", "Case=Cpd"), ("ratha", NOMINATIVE)], [("ca", "_", True)]], [[("vana", ACCUSATIVE, True)]]]
    predicted = [[[("devaratha", NOMINATIVE)], [("ca", "", True)]], [[("vana", NOMINATIVE)]]]
    assert score_sentences(predicted, gold) == pytest.approx(
        {"lemma_f1": 4 / 7, "feats_f1": 4 / 7, "full_f1": 2 / 7, "lemma_sentences": 0.5, "full_sentences": 0}
        | {"mantra_precision": 1, "mantra_recall": 0.5}
    )


def test_mantra_scores_are_missing_if_the_gold_marks_none():
    assert "mantra_precision" not in score_sentences([[[("ca", "_", True)]]], [[[("ca", "_")]]])


TOKENS = st.lists(st.tuples(st.sampled_from("ab"), st.sampled_from([NOMINATIVE, ACCUSATIVE])), min_size=1, max_size=3)


@given(st.lists(st.tuples(TOKENS, TOKENS), min_size=1, max_size=6))
def test_scores_equal_a_loop_over_tokens(pairs):
    scores = score_sentences(*([[pair[side]] for pair in pairs] for side in (0, 1)))
    match_count = sum((Counter(predicted) & Counter(gold)).total() for predicted, gold in pairs)
    assert scores["full_f1"] == pytest.approx(2 * match_count / sum(len(token) for pair in pairs for token in pair))
    assert scores["full_sentences"] == pytest.approx(np.mean([predicted == gold for predicted, gold in pairs]))


def test_evaluate_scores_the_analyses_of_a_users_conllu(user_conllu, command):
    assert "lemma_f1" in command("evaluate", f"gold={user_conllu}", f"model={MODEL_DIRECTORY}")
    (directory,) = Path("results/evaluations").iterdir()
    scores = pd.read_csv(directory / "morphology.csv", index_col="age").loc["all"]
    predictions = pd.read_csv(directory / "predictions.csv")
    assert scores.lemma_f1 > 0.5
    assert scores.full_sentences == pytest.approx(predictions.groupby("example").analysis_correct.all().mean())
