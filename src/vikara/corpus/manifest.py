"""A corpus: a list of texts with their titles, dates and repairs. Bundled lists have the same form as a user's."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from vikara.core import resources
from vikara.core.errors import VikaraError
from vikara.corpus.manifest_entry import Entry
from vikara.corpus.manifest_files import read_manifest
from vikara.corpus.parts import select_part
from vikara.corpus.sources import get_dcs_work_file, get_published_file
from vikara.formats.layers import Layer
from vikara.formats.readers import MANIFEST_NAMES, ReadOptions, list_text_files, pass_refusal, read_file
from vikara.text.document import Text

BUNDLED = ("sample", "paper", "dcs", "reference")


@dataclass(frozen=True)
class Corpus:
    name: str
    credit: str
    entries: list[Entry]
    directory: Path = Path()
    download: str | None = None  # the URL that the files' paths are relative to
    local_copy: str = ""  # their directory under VIKARA_DATA
    model_composed: bool = False  # a model wrote the texts, so they are no evidence about Sanskrit

    @property
    def is_annotated(self) -> bool:
        """Whether every entry is a whole, unrepaired work of the DCS."""
        return all(entry.dcs_work and not entry.references and not entry.repairs for entry in self.entries)

    def with_defaults(self, scheme: str | None, layer: Layer | None) -> Corpus:
        """Return the corpus with `scheme` and `layer` set in each entry that has none of its own."""
        entries = [
            entry.model_copy(update={"scheme": entry.scheme or scheme, "layer": entry.layer or layer})
            for entry in self.entries
        ]
        return replace(self, entries=entries)

    def iter_texts(self, on_refusal: Callable[[VikaraError], None] | None = None) -> Iterator[Text]:
        """Yield the text of each entry, named by its file and range. `on_refusal` is as in `read_texts`.

        An annotated corpus yields the sentences that have gold annotation, as `vikara analyze` counts them.
        """
        from vikara.corpus.dcs import build_work_text, load_dcs

        dcs = load_dcs() if self.is_annotated else None
        for entry in self.entries:
            with pass_refusal(on_refusal):
                text = build_work_text(dcs, entry.dcs_work) if dcs and entry.dcs_work else self.read(entry)
                yield replace(text, name=f"{entry.file} {entry.references or ''}".rstrip())

    def read(self, entry: Entry) -> Text:
        """Return the text of `entry`, with its repairs applied and limited to its references."""
        text = read_file(self.get_path(entry), ReadOptions(entry.scheme, entry.layer, entry.repairs), entry.file)
        return select_part(text, entry.references) if entry.references else text

    def get_path(self, entry: Entry) -> Path:
        """Return the local path of the file of `entry`, downloading it if necessary, and verify its SHA-256."""
        if entry.dcs_work:
            return get_dcs_work_file(entry.dcs_work, [other.dcs_work for other in self.entries if other.dcs_work])
        if self.download and entry.sha256:
            path = get_published_file(self.download, self.local_copy, entry.file, entry.sha256)
        else:
            path = self.directory / entry.file
        if entry.sha256 and hashlib.sha256(path.read_bytes()).hexdigest() != entry.sha256:
            raise VikaraError(
                f"{path}: its SHA-256 is not the one in the corpus list; restore the file or correct the list"
            )
        return path


def load_corpus(name_or_path: str | Path) -> Corpus:
    """Return the bundled corpus named `name_or_path`, or the one at that path: a directory, or a YAML or CSV list."""
    if name_or_path in BUNDLED:
        return _load_manifest(
            resources.CONFIG_DIRECTORY / "corpora" / f"{name_or_path}.yaml",
            resources.SAMPLE_DIRECTORY,
            check_eras=False,
        )
    path = Path(name_or_path).expanduser()
    if path.is_dir():
        manifests = [file for file in sorted(path.iterdir()) if file.name.lower() in MANIFEST_NAMES]
        if len(manifests) > 1:
            raise VikaraError(
                f"{path}: it contains both {manifests[0].name} and {manifests[1].name}; name the list to use"
            )
        return (
            replace(_load_manifest(manifests[0], path), name=path.resolve().name)
            if manifests
            else _load_directory(path)
        )
    if not path.exists():
        raise VikaraError(f"{path}: no such corpus; give {', '.join(BUNDLED)}, a directory, or a list in CSV or YAML")
    if path.suffix.lower() not in (".yaml", ".yml", ".csv", ".tsv"):
        raise VikaraError(f"{path}: a corpus is a directory or a list saved as CSV or YAML; give one of those")
    return _load_manifest(path, path.parent)


def _load_directory(directory: Path) -> Corpus:
    files = [file.relative_to(directory) for file in list_text_files(directory)]
    stems = Counter(file.stem for file in files)
    rows = [{"file": file.as_posix(), "id": file.as_posix() if stems[file.stem] > 1 else None} for file in files]
    return Corpus(directory.resolve().name, "", [Entry.model_validate(row) for row in rows], directory)


def _load_manifest(path: Path, directory: Path, check_eras: bool = True) -> Corpus:
    manifest, entries = read_manifest(path, directory, check_eras)
    return Corpus(
        manifest.name or path.stem,
        manifest.credit,
        entries,
        directory,
        manifest.download,
        manifest.local_copy,
        manifest.model_composed,
    )
