"""By default, nothing is evaluated on the examples that its model was trained or tuned on."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from vikara.config.composition import compose_config
from vikara.config.settings import EvaluateConfig, TuneConfig
from vikara.core.errors import VikaraError
from vikara.evaluation.fitting import fit_model_config
from vikara.evaluation.gold_sources import load_test_dataset, load_tuning_data
from vikara.evaluation.gold_split import select_split
from vikara.evaluation.seen_examples import hash_sentences
from vikara.formats.annotation_reader import read_annotation
from vikara.inference.detector import load_detector

HEADER = "word,context,true features\n"
ROWS = ["devasya,devasya putraḥ,genitive\n", "vanam,sa vanam agacchat,accusative\n", "gatvā,tatra gatvā,gerund\n"]


def fit_detector(detector, gold, trained_on_gold=False):
    config = compose_config(TuneConfig, [f"gold={gold}", "tuning.trials=1"])
    fit_model_config(detector, config, load_tuning_data(detector, config, trained_on_gold)).save(Path("tuned"))
    return load_detector("ensemble", Path("tuned"))


def load_dataset(detectors, *overrides):
    return load_test_dataset(detectors, compose_config(EvaluateConfig, overrides))


@pytest.mark.parametrize(("trained_on_gold", "tuning_splits"), [(True, ["dev"]), (False, ["train", "dev"])])
def test_users_conllu_is_split_without_overlap(user_conllu, small_detector, trained_on_gold, tuning_splits):
    table = read_annotation(user_conllu)
    hashes = {split: set(hash_sentences(select_split(table, split, "mine"))) for split in ("train", "dev", "test")}
    config = compose_config(TuneConfig, [f"gold={user_conllu}"])
    dev = load_tuning_data(small_detector, config, trained_on_gold).dev
    assert set(dev.example_hashes) == set().union(*(hashes[split] for split in tuning_splits))

    tuned = fit_detector(small_detector, user_conllu, trained_on_gold)
    assert set(load_tuning_data(tuned, config).dev.example_hashes) == set(dev.example_hashes)
    shutil.move(user_conllu, "renamed.conllu")
    assert len(load_dataset([small_detector], "gold=renamed.conllu").example_hashes) == 200
    for detectors in ([tuned], [small_detector, tuned]):
        assert set(load_dataset(detectors, "gold=renamed.conllu").example_hashes) == hashes["test"]
    assert len(load_dataset([tuned], "gold=renamed.conllu", "evaluation.split=all").example_hashes) == 200


def test_tuning_table_is_recognized_by_content(workspace, small_detector):
    Path("gold.csv").write_text(HEADER + "".join(ROWS[:2]), encoding="utf-8")
    tuned = fit_detector(small_detector, "gold.csv")
    Path("copy.tsv").write_text((HEADER + ROWS[1] + ROWS[0]).replace(",", "\t").upper(), encoding="utf-8-sig")
    with pytest.raises(VikaraError, match=r"copy\.tsv: the model was trained or tuned on all 2"):
        load_dataset([tuned], "gold=copy.tsv")
    Path("gold.csv").write_text(HEADER + "".join(ROWS), encoding="utf-8")
    dataset = load_dataset([tuned], "gold=gold.csv")
    assert np.array(dataset.text.words)[dataset.scored].tolist() == ["gatvā"]


def test_model_without_hashes_is_checked_against_the_table_that_it_names(workspace, small_model):
    config_path = shutil.copytree(small_model, workspace / "model") / "model.json"
    config_path.write_text(json.dumps(json.loads(config_path.read_bytes()) | {"tuned_on": "gold.csv"}))
    for name in ("gold.csv", "copy.csv"):
        Path(name).write_text(HEADER + "".join(ROWS), encoding="utf-8")
    with pytest.raises(VikaraError, match="tuned on all 3"):
        load_dataset([load_detector("ensemble", config_path.parent)], "gold=copy.csv")


@pytest.mark.slow
def test_commands_tune_evaluate_and_compare_on_a_users_conllu(user_conllu, command):
    tuned = command("tune", f"gold={user_conllu}", "tuning.trials=1").strip()
    command("evaluate", f"gold={user_conllu}", f"model={tuned}", "evaluation.baseline=bundled")
    (directory,) = Path("results/evaluations").iterdir()
    tables = {path.stem: pd.read_csv(path) for path in directory.glob("*.csv")}
    test_text = read_annotation(user_conllu).select("test").text
    assert tables["predictions"].word.tolist() == test_text.words
    summary = tables["summary"].query("detector == 'ensemble' and features == 'catalogue'").iloc[0]
    assert tables["predictions"].correct.mean() == pytest.approx(summary.accuracy)
    assert tables["comparison"].set_index("metric").model["gold/ensemble/micro_f1"] == pytest.approx(summary.micro_f1)
