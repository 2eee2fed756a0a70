"""A Hydra config source in which a config group's option may also be a path or a Hugging Face id."""

import builtins
import re
from collections.abc import Sequence
from pathlib import Path
from typing import cast
from urllib.parse import quote, unquote

import yaml
from hydra.core.object_type import ObjectType
from hydra.plugins.config_source import ConfigResult, ConfigSource
from omegaconf import DictConfig, OmegaConf

from vikara.core.errors import VikaraError
from vikara.core.resources import CONFIG_DIRECTORY

SCHEME = "vikara"
LITERAL_GROUPS = ("corpus", "patterns", "encoder")  # their value need not be the name of an option
SELECTABLE_GROUPS = (*LITERAL_GROUPS, "head", "supervision")  # an overlay may select their option as a plain value
LITERAL_PREFIX = "%%"


def encode_option(group: str, value: str, directories: Sequence[Path]) -> str:
    """Return `value` if `directories` have that option of `group`, and otherwise an option name that encodes it."""
    is_name = re.fullmatch(r"[A-Za-z][\w-]*(/[\w-]+)*", value, re.ASCII)
    if group not in LITERAL_GROUPS or (
        is_name and any((root / group / f"{value}.yaml").is_file() for root in directories)
    ):
        return value
    return LITERAL_PREFIX + quote(value, safe="", errors="surrogateescape").replace(".", "%2E").replace("~", "%7E")


def decode_options(text: str) -> str:
    """Return `text` with each option name from `encode_option` replaced by the value that it encodes."""
    return re.sub(LITERAL_PREFIX + r"([\w%-]*)", lambda match: unquote(match[1], errors="surrogateescape"), text)


class VikaraConfigSource(ConfigSource):
    """A directory of YAML files, together with a generated file for every option name from `encode_option`."""

    @staticmethod
    def scheme() -> str:
        return SCHEME

    def load_config(self, config_path: str) -> ConfigResult:
        group, _, option = config_path.removesuffix(".yaml").partition("/")
        header: dict[str, str | None] = {"package": "_global_"}
        if option.startswith(LITERAL_PREFIX):
            config = _build_literal_option(group, decode_options(option))
        else:
            path = self._get_file(config_path)
            try:
                text = path.read_text(encoding="utf-8-sig")
                config, header = cast("DictConfig", OmegaConf.create(text)), self._get_header_dict(text)
            except (yaml.YAMLError, UnicodeError) as error:
                raise VikaraError(f"{path}: not valid UTF-8 YAML ({' '.join(str(error).split())})") from error
            if header["package"] == "_global_" and group not in SELECTABLE_GROUPS:
                self._convert_selections(config)
        return ConfigResult(provider=self.provider, path=self.full_path(), config=config, header=header)

    def _convert_selections(self, config: DictConfig) -> None:
        """Turn an overlay's `encoder: compact` into the defaults entry `override /encoder: compact`."""
        for group, value in config.items_ex(resolve=False):
            if group in SELECTABLE_GROUPS and isinstance(value, str):
                option = encode_option(str(group), value, [CONFIG_DIRECTORY, Path(self.path)])
                config.defaults = [*config.get("defaults", ["_self_"]), {f"override /{group!s}": option}]
                del config[group]

    def _get_file(self, config_path: str) -> Path:
        return Path(self.path, self._normalize_file_name(config_path))

    def available(self) -> bool:
        return self.is_group("")

    def is_group(self, config_path: str) -> bool:
        return Path(self.path, config_path).is_dir()

    def is_config(self, config_path: str) -> bool:
        group, _, option = config_path.partition("/")
        return (group in LITERAL_GROUPS and option.startswith(LITERAL_PREFIX)) or self._get_file(config_path).is_file()

    def list(self, config_path: str, results_filter: ObjectType | None) -> builtins.list[str]:
        names: builtins.list[str] = []
        for path in Path(self.path, config_path).iterdir():
            if path.is_dir() or path.suffix == ".yaml":
                self._list_add_result(names, f"{config_path}/{path.name}".lstrip("/"), path.name, results_filter)
        return sorted(set(names))


def _build_literal_option(group: str, value: str) -> DictConfig:
    if group == "encoder":
        return OmegaConf.create({"defaults": ["huggingface@encoder", "_self_"], "encoder": {"pretrained": value}})
    return OmegaConf.create({group: value})
