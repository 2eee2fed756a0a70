"""Locate published data: in the local copy that VIKARA_DATA names, or else by a pinned download."""

import lzma
import os
import tarfile
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest, get_cache_directory, write_atomically
from vikara.corpus.downloads import download_directories, download_file
from vikara.formats.conllu import iter_sentence_texts

DCS_REPOSITORY = "https://github.com/OliverHellwig/sanskrit"
DCS_COMMIT = "04e0778d3dc971030229179e25eea043d06ff397"
DCS_DIRECTORY = "dcs/data/conllu/files"
TABLE_VERSION = "2"


def get_published_file(base_url: str, local_copy: str, file: str, sha256: str) -> Path:
    return _find_local_file(Path(local_copy, file)) or download_file(f"{base_url.rstrip('/')}/{file}", sha256)


def get_dcs_version() -> str:
    """Return a digest that identifies the copy of the Digital Corpus of Sanskrit in use."""
    if archive := _find_dcs_archive():
        return compute_digest(str(archive.stat().st_size), str(archive.stat().st_mtime_ns))
    return DCS_COMMIT[:16]


def iter_dcs_chapters(works: Sequence[str] = ()) -> Iterator[tuple[str, str, str]]:
    """Yield (work, chapter id, CoNLL-U text) for each chapter of `works`, or of all works if it is empty."""
    archive = _find_dcs_archive()
    for path, data in _iter_archive_files(archive, works) if archive else _iter_checkout_files(works):
        yield path.parent.name, path.stem.rpartition("-")[2], data.decode()


def get_dcs_work_file(work: str, other_works: Collection[str] = ()) -> Path:
    """Return a cached table of the references and text of `work`. `other_works` are cached in the same pass."""

    def get_table_path(name: str) -> Path:
        return get_cache_directory("dcs-works") / f"{compute_digest(TABLE_VERSION, get_dcs_version(), name)}.tsv"

    if not get_table_path(work).exists():
        rows = defaultdict(list)
        for name, _, conllu in iter_dcs_chapters(sorted({work, *other_works})):
            for _, label, pieces in iter_sentence_texts(conllu):
                rows[name].append(f"{label}\t{' '.join(text for _, text in pieces)}\n")
        for name, lines in rows.items():
            with write_atomically(get_table_path(name)) as table:
                table.write_text("reference\ttext\n" + "".join(lines), encoding="utf-8")
        if work not in rows:
            raise VikaraError(f"dcs:{work}: the DCS has no such work; spell it as its directory in the DCS is spelled")
    return get_table_path(work)


def _find_local_file(relative: Path) -> Path | None:
    if not (data := os.environ.get("VIKARA_DATA")):
        return None
    path = Path(data).expanduser() / relative
    if not path.is_file():
        raise VikaraError(
            f"{path}: no such file; point VIKARA_DATA at a complete copy of the data, or unset it to download"
        )
    return path


def _find_dcs_archive() -> Path | None:
    return _find_local_file(Path("dcs.tar.xz"))


def _is_selected(path: Path, works: Sequence[str]) -> bool:
    """Return whether `path` is a chapter of `works`. Upstream repeats each work in an -all.conllu file."""
    return path.suffix == ".conllu" and not path.stem.endswith("-all") and (not works or path.parent.name in works)


def _iter_archive_files(archive: Path, works: Sequence[str]) -> Iterator[tuple[Path, bytes]]:
    try:
        with lzma.open(archive) as stream, tarfile.open(fileobj=stream, mode="r:") as tar:
            for member in tar:
                if _is_selected(Path(member.name), works) and (file := tar.extractfile(member)):
                    yield Path(member.name), file.read()
    except (tarfile.TarError, lzma.LZMAError, EOFError) as error:
        raise VikaraError(f"{archive}: the archive is damaged ({error}); copy it again") from error


def _iter_checkout_files(works: Sequence[str]) -> Iterator[tuple[Path, bytes]]:
    checkout = download_directories(
        DCS_REPOSITORY, DCS_COMMIT, [f"{DCS_DIRECTORY}/{work}" for work in works] or [DCS_DIRECTORY]
    )
    for path in sorted((checkout / DCS_DIRECTORY).glob("*/*")):
        if _is_selected(path, works):
            yield path, path.read_bytes()
