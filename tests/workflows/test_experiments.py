"""Training, tuning and evaluation, through real Lightning, Optuna and MLflow."""

import json
import os
import re
import signal
import subprocess
import sys
import tarfile
import time
from pathlib import Path

import pandas as pd
import pytest
import yaml

import vikara
from vikara.cli.main import main
from vikara.config.composition import compose_config
from vikara.config.instantiation import build_components
from vikara.config.settings import TrainConfig
from vikara.core.resources import CONFIG_DIRECTORY, MODEL_DIRECTORY, SAMPLE_DIRECTORY
from vikara.corpus.dcs import load_dcs
from vikara.formats.annotation_reader import read_annotation
from vikara.patterns.catalogue import load_catalogue
from vikara.tracking.run_logging import PARENT_TAG
from vikara.tracking.store import connect_store
from vikara.training.fitting import build_trainer
from vikara.training.pipeline import build_modules
from vikara.training.reporting import SinkLogger
from vikara.workflows.train import compute_resume_key

pytestmark = pytest.mark.slow
SMOKE = ["experiment=smoke"]
QUICK = [*SMOKE, "training.epochs=2", "tuning.trials=1", "training.features=[nominative,accusative,genitive]"]
VIKARA = [sys.executable, "-c", "from vikara.cli.main import main; main()"]
OPTIONS = [
    "=".join(path.relative_to(CONFIG_DIRECTORY).with_suffix("").as_posix().split("/", 1))
    for path in sorted(CONFIG_DIRECTORY.glob("*/**/*.yaml"))
    if path.parent.name not in ("corpora", "sweeper")
]


def list_runs(workflow):
    client, experiment_id = connect_store()
    return client.search_runs([experiment_id], f"tags.workflow = '{workflow}'", order_by=["start_time"])


def list_children(run_id):
    client, experiment_id = connect_store()
    return client.search_runs([experiment_id], f"tags.`{PARENT_TAG}` = '{run_id}'")


@pytest.fixture(scope="module")
def small_catalogue():
    return load_catalogue().select_features(["nominative", "genitive"])


@pytest.mark.parametrize("option", OPTIONS)
def test_every_config_is_instantiated(option, tiny_bert, small_catalogue, toy_dcs, tmp_path):
    """Only the downloads are replaced: the pretrained encoder, the corpus and the DCS."""
    overrides = ["gold=dcs", "training.validation_batches=1", "training.passages=2", option]
    if option == "encoder=huggingface":
        overrides.append(f"encoder.pretrained={tiny_bert}")
    elif option == "head=morphology":
        overrides += ["encoder=compact_tiny", "supervision=gold"]
    config = compose_config(TrainConfig, overrides)
    encoder = config.encoder | ({"pretrained": str(tiny_bert)} if "pretrained" in config.encoder else {})
    config = config.model_copy(update={"corpus": "sample", "encoder": encoder})
    components = build_components(config)
    data = components.supervision(config, small_catalogue)
    initial_model = MODEL_DIRECTORY if option == "experiment=bundled" else None
    module, data_module = build_modules(config, components, data, initial_model)
    build_trainer(components, config.training, 10, tmp_path, SinkLogger(print, data))
    assert components.optimizer(module.encoder.get_parameter_groups()).param_groups
    batch = next(iter(data_module.val_dataloader()))
    assert all(loss.isfinite() for loss in module.head.compute_losses(module.encoder(batch["ids"]), batch).values())


def test_smoke_goes_through_train_tune_evaluate_and_analyze(workspace, command):
    trained = Path(command("train", *SMOKE, "++trainer.accumulate_grad_batches=2").strip())
    (run,) = list_runs("train")
    assert (run.info.status, run.data.params["encoder.name"], run.data.params["seed"]) == ("FINISHED", "compact", "0")
    assert {"corpus_hash", "patterns_hash", "version"} <= set(run.data.tags)
    assert {"gold/ensemble/ece", "weak/agreement/rate", "weak/train/loss_features"} <= set(run.data.metrics)
    first, last = connect_store()[0].get_metric_history(run.info.run_id, "weak/validation/loss")
    assert last.value < first.value
    assert (last.step + 1, run.data.metrics["epochs"]) == (24, 12)  # four batches an epoch, and two a step
    assert run.data.metrics["export/agreement"] > 0.95

    tuned = Path(command("tune", *SMOKE, f"model={trained.name}", "tuning.trials=4", "tuning.workers=2").strip())
    assert len(list_children(tuned.name)) == 4
    assert (tuned / "model.onnx").read_bytes() == (trained / "model.onnx").read_bytes()

    assert "ensemble" in command("evaluate", *SMOKE, f"model={tuned}")
    (directory,) = (workspace / "results" / "evaluations").iterdir()
    assert "model-labelled" in json.loads((directory / "details.json").read_bytes())["gold"]
    assert (directory / "reliability.svg").read_text().startswith("<?xml")

    command("analyze", *SMOKE, f"model={tuned.name}")
    assert set(pd.read_csv("results/rates.csv").detector) == {"ensemble", "neural", "patterns"}


def test_a_warm_start_from_a_run_id_begins_at_that_runs_loss(workspace, command):
    base = Path(command("train", *QUICK, "training.epochs=12").strip())
    frozen = ["training.steps=1", "encoder.learning_rate=1e-9", "encoder.freeze_embeddings=true"]
    command("train", *QUICK, f"model={base.name}", *frozen)
    expected, actual = (run.data.metrics["weak/final/loss"] for run in list_runs("train"))
    assert actual == pytest.approx(expected, rel=0.02)


def test_a_users_conllu_trains_without_the_dcs_and_only_its_test_split_is_scored(
    workspace, command, toy_data, monkeypatch
):
    with tarfile.open(toy_data / "dcs.tar.xz") as archive:
        Path("mūla.conllu").write_bytes(
            b"".join(archive.extractfile(member).read() for member in archive.getmembers()[:20])
        )
    monkeypatch.setattr("vikara.corpus.dcs.get_dcs_version", lambda: pytest.fail("the DCS was requested"))
    overrides = ["supervision=mixed", "gold=mūla.conllu", f"corpus={SAMPLE_DIRECTORY}", "training.epochs=12"]
    model = command("train", *QUICK, *overrides).strip()
    command("evaluate", f"model={model}", "gold=mūla.conllu")
    (run,) = list_runs("evaluate")
    test_text = read_annotation("mūla.conllu").select("test").text
    assert run.data.tags["corpus_hash"] == test_text.fingerprint
    assert list_runs("train")[0].data.metrics["gold/final/f1"] > 0.95


def test_the_manuals_plug_ins_train_export_and_evaluate(workspace, command, monkeypatch, toy_dcs):
    page = (CONFIG_DIRECTORY.parent / "docs/plugins.md").read_text(encoding="utf-8")
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    script = "\n".join(re.findall(r"^```sh\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    subprocess.run(["bash", "-ec", script], env=os.environ | path, check=True)
    (training,), (evaluation,) = list_runs("train"), list_runs("evaluate")
    assert (evaluation.data.params["model.encoder"], evaluation.data.params["model.head"]) == ("gru", "gated")
    assert evaluation.data.metrics["gold/neural/micro_f1"] > 0
    assert training.data.metrics["export/agreement"] > 0.9

    with Path("my_plugin.py").open("a", encoding="utf-8") as file:
        file.write(re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)[0])
    Path("mine/supervision").mkdir()
    Path("mine/supervision/no_vedic.yaml").write_text("_target_: my_plugin.build_data")
    monkeypatch.syspath_prepend(workspace)
    loss = ["~head.loss.reduction", "head.loss._target_=my_plugin.FocalLoss", "+head.loss.gamma=2"]
    command("train", "--config-dir", "mine", *QUICK, "gold=dcs", "supervision=no_vedic", *loss)
    expected = len(load_dcs().select("train", age="later").text)
    profiles = {json.loads(item.dataset.profile)["num_rows"] for item in list_runs("train")[1].inputs.dataset_inputs}
    assert expected in profiles


@pytest.mark.parametrize("supervision", ["gold", "mixed"])
def test_a_planted_grammar_is_learned_with_correct_rates(workspace, command, toy_dcs, supervision):
    features = "training.features=[nominative,ablative,subjunctive,optative,compound]"
    overrides = [
        *SMOKE,
        features,
        "gold=dcs",
        f"supervision={supervision}",
        "training.epochs=3",
        "training.period_weight=0.1",
    ]
    model = command("train", *overrides).strip()
    command("evaluate", f"model={model}")
    scores = pd.read_csv(next(workspace.glob("results/evaluations/*/features.csv"))).query("age == 'all'")
    scores = scores.set_index(["feature", "detector"]).f1.unstack().loc[["subjunctive", "compound", "nominative"]]
    assert (scores.neural > 0.95).all()
    assert (scores.ensemble >= scores[["neural", "patterns"]].max(axis=1) - 0.02).all()

    text = vikara.parse("devaḥ somarathena bhavāti putram vīragrāmāt vadati " * 50)
    row = vikara.count(text, vikara.load_detector(model=model)).set_index("feature").loc["subjunctive"]
    assert (row.words, row["count"]) == (pytest.approx(300, abs=9), 50)
    assert row.low <= 1000 / 6 <= row.high < 1.5 * row.low

    detector, dcs = vikara.load_detector("neural", model), load_dcs()
    trained, unseen = (
        detector.tagger.overlap_index.match_tokens(dcs.select(split).text).mean() for split in ("train", "test")
    )
    assert trained > 0.95 and unseen < 0.5
    assert detector.get_metrics("subjunctive").familiar.gain == pytest.approx(1, abs=0.1)


def test_tuning_measures_a_users_own_pattern_until_it_changes(workspace, command, toy_dcs):
    def measure_rate(pattern, model):
        rule = {"id": "mine", "domain": "lexical", "category": "cases", "description": "Mine.", "pattern": pattern}
        Path("mine.yaml").write_text(json.dumps({"version": 1, "features": [rule | {"gold": {"tags": ["Case=Gen"]}}]}))
        model = model or command("tune", "patterns=mine.yaml", "tuning.trials=1").strip()
        text = vikara.parse("devasya somarathasya bhavati putrasya vīragrāmāt vadati " * 50)
        return model, vikara.count(text, vikara.load_detector("patterns", model, "mine.yaml")).iloc[-1]

    model, row = measure_rate("^.....?asya$", None)  # it misses the compounds and the short stems
    assert row.rate > 1.5 * 1000 * row["count"] / row.words > 0
    assert row.low < row.rate < row.high
    assert pd.isna(measure_rate("asya$", model)[1].high)


@pytest.mark.parametrize("head", ["token", "cls"])
def test_a_hugging_face_encoder_trains_and_runs_under_either_head(workspace, command, tiny_bert, head):
    overrides = [
        f"encoder={tiny_bert}",
        f"head={head}",
        *(["head.examples=70", "head.context_tokens=2"] if head == "cls" else []),
        "head.confidence_target=weak_label",
    ]
    model = command("train", *QUICK, *overrides).strip()
    long = vikara.parse(" ".join(word for text in vikara.read(SAMPLE_DIRECTORY) for word in text.words))
    row = vikara.count(long, vikara.load_detector("neural", model), per="written").set_index("feature").loc["genitive"]
    assert (row.detector, row.words) == (("neural (sample)", 1000) if head == "cls" else ("neural", len(long)))
    assert pd.notna(row.high) == (head == "cls")

    Path("long").mkdir()
    Path("long/text.txt").write_text(" ".join(long.words), encoding="utf-8")
    rates = vikara.analyze(corpus="long", model=model).rates.query("feature == 'genitive'").set_index("detector")
    assert (rates.sampled.all(), rates["count"].neural) == (head == "cls", row["count"])


def test_a_tokenizer_that_strips_diacritics_is_refused(workspace, command, write_tiny_bert):
    with pytest.raises(SystemExit, match="strips diacritics"):
        command("train", *QUICK, f"encoder={write_tiny_bert(lower_case=True)}")


def test_a_run_is_repeated_from_its_record_with_the_same_metrics(workspace, command):
    rule = "{id: mine, domain: lexical, category: vocabulary, description: Mine., pattern: ^dev}"
    Path("mūla.yaml").write_text(f"version: 1\nfeatures: [{rule}]", encoding="utf-8")
    first = Path(command("train", *QUICK, "patterns=mūla.yaml", "training.features=[mine,genitive]", "seed=7").strip())
    Path("mūla.yaml").unlink()
    second = Path(command("repeat", first.name).strip())
    expected, actual = (
        {name: value for name, value in run.data.metrics.items() if not name.startswith("system/")}
        for run in list_runs("train")
    )
    assert actual == expected
    assert (first / "model.onnx").read_bytes() == (second / "model.onnx").read_bytes()


def test_the_resume_key_depends_on_values_and_not_on_their_order_or_python_names(small_catalogue):
    config = compose_config(TrainConfig, SMOKE)
    data = build_components(config).supervision(config, small_catalogue)

    def compute_key(*overrides):
        return compute_resume_key(compose_config(TrainConfig, [*SMOKE, *overrides]), data, "")

    reordered = config.model_copy(update={"encoder": dict(reversed(config.encoder.items()))})
    assert compute_key() == compute_resume_key(reordered, data, "") != compute_resume_key(config, data, "warm start")
    assert compute_key() == compute_key("tuning.trials=9", "training.workers=2", "head._target_=vikara.Renamed")
    assert compute_key() not in (compute_key("encoder.dropout=0"), compute_key("head._target_=mine.Head"))


@pytest.mark.parametrize("sweep", [[], ["-m", "hydra.sweep.dir=results/sweeps/mine"]], ids=["alone", "in a sweep"])
def test_a_killed_run_resumes_from_its_checkpoint(workspace, capsys, sweep):
    overrides = [*QUICK, "training.epochs=60", "training.checks=6", *sweep]
    output = workspace / ("results/sweeps/mine/0" if sweep else "results")
    with subprocess.Popen([*VIKARA, "train", *overrides]) as process:
        while not list(output.glob("unfinished/*/checkpoints/last.ckpt")):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGKILL)
    assert not (output / "models").exists()

    main(["train", *overrides])
    assert "Resuming from" in capsys.readouterr().err
    (run,) = list_runs("train")
    assert (run.info.status, run.data.metrics["epochs"]) == ("FINISHED", pytest.approx(60))
    assert list((output / "unfinished").iterdir()) == []


def test_two_processes_in_a_slurm_job_log_one_run_and_validate_as_one_does(workspace):
    slurm = {"SLURM_NTASKS": "1", "SLURM_JOB_NAME": "job", "SLURM_PROCID": "0", "SLURM_LOCALID": "0"}
    overrides = [*QUICK, "training.devices=2", "training.checks=1", "trainer.accelerator=cpu"]
    subprocess.run([*VIKARA, "train", *overrides], env=os.environ | slurm, check=True)
    (run,) = list_runs("train")
    metrics = run.data.metrics
    assert metrics["epochs"] == 2
    for name in ("loss", "f1", "ece"):
        assert metrics[f"weak/validation/{name}"] == pytest.approx(metrics[f"weak/final/{name}"], abs=1e-6)


def test_a_sweep_is_grouped_and_named_and_continues_after_a_failed_run(workspace, command, capsys):
    with pytest.raises(SystemExit, match="head=cls needs an encoder"):
        command("train", "-m", *QUICK, "head=cls,token", "seed=1,2")
    assert re.findall(r"seed=(\d) failed: head=cls needs", capsys.readouterr().err) == ["1", "2"]
    runs = list_runs("train")
    assert {run.info.run_name: run.info.status for run in runs} == {
        f"train head={head} seed={seed}": status
        for head, status in (("cls", "FAILED"), ("token", "FINISHED"))
        for seed in (1, 2)
    }
    assert len(list_children(runs[0].data.tags[PARENT_TAG])) == 4


def test_the_optuna_sweeper_maximizes_the_objective(workspace, command):
    optuna = ["hydra/sweeper=optuna", "hydra/sweeper/sampler=grid", "hydra.sweeper.n_trials=2"]
    command("train", "-m", *SMOKE, "tuning.trials=1", *optuna, "patterns=choice(default,surface)")
    scores = {run.info.run_name: run.data.metrics["gold/ensemble/micro_f1"] for run in list_runs("train")}
    result = yaml.safe_load(next(workspace.glob("results/sweeps/*/optimization_results.yaml")).read_bytes())
    assert result["best_value"] == pytest.approx(scores[f"train patterns={result['best_params']['patterns']}"])
    assert result["best_value"] > min(scores.values())
