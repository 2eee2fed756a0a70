"""Import the `_target_` of each config group and bind it to its validated arguments."""

import inspect
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, get_type_hints

from hydra.errors import InstantiationException
from hydra.utils import instantiate
from pydantic import ConfigDict, ValidationError, create_model

from vikara.core.errors import VikaraError
from vikara.core.validation import describe_validation_error
from vikara.training.components import Components
from vikara.training.settings import FitConfig

NAMED_GROUPS = ("encoder", "head", "supervision")  # their key `name` identifies the option and is not an argument
SUPPLIED_ARGUMENTS = {"encoder": ("data",), "head": ("width", "data")}  # the run passes these, not the config


def build_components(config: FitConfig) -> Components:
    """Return the factories of a training run. A wrong target or argument raises VikaraError before any data is read."""
    return Components(
        supervision=create_factory("supervision", config.supervision),
        encoder=create_factory("encoder", config.encoder),
        head=create_factory("head", config.head),
        optimizer=create_factory("optimizer", config.optimizer),
        scheduler=create_factory("scheduler", config.scheduler) if config.scheduler else None,
        trainer=create_factory("trainer", config.trainer),
        callbacks=[create_factory(f"callbacks.{name}", node) for name, node in config.callbacks.items() if node],
    )


def create_factory(key: str, node: Mapping[str, Any]) -> partial[Any]:
    """Return the `_target_` of the config node `key`, bound to its other keys. Nested targets are instantiated."""
    arguments = {name: value for name, value in node.items() if name != "name" or key not in NAMED_GROUPS}
    # The config is the user's own code, so the packages that it names are allowed. Lightning re-exports from Fabric.
    whitelist = [f"{target.partition('.')[0]}.*" for target in (*_iter_targets(node), "lightning_fabric")]
    try:
        deferred = instantiate(arguments, _partial_=True, _convert_="all", _execution_whitelist_=whitelist)
    except (InstantiationException, ImportError) as error:
        cause = " ".join(str(error.__cause__ or error).split())
        raise VikaraError(
            f"{key}: could not be instantiated ({cause}); check each _target_, and install its package or add it to "
            "PYTHONPATH"
        ) from error
    # Unlike Hydra's partial objects, a plain one can be pickled for the processes of DDP.
    return partial(deferred.func, *deferred.args, **_validate_arguments(key, deferred.func, deferred.keywords))


def _iter_targets(node: Any) -> Iterator[str]:
    if isinstance(node, Mapping):
        if "_target_" in node:
            yield str(node["_target_"])
        node = list(node.values())
    for child in node if isinstance(node, list) else ():
        yield from _iter_targets(child)


def _validate_arguments(key: str, target: Any, arguments: dict[str, Any]) -> dict[str, Any]:
    """Check the names of `arguments` and, for Vikāra's own classes and functions, their annotated types and ranges."""
    try:
        signature = inspect.signature(target)
        signature.bind_partial(**arguments)
        if key in SUPPLIED_ARGUMENTS:
            signature.bind(**dict.fromkeys(SUPPLIED_ARGUMENTS[key]) | arguments)
    except TypeError as error:
        raise VikaraError(f"{key}: {target.__name__} {error}; add, remove or correct that key") from error
    functions = (
        [vars(base).get("__init__") for base in reversed(target.__mro__)] if inspect.isclass(target) else [target]
    )
    fields: dict[str, Any] = {}
    for function in functions:
        if getattr(function, "__module__", "").startswith("vikara."):
            hints = get_type_hints(function, include_extras=True)
            fields |= {name: hint for name, hint in hints.items() if name in arguments}
    model = create_model(key, __config__=ConfigDict(arbitrary_types_allowed=True), **fields)
    try:
        return arguments | dict(model.model_validate(arguments))
    except ValidationError as error:
        raise VikaraError(f"{key}.{describe_validation_error(error, show_input=True)}") from error
