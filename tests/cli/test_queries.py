"""Queries, corpora and refused files in the tools and the Python API, with the bundled model."""

import csv
import json
import subprocess
import sys

import conllu
import pytest
from udtools import Validator

import vikara
from vikara.core.resources import SAMPLE_DIRECTORY

TEXT = "mā no hiṃsīḥ || 1 ||\nrājā devebhiḥ saha yajñaṃ kuryāt || 2 ||\n"
OPTATIVE = '[lemma="kṛ" & Mood="Opt"]'


@pytest.fixture
def file(workspace):
    (workspace / "text.txt").write_text(TEXT, encoding="utf-8")
    return "text.txt"


@pytest.fixture(scope="module")
def detector():
    return vikara.load_detector()


@pytest.fixture
def read_csv(command):
    return lambda *arguments: list(csv.DictReader(command(*arguments, "--format", "csv").splitlines()))


def test_count_gives_each_query_a_rate_and_an_interval(read_csv, file):
    found, absent = read_csv("count", "--query", OPTATIVE, file, "--query", '[lemma="गज"]')
    assert (found["feature"], found["words"], found["count"], absent["count"]) == (OPTATIVE, "8", "1", "0")
    assert float(found["low"]) <= 125 <= float(found["high"])
    assert float(absent["low"]) == float(absent["rate"]) == 0 < float(absent["high"])


def test_find_shows_the_lemmas_and_tags_of_a_sequence(read_csv, file):
    (row,) = read_csv("find", "--query", '[lemma="mā" & upos="PART"] []{0,4} [Mood="Jus"]', file, "--context", "1")
    assert (row["ref"], row["word"], row["right"], row["lemma"]) == ("1", "mā no hiṃsīḥ", "rājā", "mā mad hiṃs")
    assert "Mood=Jus" in row["feats"]


def test_a_frequency_list_is_the_same_in_the_tool_and_the_api(read_csv, file, detector):
    rows = read_csv("count", file, "--query", '[upos="VERB"]', "--group-by", "lemma,Mood")
    table = vikara.count(file, detector, query='[upos="VERB"]', group_by=["lemma", "Mood"])
    assert [(row["lemma"], row["Mood"]) for row in rows] == list(zip(table.lemma, table.Mood, strict=True))
    assert set(table.lemma) == {"kṛ", "hiṃs"}


def test_find_lists_as_many_rows_as_count_reports(detector):
    counts = vikara.count(corpus="sample", detector=detector).groupby("feature")["count"].sum()
    for feature in ("nominative", "compound", "monophthong_e"):
        assert len(vikara.find(feature, corpus="sample", detector=detector)) == counts[feature] > 0
    count = vikara.count(corpus="sample", detector=detector, query='[Case="Cpd"]')["count"].sum()
    assert len(vikara.find(query='[Case="Cpd"]', corpus="sample", detector=detector)) == count > 0


def test_a_feature_that_is_only_a_query_is_counted_and_checked(command, read_csv, file, workspace):
    feature = {"id": "mine", "domain": "morphological", "category": "moods", "description": "A.", "query": OPTATIVE}
    feature |= {"matches": "yajñaṃ <kuryāt>", "rejects": "yajñaṃ <karoti>"}
    (workspace / "mine.yaml").write_text(json.dumps({"version": 1, "features": [feature]}), encoding="utf-8")
    assert "faults: 0" in command("patterns", "check", "mine", "--patterns", "mine.yaml")
    row = read_csv("count", file, "--patterns", "mine.yaml")[-1]
    assert (row["feature"], row["count"], bool(row["high"])) == ("mine", "1", True)
    assert read_csv("count", file, "--patterns", "mine.yaml", "--detector", "patterns")[-1]["count"] == ""


@pytest.mark.slow
def test_conllu_with_syntax_added_passes_the_ud_validator(command, workspace):
    sentences = conllu.parse(
        command(
            "tag", "--format", "conllu", SAMPLE_DIRECTORY / "hymn_to_indra.txt", SAMPLE_DIRECTORY / "the_battle.txt"
        )
    )
    for word in (word for sentence in sentences for word in sentence if isinstance(word["id"], int)):
        word["head"], word["deprel"] = (0, "root") if word["id"] == 1 else (1, "dep")
        (word["feats"] or {}).pop("Formation", None)  # the DCS's values of it are lower-case, which UD forbids
    (workspace / "tagged.conllu").write_text("".join(sentence.serialize() for sentence in sentences), encoding="utf-8")
    validation = Validator(lang="sa", level=2).validate_files([str(workspace / "tagged.conllu")])
    assert validation.passed(), validation
    assert any(isinstance(word["id"], tuple) for sentence in sentences for word in sentence)


@pytest.mark.parametrize("arguments", [["count"], ["tag"], ["find", "optative"], ["find", "--query", OPTATIVE]])
def test_a_refused_file_does_not_stop_the_others(command, file, workspace, capsys, arguments):
    (workspace / "broken.txt").write_bytes(b"\xff\xfe\x00")
    with pytest.raises(SystemExit, match=r"broken\.txt"):
        command(*arguments, ".")
    assert file in capsys.readouterr().out


def test_the_api_skips_a_refused_file_unless_it_is_named(file, workspace, detector):
    (workspace / "broken.txt").write_bytes(b"\xff\xfe\x00")
    table = vikara.annotate(".", detector)
    assert (set(table.file), table.lemma.iloc[-1], len(table.attrs["refused"])) == ({file}, "kṛ", 1)
    with pytest.raises(vikara.VikaraError, match=r"broken\.txt"):
        vikara.count([file, "broken.txt"], detector)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tag", "--format", "tsv", "--min-probability", "2"], "between 0 and 1"),
        (["count", "--query", '[Mod="Opt"]'], "position 2: .*did you mean Mood"),
        (["count", "--group-by", "lema"], "did you mean lemma"),
        (["count", "--query", "[]", "--detector", "patterns"], "remove --detector patterns"),
        (["find", "--query", "[]", "--query", "[] []"], "one --query"),
    ],
)
def test_a_bad_option_is_refused_before_any_output(command, file, capsys, arguments, message):
    with pytest.raises(SystemExit, match=message):
        command(*arguments, file)
    assert capsys.readouterr().out == ""


@pytest.mark.slow
def test_a_query_on_a_cached_text_does_not_load_the_network(workspace):
    (workspace / "long.txt").write_text(TEXT * 100, encoding="utf-8")
    arguments = ["count", "long.txt", "--query", OPTATIVE]
    script = f"import sys; from vikara.cli.main import main; main({arguments!r}); print('onnxruntime' in sys.modules)"
    first, second = (subprocess.check_output([sys.executable, "-c", script], text=True).split() for _ in range(2))
    assert (first[-1], second[-1], first[:-1]) == ("True", "False", second[:-1])
