"""Composition of conf/, overrides and users' overlays."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vikara.config.composition import compose_config, compose_values
from vikara.config.moved_keys import MOVED_KEYS
from vikara.config.settings import CONFIG_CLASSES, AnalyzeConfig, EvaluateConfig, TrainConfig
from vikara.core.errors import VikaraError


@pytest.fixture
def compose_overlay(tmp_path):
    def compose_option(content, *overrides):
        (tmp_path / "experiment").mkdir(exist_ok=True)
        (tmp_path / "experiment/mine.yaml").write_text(f"# @package _global_\n{content}", encoding="utf-8")
        return compose_config(TrainConfig, ["experiment=mine", *overrides], tmp_path)

    return compose_option


def test_a_command_has_only_the_keys_that_it_reads():
    keys = {name: set(compose_config(config_class).model_dump()) for name, config_class in CONFIG_CLASSES.items()}
    assert [name for name in keys if "training" in keys[name]] == ["train"]
    assert [name for name in keys if "analysis" in keys[name]] == ["analyze"]


@settings(max_examples=15)
@given(st.text("aṛ1./\\ ,=:'()%~${}", min_size=1, max_size=8).filter(lambda path: path[0] != "'"))
def test_any_path_reaches_the_config_unchanged(path):
    config = compose_config(AnalyzeConfig, [f"{key}={path}" for key in ("corpus", "patterns", "model")])
    assert (config.corpus, config.patterns, config.model) == (path, path, path)


@pytest.mark.parametrize("model", ["models:/name/1", "models:/name@champion", "0123e4567", "0" * 32])
def test_a_model_reference_reaches_the_config_unchanged(model):
    config = compose_config(EvaluateConfig, [f"model={model}", f"evaluation.baseline={model}"])
    assert (config.model, config.evaluation.baseline) == (model, model)


def test_a_hugging_face_id_selects_the_transformer_and_keeps_the_experiments_hyperparameters():
    encoder = compose_config(TrainConfig, ["experiment=paper", "encoder=FacebookAI/xlm-roberta-base"]).encoder
    assert encoder["pretrained"] == encoder["name"] == "FacebookAI/xlm-roberta-base"
    assert (encoder["freeze_embeddings"], encoder["dropout"]) == (False, 0.1)


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ([], (1e-4, 1e-3)),
        (["encoder=compact"], (4e-3, 4e-3)),
        (["head=cls"], (3e-5, 3e-5)),
        (["experiment=paper"], (1e-4, 1e-3)),
        (["head=cls", "encoder.learning_rate=1e-5"], (1e-5, 3e-5)),
    ],
)
def test_default_learning_rates_of_the_encoder_and_the_head(overrides, expected):
    config = compose_config(TrainConfig, overrides)
    assert (config.encoder["learning_rate"], config.optimizer["lr"]) == expected


def test_an_overlay_selects_options_with_plain_values(compose_overlay):
    content = "defaults: [/experiment/smoke, _self_]\nencoder: my/bert\nhead: cls\nsupervision: mixed\ncorpus: Ṛg veda/"
    config = compose_overlay(content, "head.batch_size=2")
    assert (config.encoder["pretrained"], config.head["batch_size"]) == ("my/bert", 2)
    assert (config.supervision["name"], config.corpus, config.gold) == ("mixed", "Ṛg veda/", "sample")


def test_the_command_line_takes_precedence_over_an_overlay(compose_overlay):
    config = compose_overlay("encoder: mbert\ncorpus: paper", "encoder=compact", "corpus=mine.csv")
    assert (config.encoder["name"], config.corpus) == ("compact", "mine.csv")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("compact: {runs: 5}", "compact.runs: this setting has moved; use encoder.vocabulary_size"),
        ("training: {confidence: weak_label}", "use head.confidence_target"),
        ("corpis: paper", "corpis: unknown key"),
        ("training: [", "mine.yaml: not valid UTF-8 YAML"),
        ("head: clss", "Available options.*cls"),
    ],
)
def test_a_mistake_in_an_overlay_is_named(compose_overlay, content, message):
    with pytest.raises(VikaraError, match=message):
        compose_overlay(content)


def test_every_moved_key_gives_an_error_that_names_an_existing_key():
    configs = [compose_values(["encoder=compact"]), compose_values(["head=cls"])]
    for old_key, new_key in MOVED_KEYS.items():
        with pytest.raises(VikaraError, match=f"use {new_key}$"):
            compose_values([f"++{old_key}=1"])
        section, name = new_key.split(".")
        assert any(name in values[section] for values in configs)
