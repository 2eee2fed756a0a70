"""Open the settings that a run of any release stored."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from vikara.config.composition import compose_values, validate_config
from vikara.config.moved_keys import MOVED_KEYS
from vikara.config.settings import CONFIG_CLASSES, CommandConfig

COMPONENT_KEYS = ("encoder", "head", "supervision", "optimizer", "scheduler", "trainer", "callbacks")
LAYER_CLASSES = {"convolution": "Convolution", "recurrence": "BiLstm"}


def migrate_settings(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Return `stored` in the current format. A key that is newer than the run gets its default."""
    if isinstance(stored.get("encoder"), str):
        return _migrate_flat_settings(stored)
    values = compose_values()
    for key, value in stored.items():
        is_section = isinstance(value, dict) and key not in COMPONENT_KEYS
        values[key] = values.get(key, {}) | value if is_section else value
    return values


def _migrate_flat_settings(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Migrate releases 0.1.0 and 0.2.0, which stored a section for every encoder and head, used or not."""
    groups = ("encoder", "head", "supervision")
    values = compose_values([f"{group}={stored[group]}" for group in groups])
    unused = {"transformer" if stored["encoder"] == "compact" else "compact"}
    unused |= set() if stored["head"] == "cls" else {"cls"}
    for section, content in stored.items():
        if not isinstance(content, dict):
            if section not in groups:
                values[section] = content
            continue
        for name, value in content.items():
            key = f"{section}.{name}"
            # The transformer's two rates already reflect cls.learning_rate.
            if key == "cls.scored_words" or (section not in unused and key != "cls.learning_rate"):
                new_section, new_name = MOVED_KEYS.get(key, key).split(".")
                values[new_section][new_name] = value
    if stored["encoder"] == "compact":
        values["optimizer"]["lr"] = values["encoder"]["learning_rate"]
        values["encoder"]["layers"] = [
            {"_target_": f"vikara.training.encoders.compact.{LAYER_CLASSES[layer]}", "_partial_": True}
            for layer in stored["compact"]["layers"]
        ]
    training = values["training"]
    values["head"] |= {"period_weight": training["period_weight"], "learn_temperature": training["temperature"]}
    values["tuning"]["temperature"] = training["temperature"]
    values["trainer"]["devices"] = training["devices"]
    values["weak"]["partial_labels"] = False
    values["annotated"]["source"] = "dcs"  # these releases trained on no other annotation
    return values


def load_stored_config(workflow: str, stored: Mapping[str, Any], output: Path) -> CommandConfig:
    """Return the config that repeats a run of `workflow` with the settings `stored`, and writes to `output`."""
    values = migrate_settings(stored) | {"output": output}
    if workflow == "train" and isinstance(stored.get("encoder"), str):
        values["model"] = None  # releases 0.1.0 and 0.2.0 had no warm start, and `train` ignored this key
    return validate_config(CONFIG_CLASSES[workflow], values)
