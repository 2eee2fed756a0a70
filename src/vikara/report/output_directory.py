"""Replace the previous run's results in an output directory as one transaction, and modify no other file.

The metadata file lists the result files with their hashes. New results are written to a hidden staging directory,
which is renamed when it is complete. Its files are then moved into the output directory, the metadata file last. A
process that is killed before the rename has changed nothing; after it, the next run completes the moves.
"""

import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest, get_cache_directory

RESULTS_FORMAT_VERSION = 1
METADATA_FILE = "analysis.json"
FORMAT, RECORD = RESULTS_FORMAT_VERSION, METADATA_FILE
STAGING_DIRECTORY, COMMITTED_DIRECTORY = ".analysis-partial", ".analysis-complete"


def check_output_directory(directory: Path, names: Iterable[str]) -> None:
    """Raise VikaraError unless the files `names` can be written to `directory`. Call it before any long computation."""
    with _lock_directory(directory):
        _check_overwritable(directory, names)
        (directory / STAGING_DIRECTORY).mkdir()  # fails if the directory is not writable


def publish_results(directory: Path, files: dict[str, str], about: dict[str, Any]) -> None:
    """Write `files`, which maps names to contents, and a metadata file that holds `about` and their hashes."""
    hashes = {name: compute_digest(contents) for name, contents in files.items()}
    metadata = (
        json.dumps(about | {"format": RESULTS_FORMAT_VERSION, "files": hashes}, ensure_ascii=False, indent=2) + "\n"
    )
    with _lock_directory(directory):
        _check_overwritable(directory, files)
        (directory / STAGING_DIRECTORY).mkdir()
        for name, contents in (files | {METADATA_FILE: metadata}).items():
            (directory / STAGING_DIRECTORY / name).write_bytes(contents.encode())
        (directory / STAGING_DIRECTORY).rename(directory / COMMITTED_DIRECTORY)


@contextmanager
def _lock_directory(directory: Path) -> Iterator[None]:
    """Hold an exclusive lock on `directory`, and roll back or complete an interrupted write on entry and on exit."""
    try:
        with FileLock(get_cache_directory("locks") / compute_digest(str(directory.resolve()))):
            directory.mkdir(parents=True, exist_ok=True)
            _recover_transaction(directory)
            try:
                yield
            finally:
                _recover_transaction(directory)
    except OSError as error:
        raise VikaraError(f"{directory}: can't write the results ({error.strerror}); choose another output=") from error


def _recover_transaction(directory: Path) -> None:
    shutil.rmtree(directory / STAGING_DIRECTORY, ignore_errors=True)
    committed = directory / COMMITTED_DIRECTORY
    if (committed / METADATA_FILE).exists():
        new_hashes = _read_file_hashes(committed)
        pending_paths = [path for path in committed.iterdir() if path.name != METADATA_FILE]
        _check_overwritable(directory, (path.name for path in pending_paths))
        for stale_name in _list_unmodified_files(directory) - set(new_hashes):
            (directory / stale_name).unlink()
        for path in [*pending_paths, committed / METADATA_FILE]:
            path.replace(directory / path.name)
    if committed.exists():
        committed.rmdir()


def _check_overwritable(directory: Path, names: Iterable[str]) -> None:
    replaceable_names = _list_unmodified_files(directory)
    for path in (directory / name for name in names if name not in replaceable_names):
        if path.exists() or path.is_symlink():
            raise VikaraError(
                f"{path}: not written by `vikara analyze`, or edited since; move it away or choose another output="
            )


def _list_unmodified_files(directory: Path) -> set[str]:
    """Return the names of the result files whose hashes still equal those in the metadata file."""
    hashes = _read_file_hashes(directory)
    listed_paths = (path for path in directory.iterdir() if path.name in hashes and path.is_file())
    return {path.name for path in listed_paths if compute_digest(path.read_bytes()) == hashes[path.name]}


def _read_file_hashes(directory: Path) -> dict[str, str]:
    path = directory / METADATA_FILE
    if not path.exists():
        return {}
    try:
        metadata = json.loads(path.read_bytes())
        version, hashes = metadata["format"], dict(metadata["files"])
    except (ValueError, KeyError, TypeError) as error:
        raise VikaraError(f"{path}: not written by `vikara analyze`; move it away or choose another output=") from error
    if version != RESULTS_FORMAT_VERSION:
        raise VikaraError(
            f"{path}: results in format {version}, and this Vikāra writes {RESULTS_FORMAT_VERSION}; "
            "choose another output="
        )
    return hashes
