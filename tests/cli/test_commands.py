import csv
import json
import subprocess
import sys

import pytest

from vikara.cli.main import COMMANDS
from vikara.config.composition import compose_config
from vikara.config.settings import AnalyzeConfig
from vikara.core.resources import SAMPLE_DIRECTORY

TEXT = "Rājā vanaṃ gatvā || 1 ||\n\n  munim apaśyat || 2 ||\n"


@pytest.fixture
def file(workspace):
    (workspace / "=kathā.txt").write_text(TEXT, encoding="utf-8")
    return "=kathā.txt"


def test_tag_points_at_the_word_as_written(command, file):
    records = [json.loads(line) for line in command("tag", file).splitlines()]
    (record,) = [record for record in records if record["feature"] == "imperfect"]
    assert record.pop("probability") > 0.5
    assert record.pop("detector") in ("neural", "ensemble")
    place = {"file": file, "line": 3, "start": 8, "end": 15, "ref": "2", "word": "apaśyat"}
    assert record == {**place, "feature": "imperfect", "detected": True}


def test_a_lower_probability_adds_candidates_that_are_not_detected(command):
    hymn = SAMPLE_DIRECTORY / "hymn_to_agni.txt"
    candidates = [json.loads(line) for line in command("tag", hymn, "--min-probability", "0.05").splitlines()]
    assert len(candidates) > sum(record["detected"] for record in candidates) == len(command("tag", hymn).splitlines())
    assert min(record["probability"] for record in candidates) >= 0.05


def test_count_gives_a_rate_within_its_interval_and_keeps_a_name_from_being_a_formula(command, file):
    rows = {row["feature"]: row for row in csv.DictReader(command("count", file, "--format", "csv").splitlines())}
    row = rows["gerund"]
    assert (row["file"], row["words"], row["count"]) == ("'" + file, "5", "1")
    assert float(row["low"]) <= float(row["rate"]) <= float(row["high"]) <= 1000
    assert float(row["rate"]) == pytest.approx(200, rel=0.1)


@pytest.mark.parametrize("detector", ["ensemble", "neural", "patterns"])
def test_find_shows_the_passage(command, file, detector):
    line = command("find", "gerund", file, "--context", "1", "--detector", detector).splitlines()[1]
    assert line.split()[:-1] == [f"{file}:1", "1", "vanaṃ", "gatvā", "munim"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["count", "absent.txt"], "absent.txt"),
        (["find", "subjunktive", "=kathā.txt"], "did you mean subjunctive"),
        (["find", "accented_asya", "=kathā.txt"], "has no accents"),
        (["find", "gerund", "=kathā.txt", "--context", "-1"], "give 0 or more"),
        (["tag", "=kathā.txt", "--min-probability", "50"], "between 0 and 1"),
        (["tag", "=kathā.txt", "--model", "nowhere"], "nowhere: no such model"),
        (["tag", "=kathā.txt", "--model", "0" * 32], "there is no MLflow store"),
        (["analyze", "corpis=paper"], "corpis"),
        (["analyze", "detector=best"], "detector=best: Input should be 'ensemble'"),
        (["analyze", "texts"], "key=value, as in corpus=texts"),
        (["analyze", "corpus="], "corpus=: String should have at least 1"),
        (["analyze", "seed=${sead}"], "'sead' not found"),
        (["analyze", "~seed"], "seed: Field required"),
        (["runs", "--port", "99999"], "choose another with --port"),
        (["train", "experiment=none"], "Available options.*smoke"),
        (["train", "training.epochs=-1"], "training.epochs=-1"),
        (["cuont"], "no command 'cuont'"),
    ],
)
def test_a_mistake_gets_one_line(command, file, arguments, message):
    with pytest.raises(SystemExit, match=f"^vikara: [^\n]*{message}[^\n]*$"):
        command(*arguments)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_is_short(name):
    script = "import sys; from vikara.cli.main import main; main()"
    shown = subprocess.check_output([sys.executable, "-c", script, name, "--help"], text=True)
    assert shown.startswith(f"usage: vikara {name}")
    assert len(shown.splitlines()) <= 35


@pytest.mark.parametrize("name", ["Ṛgveda", "my texts/ṛc (1).csv", "it's, mine", "${seed}", "2024"])
def test_a_file_name_needs_no_quotes(name):
    assert compose_config(AnalyzeConfig, [f"corpus={name}"]).corpus == name


def test_tools_import_nothing_heavy_and_record_nothing(file, workspace):
    script = f"import sys; from vikara.cli.main import main; main(['count', {file!r}]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1].split()
    assert not {"torch", "pandas", "scipy", "mlflow", "hydra"} & set(modules)
    assert [path.name for path in workspace.iterdir()] == [file]


def test_telemetry_is_off_outside_tests_too():
    script = "import vikara.tracking.runs; from mlflow.telemetry import get_telemetry_client as get; print(get())"
    assert subprocess.check_output([sys.executable, "-c", script], env={}, text=True).strip() == "None"
