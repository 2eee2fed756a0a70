"""Pinned downloads into the user's cache. A download is verified and then renamed into place atomically."""

import logging
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from filelock import FileLock

from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest, get_cache_directory, get_cache_path, write_atomically

REMEDY = "check the network and try again, or set VIKARA_DATA to a local copy of the data"

log = logging.getLogger(__name__)


def download_file(url: str, sha256: str) -> Path:
    """Return the cached copy of `url`. Its name keeps only the suffix, so it is short and legal on every platform."""

    def fetch_file(path: Path) -> None:
        import pooch  # slow to import, and seldom needed

        log.info("downloading %s", url)
        pooch.get_logger().setLevel(logging.WARNING)
        try:
            pooch.retrieve(url, f"sha256:{sha256}", path.name, path.parent)
        except OSError as error:
            raise VikaraError(f"{url}: the download failed ({type(error).__name__}); {REMEDY}") from error
        except ValueError as error:
            raise VikaraError(f"{url}: the download does not have the listed SHA-256; {REMEDY}") from error

    suffix = re.match(r"(?:\.[a-z0-9]{1,8})?", PurePosixPath(url).suffix.lower())
    return _get_or_fetch(sha256[:16], f"text{suffix[0] if suffix else ''}", fetch_file)


def download_directories(repository: str, commit: str, directories: Sequence[str]) -> Path:
    """Return a cached sparse checkout of `directories` at `commit`. Git verifies every file against the commit."""

    def fetch_checkout(path: Path) -> None:
        log.info("downloading %s from %s", ", ".join(directories), repository)
        path.mkdir()
        for arguments in (
            ["init"],
            ["remote", "add", "origin", repository],
            ["sparse-checkout", "set", "--cone", *directories],
            ["fetch", "--depth=1", "--filter=blob:none", "origin", commit],
            ["checkout", commit],
        ):
            _run_git(arguments, path, repository)
        shutil.rmtree(path / ".git", ignore_errors=True)

    return to_extended_length_path(_get_or_fetch(compute_digest(commit, *directories), "checkout", fetch_checkout))


def to_extended_length_path(path: Path, platform: str = sys.platform) -> Path:
    """Return the absolute `path` in the form under which Windows opens files beyond 260 characters."""
    if platform != "win32" or str(path).startswith("\\\\?\\"):
        return path
    return Path("\\\\?\\" + re.sub(r"^\\\\", r"UNC\\", str(path)))


def _run_git(arguments: list[str], directory: Path, repository: str) -> None:
    environment = {
        key: value for key, value in os.environ.items() if key not in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
    }
    try:
        subprocess.run(
            ["git", "-c", "core.autocrlf=false", "-c", "core.longpaths=true", *arguments],
            cwd=directory,
            env=environment | {"GIT_TERMINAL_PROMPT": "0"},
            check=True,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except FileNotFoundError as error:
        raise VikaraError(f"{repository}: git is needed to download it; install git, or set VIKARA_DATA") from error
    except subprocess.CalledProcessError as error:
        cause = error.stderr.strip().partition("\n")[0]
        raise VikaraError(f"{repository}: the download failed ({cause}); {REMEDY}") from error


def _get_or_fetch(key: str, name: str, fetch: Callable[[Path], None]) -> Path:
    path = get_cache_path("downloads").resolve() / key / name
    if not path.exists():
        with FileLock(get_cache_directory("downloads") / f"{key}.lock"):
            if not path.exists():
                for partial_directory in path.parent.glob(".partial-*"):  # left by a killed process
                    shutil.rmtree(partial_directory, ignore_errors=True)
                with write_atomically(path) as temporary_path:
                    fetch(temporary_path)
    return path
