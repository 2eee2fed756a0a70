"""YAML loaders that reject a duplicate key, which PyYAML would silently overwrite."""

from typing import Any

import yaml


class _UniqueKeys(yaml.constructor.BaseConstructor):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} occurs twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


class Loader(_UniqueKeys, yaml.CSafeLoader):
    pass


class TextLoader(_UniqueKeys, yaml.BaseLoader):
    """Loads every scalar as a string, so that the reference 1.10 is not the number 1.1."""
