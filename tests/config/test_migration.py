import json
from pathlib import Path

import pytest

from vikara.config.composition import compose_config
from vikara.config.migration import load_stored_config
from vikara.config.settings import TrainConfig


@pytest.fixture
def stored():
    """The default settings of release 0.1.0."""
    return json.loads((Path(__file__).parents[1] / "released/0.1.0/settings.json").read_bytes())


@pytest.mark.parametrize("encoder", ["mbert", "compact", "my/bert"])
def test_flat_defaults_become_todays_defaults(stored, encoder):
    actual = load_stored_config("train", stored | {"encoder": encoder, "model": "ignored"}, Path("results"))
    released_behaviour = ["annotated.source=dcs", "weak.partial_labels=false", "weak.silent_weight=0.2"]
    expected = compose_config(TrainConfig, [f"encoder={encoder}", "evaluation.split=test", *released_behaviour])
    assert actual == expected


def test_changed_values_follow_their_keys(stored):
    stored["compact"] |= {"runs": 7, "layers": ["recurrence"], "learning_rate": 0.5}
    stored["training"] |= {"temperature": False, "devices": 2}
    stored["cls"] |= {"batch": 3, "scored_words": 9, "learning_rate": 0.25}
    compact = load_stored_config("train", stored | {"encoder": "compact"}, Path("results"))
    assert (compact.encoder["vocabulary_size"], compact.optimizer["lr"], compact.trainer["devices"]) == (7, 0.5, 2)
    assert [layer["_target_"].rpartition(".")[2] for layer in compact.encoder["layers"]] == ["BiLstm"]
    assert (compact.head["learn_temperature"], compact.tuning.temperature) == (False, False)
    cls = load_stored_config("train", stored | {"head": "cls"}, Path("results"))
    assert (cls.head["batch_size"], cls.evaluation.sampled_words, cls.optimizer["lr"]) == (3, 9, 1e-3)


def test_current_settings_round_trip_and_a_missing_key_gets_its_default():
    config = compose_config(TrainConfig, ["experiment=smoke", "corpus=${x}", "model=base", "~optimizer.fused"])
    stored = config.model_dump(mode="json")
    del stored["training"]["warmup_share"]
    assert load_stored_config("train", stored, Path("results")) == config
