import shutil
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("project")


def test_changed_corpus_is_refused_before_the_results_are_replaced(command, find_runs):
    Path("texts").mkdir()
    shutil.copy("text.txt", "texts")
    command("analyze", "corpus=texts", "model=model")
    run_id = find_runs()[0].info.run_id
    Path("texts/text.txt").write_text("devasya putraḥ vanaṃ gacchati", encoding="utf-8")
    rates = Path("results/rates.csv").read_bytes()
    with pytest.raises(SystemExit, match=r"the corpus has changed.*--allow-changed-inputs"):
        command("repeat", run_id)
    assert Path("results/rates.csv").read_bytes() == rates
    command("repeat", run_id, "--allow-changed-inputs")
    assert Path("results/rates.csv").read_bytes() != rates


def test_gold_file_is_stored_and_a_replaced_model_is_refused(command, find_runs):
    Path("gold.csv").write_text("word,context,true features\ndevasya,devasya putraḥ,genitive\n", encoding="utf-8")
    expected = command("evaluate", "model=model", "gold=gold.csv")
    run_id = find_runs()[0].info.run_id
    Path("gold.csv").unlink()
    assert command("repeat", run_id) == expected
    shutil.copytree(Path(__file__).parents[1] / "released/0.1.0/model", "model", dirs_exist_ok=True)
    with pytest.raises(SystemExit, match="the model has changed"):
        command("repeat", run_id)


@pytest.mark.parametrize(("run_id", "cause"), [("abc", "not a run id"), ("a" * 32, "not in the MLflow store")])
def test_unknown_run_is_named(command, run_id, cause):
    with pytest.raises(SystemExit, match=f"{run_id}.*{cause}"):
        command("repeat", run_id)
