"""A disk cache of arrays, keyed by a digest of all inputs that determine them."""

import logging
from collections.abc import Callable, Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest, get_cache_directory, get_cache_path, write_atomically

CACHE_FORMAT = "2"  # change it when the same key would give other arrays
type Arrays = Sequence[NDArray[Any]]


def get_or_compute(topic: str, compute: Callable[[], Arrays], *key: str | bytes) -> Arrays:
    """Return the arrays cached under `topic` and `key`, or else call `compute` and store its result.

    A damaged entry is recomputed. If the cache is not writable, the result is returned without being stored. Of
    several processes that need the same entry, one computes it while the others wait.
    """
    path = get_cache_path(topic) / f"{compute_digest(CACHE_FORMAT, _get_version(), *key)}.npz"
    if (arrays := _load_entry(path)) is not None:
        return arrays
    try:
        get_cache_directory(topic)
    except VikaraError as error:
        _warn_once(f"{error}. Results are computed without it.")
        return compute()
    from filelock import FileLock  # slow to import, and a cache hit does not need it

    with FileLock(path.with_suffix(".lock")):
        if (arrays := _load_entry(path)) is None:
            arrays = compute()
            _store_entry(path, arrays)
    return arrays


def _load_entry(path: Path) -> Arrays | None:
    """Return the arrays in `path`, or None if the file is missing or damaged."""
    try:
        with path.open("rb") as file, np.load(file) as stored:
            return list(stored.values())
    except Exception:  # zipfile and NumPy raise many unrelated types for a damaged file
        return None


def _store_entry(path: Path, arrays: Arrays) -> None:
    try:
        with write_atomically(path) as temporary_path:
            np.savez(temporary_path, *arrays)
    except OSError as error:
        _warn_once(f"{path.parent}: a cache entry was not stored ({error.strerror}); free space or set VIKARA_CACHE")


@cache
def _get_version() -> str:
    return version("vikara")


@cache
def _warn_once(message: str) -> None:
    logging.getLogger(__name__).warning(message)
