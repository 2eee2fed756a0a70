import json
import re
from pathlib import Path

import pytest
import yaml

from vikara.corpus.dcs import load_dcs

REQUIRED_KEYS = {"id": "mine", "domain": "morphological", "category": "cases", "description": "A | <b>test</b>."}


@pytest.fixture
def write_pattern_file(workspace):
    def write_file(**keys):
        content = {"version": 1, "features": [REQUIRED_KEYS | keys]}
        (workspace / "mine.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
        return "mine", "--patterns", "mine.yaml"

    return write_file


def test_list(command):
    features = {feature["id"]: feature for feature in json.loads(command("patterns", "list", "--format", "json"))}
    assert features["subjunctive"].items() >= {"domain": "morphological", "source": "Whitney §562"}.items()
    assert all(feature["description"] for feature in features.values())
    assert len(command("patterns", "list", "--patterns", "surface").splitlines()) == 15


def test_check_names_a_failed_example_and_fails(command, write_pattern_file, capsys):
    assert "faults: 0" in command("patterns", "check", *write_pattern_file(pattern="{end:āt}", matches=["<devād> iha"]))
    with pytest.raises(SystemExit, match="the check failed"):
        command("patterns", "check", *write_pattern_file(pattern="āt$", matches=["<devād> iha"]))
    assert "mine.yaml: feature mine: should match '<devād> iha'" in capsys.readouterr().out


def test_check_against_a_corpus(command, write_pattern_file, capsys):
    with pytest.raises(SystemExit):
        command("patterns", "check", *write_pattern_file(pattern="xx"), "--corpus", "sample")
    assert "feature mine: no hit in the corpus" in capsys.readouterr().out


def test_score_counts_what_a_reader_would(command, write_pattern_file, toy_dcs):
    dev = load_dcs().select(split="dev", age="vedic", benchmark=True).text.words
    true, predicted = (sum(word.endswith(endings) for word in dev) for endings in ("āt", ("āt", "et")))
    output = command("patterns", "score", *write_pattern_file(pattern="t$", gold=[{"tags": ["Case=Abl"]}]))
    assert true > 0
    assert re.search(
        rf"^mine .*\| +{true} {true / predicted:.2f} 1.00 {2 * true / (true + predicted):.2f} \|", output, re.M
    )
    assert re.search(r"false hits\n.*<\w+et>.*Mood=Opt", output)
    assert "misses" not in output


def test_score_without_gold_shows_hits_and_no_figures(command, write_pattern_file, toy_dcs):
    output = command("patterns", "score", *write_pattern_file(pattern="atu$"), "--split", "train", "--words", "500")
    assert "| no gold" in output
    assert re.search(r"hits\n.*atu>", output)


def test_the_reference_page_keeps_a_description_as_text(command, write_pattern_file, toy_dcs):
    page = command("patterns", "score", "optative", *write_pattern_file(pattern="atu$"), "--format", "markdown")
    assert re.search(r"\| `optative` .*\| 1.00 / 1.00 \(\d+\) \|", page)
    assert r"| A \| \<b\>test\</b\>. |  |  | no gold | no gold |" in page


def test_the_guide_fails_and_passes_where_it_says(command, workspace):
    guide = (Path(__file__).parents[2] / "docs" / "writing-patterns.md").read_text(encoding="utf-8")
    content, *edits = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", guide, re.S))

    def run_check():
        (workspace / "mine.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
        return command("patterns", "check", "adverb_punar", "--patterns", "mine.yaml")

    with pytest.raises(SystemExit, match="the check failed"):
        run_check()
    for edit in edits:
        content["features"][0] |= edit
        assert "faults: 0" in run_check()
