"""The cache directory, content hashes and atomic writes."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from vikara.core.errors import VikaraError


def get_cache_path(name: str) -> Path:
    """Return the path of `name` under VIKARA_CACHE or, if that is unset, in the user's cache."""
    return Path(os.environ.get("VIKARA_CACHE") or platformdirs.user_cache_path("vikara"), name)


def get_cache_directory(name: str) -> Path:
    """Create and return the cache's subdirectory `name`. Raise VikaraError if it is not writable."""
    directory = get_cache_path(name)
    try:
        directory.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=directory).close()
    except OSError as error:
        raise VikaraError(
            f"{directory}: the cache directory is not writable ({error.strerror}); "
            "set VIKARA_CACHE to a writable directory"
        ) from error
    return directory


def compute_digest(*parts: str | bytes) -> str:
    """Return 16 hexadecimal digits that change when any of `parts` does. Stored models contain these digests."""
    hashes = (hashlib.sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return hashlib.sha256(b"".join(hashes)).hexdigest()[:16]


@contextmanager
def write_atomically(target: Path) -> Iterator[Path]:
    """Yield a temporary path for a file or a new directory, and rename it to `target` if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    temporary_directory = Path(tempfile.mkdtemp(dir=target.parent, prefix=".partial-"))
    try:
        yield temporary_directory / target.name
        (temporary_directory / target.name).replace(target)
    finally:
        shutil.rmtree(temporary_directory)
