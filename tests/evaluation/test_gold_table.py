import pandas as pd
import pytest

from vikara.core.errors import VikaraError
from vikara.evaluation.gold_table import read_gold_table
from vikara.patterns.catalogue import load_catalogue

TABLE = """word,context,true features,expected false positives
devāt,bhayaṃ devāt,,subjunctive
bhavāt,sa bhavāt,subjunctive,
karat,<karat> sa karat,subjunctive,
aśvau,aśvau dhāvataḥ,dual_nominal,subjunctive
"""


@pytest.fixture(scope="module")
def catalogue():
    return load_catalogue()


def test_scores_equal_the_manual_calculation(workspace, command):
    (workspace / "gold.csv").write_text(TABLE, encoding="utf-8")
    command("evaluate", "gold=gold.csv", "patterns=surface", "detector=patterns")
    summary = pd.read_csv(next(workspace.glob("results/evaluations/*/summary.csv"))).iloc[0]
    # -āt matches devāt and bhavāt, and misses karat; -au matches aśvau.
    assert summary[["precision", "recall", "accuracy", "false_positives_avoided"]].tolist() == pytest.approx(
        [2 / 3, 2 / 3, 0.5, 0.5]
    )


@pytest.mark.parametrize(
    "content",
    [
        TABLE.encode("utf-8-sig"),
        TABLE.replace("\n", "\r\n").encode(),
        TABLE.replace(",", ";").encode(),
        ("My examples,,,\n\n" + TABLE.replace("\n", "\n,,,\n")).encode(),
        TABLE.upper().encode(),
    ],
    ids=["bom", "crlf", "semicolons", "title and empty rows", "capitals"],
)
def test_a_gold_file_reads_the_same_however_it_is_saved(tmp_path, catalogue, content):
    (tmp_path / "gold.csv").write_bytes(content)
    dataset = read_gold_table(tmp_path / "gold.csv", catalogue)
    assert dataset.scored.nonzero()[0].tolist() == [1, 3, 4, 7]
    assert [catalogue.ids[i] for i in dataset.positives.feature] == ["subjunctive", "subjunctive", "dual_nominal"]
    assert dataset.expected_false_positives.token_index.tolist() == [1, 7]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("karat,karat sa karat,subjunctive,", "occurs twice"),
        ("karat,sa gamat,subjunctive,", "not a token of its context"),
        ("karat,sa karat,subjunktiv,", "no feature is called 'subjunktiv'"),
    ],
)
def test_invalid_row_is_named(tmp_path, catalogue, row, cause):
    (tmp_path / "gold.csv").write_text(TABLE + row, encoding="utf-8")
    with pytest.raises(VikaraError, match=f"gold.csv.*karat.*{cause}"):
        read_gold_table(tmp_path / "gold.csv", catalogue)


def test_utf_16_is_named(tmp_path, catalogue):
    (tmp_path / "gold.csv").write_bytes(TABLE.encode("utf-16"))
    with pytest.raises(VikaraError, match=r"gold\.csv.*UTF-16"):
        read_gold_table(tmp_path / "gold.csv", catalogue)


def test_periods_that_differ_in_case_spacing_or_normalization_are_one(tmp_path, catalogue):
    periods = ["Early Ṛk", "early  ṛk", "EARLY R\u0323K", "Later", ""]
    rows = "".join(f"karat,sa karat,subjunctive,{period}\n" for period in periods)
    (tmp_path / "gold.csv").write_text("word,context,true features,period\n" + rows, encoding="utf-8")
    masks = read_gold_table(tmp_path / "gold.csv", catalogue).group_by_age()
    assert {age: mask.sum() for age, mask in masks.items()} == {"Early Ṛk": 3, "Later": 1, "all": 5}


def test_file_of_only_rejections_gives_negative_labels(tmp_path, catalogue):
    (tmp_path / "gold.csv").write_text("".join(TABLE.splitlines(keepends=True)[:2]), encoding="utf-8")
    dataset = read_gold_table(tmp_path / "gold.csv", catalogue)
    assert (dataset.features, len(dataset.positives.token_index)) == ([catalogue.get_index("subjunctive")], 0)
