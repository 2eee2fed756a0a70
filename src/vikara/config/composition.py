"""Compose the files in conf/ and a list of overrides into a command's typed config."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

from hydra import compose, initialize_config_search_path
from hydra.core.plugins import Plugins
from hydra.errors import HydraException, MissingConfigException, OverrideParseException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException
from pydantic import ValidationError

from vikara.config.moved_keys import reject_moved_key
from vikara.config.overrides import translate_override
from vikara.config.settings import CONFIG_CLASSES, CommandConfig
from vikara.config.source import SCHEME, VikaraConfigSource, decode_options
from vikara.core.errors import VikaraError
from vikara.core.resources import CONFIG_DIRECTORY
from vikara.core.validation import describe_validation_error

CONFIG_NAME = "config"
INSTALL_EXTRA = "install Vikāra again with it: pip install '.[train]' in a clone, or 'FILE.whl[train]' for a wheel"
SHOW_SETTINGS = "`vikara train --cfg job` shows every setting"


@contextmanager
def initialize_hydra(user_directory: Path | None = None) -> Iterator[list[Path]]:
    """Initialize Hydra and yield its config directories. Hydra's errors in the block become VikaraErrors."""
    if user_directory is not None and not user_directory.is_dir():
        raise VikaraError(f"{user_directory}: no such config directory; name the parent of its group directories")
    directories = [CONFIG_DIRECTORY, *([user_directory.resolve()] if user_directory else [])]
    Plugins.instance().register(VikaraConfigSource)
    with convert_config_errors(), initialize_config_search_path([f"{SCHEME}://{path}" for path in directories]):
        yield directories


@contextmanager
def convert_config_errors() -> Iterator[None]:
    """Turn an error of Hydra or OmegaConf in the block into a one-line VikaraError."""
    try:
        yield
    except (HydraException, OmegaConfBaseException) as error:
        if isinstance(error.__cause__, VikaraError):
            raise error.__cause__ from None
        cause = decode_options(" ".join(re.split("Config search path|To append|full_key", str(error))[0].split()))
        if isinstance(error, OverrideParseException) and "=" not in (error.override or "="):
            cause = f"{error.override}: a setting is written key=value, as in corpus={error.override}"
        if isinstance(error, MissingConfigException) and re.search("hydra/(launcher/(joblib|subm)|sweeper/opt)", cause):
            raise VikaraError(f"launchers and sweepers need the [train] extra; {INSTALL_EXTRA}") from error
        if key := re.match(r"Could not override '(trainer\.\w+)'", cause):
            cause = f"{key[1]} is not in the config yet; add it with ++{key[1]}=VALUE"
        raise VikaraError(f"{cause} ({SHOW_SETTINGS})") from error


def resolve_config(config: DictConfig) -> dict[str, Any]:
    """Return `config` as plain values, with its interpolations resolved."""
    with convert_config_errors():
        return cast("dict[str, Any]", OmegaConf.to_container(config, resolve=True, throw_on_missing=True))


def validate_config[Config: CommandConfig](config_class: type[Config], values: Mapping[str, Any]) -> Config:
    """Return the part of `values` that `config_class` reads. A key that no command reads is an error."""
    for key, section in values.items():
        for child in section if isinstance(section, dict) else ():
            reject_moved_key(f"{key}.{child}")
        if not any(key in known_class.model_fields for known_class in CONFIG_CLASSES.values()):
            raise VikaraError(f"{key}: unknown key ({SHOW_SETTINGS})")
    try:
        return config_class.model_validate({key: values[key] for key in values if key in config_class.model_fields})
    except ValidationError as error:
        raise VikaraError(describe_validation_error(error, show_input=True)) from error


def compose_values(overrides: Sequence[str] = (), user_directory: Path | None = None) -> dict[str, Any]:
    """Return every key of the config after `overrides`. `user_directory` is what `--config-dir` names."""
    with initialize_hydra(user_directory) as directories:
        return resolve_config(compose(CONFIG_NAME, [translate_override(text, directories) for text in overrides]))


def compose_config[Config: CommandConfig](
    config_class: type[Config], overrides: Sequence[str] = (), user_directory: Path | None = None
) -> Config:
    """Return the validated config of one command after `overrides`."""
    return validate_config(config_class, compose_values(overrides, user_directory))
