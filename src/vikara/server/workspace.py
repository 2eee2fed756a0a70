"""The texts that the app serves, which a background thread reads and analyses, and their recent query results."""

import logging
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import product
from pathlib import Path
from threading import Lock, Thread

from pydantic import ValidationError

from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest
from vikara.core.validation import describe_validation_error
from vikara.corpus.manifest import Corpus
from vikara.corpus.manifest_entry import Entry
from vikara.formats.readers import ReadOptions, read_file
from vikara.inference.detector import Detector
from vikara.patterns.analysis_index import get_analysis_index
from vikara.patterns.word_predicates import LabelMatches
from vikara.review.session import ReviewSession, get_text_name, load_judgements
from vikara.review.store import AddedText, open_review_file
from vikara.review.targets import AnalysedText, TargetMatches, find_target_matches, parse_target
from vikara.text.document import Text

ADDED_ID_PREFIX = "added:"
CACHED_TARGET_COUNT = 4
INDEXED_COLUMNS = ("feats", "lemma", "upos", "form")
MAX_FILE_NAME_LENGTH = 120


@dataclass(eq=False)
class LibraryText:
    """A text of the corpus, or one that the user added. It is waiting until it has `analysed` or `error`."""

    entry: Entry
    read_text: Callable[[], Text]
    is_added: bool = False
    analysed: AnalysedText | None = None
    error: str | None = None

    @property
    def is_waiting(self) -> bool:
        return self.analysed is None and self.error is None

    @property
    def date(self) -> float | None:
        earliest, latest = self.entry.earliest, self.entry.latest
        return None if earliest is None or latest is None else (earliest + latest) / 2


@dataclass(frozen=True, eq=False)
class ReadyText:
    entry: Entry
    analysed: AnalysedText

    @property
    def text(self) -> Text:
        return self.analysed.text


@dataclass(eq=False)
class Workspace:
    """Methods may be called from any thread. `library` is replaced, never modified, so that readers need no lock."""

    detector: Detector
    review_path: Path
    corpus: Corpus
    library: list[LibraryText] = field(default_factory=list)
    progress_message: str = ""

    def __post_init__(self) -> None:
        self.initial_corpus = self.corpus
        self._library_lock, self._analysis_lock, self._search_lock = Lock(), Lock(), Lock()
        self._get_matcher = lru_cache(CACHED_TARGET_COUNT)(self._create_matcher)
        with open_review_file(self.review_path) as transaction:
            added_texts = transaction.list_added_texts()
        self.library = [
            LibraryText(_create_entry(added), partial(_read_added_text, added), True) for added in added_texts
        ]
        self.open_corpus(self.corpus)

    def open_corpus(self, corpus: Corpus) -> None:
        """Serve the texts of `corpus` in place of the current one's. Added texts stay."""
        with self._library_lock:
            self.corpus = corpus
            listed = [LibraryText(entry, partial(corpus.read, entry)) for entry in corpus.entries]
            self._set_library([*listed, *(item for item in self.library if item.is_added)])

    def add_text(self, added: AddedText) -> Entry:
        """Store `added` in the review file and start to analyse it. Raise VikaraError if it cannot be read."""
        file_name = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", added.file_name).strip(". ")[-MAX_FILE_NAME_LENGTH:]
        added = added._replace(file_name=file_name or "text.txt")
        entry, text = _create_entry(added), _read_added_text(added)
        with self._library_lock:
            with open_review_file(self.review_path, write=True) as transaction:
                if added.file_name in [stored.file_name for stored in transaction.list_added_texts()]:
                    raise VikaraError(
                        f"{added.file_name}: a text of that name was added before; remove it or rename this one"
                    )
                transaction.add_text(added)
            self._set_library([*self.library, LibraryText(entry, lambda: text, True)])
        return entry

    def remove_text(self, text_id: str) -> None:
        with self._library_lock:
            item = next((item for item in self.library if item.is_added and item.entry.id == text_id), None)
            if item is None:
                raise VikaraError(f"{text_id!r} is not an added text; only those can be removed")
            with open_review_file(self.review_path, write=True) as transaction:
                transaction.remove_text(item.entry.file)
            self._set_library([other for other in self.library if other is not item])

    def list_texts(self, text_id: str | None = None) -> list[ReadyText]:
        """Return the analysed texts in order of date, or only the one with `text_id`."""
        texts = [
            ReadyText(item.entry, item.analysed)
            for item in self.library
            if item.analysed and text_id in (None, item.entry.id)
        ]
        if text_id is not None and not texts:
            raise VikaraError(f"{self.corpus.name}: there is no analysed text {text_id!r}; choose one in the library")
        return texts

    def get_text(self, text_id: str) -> ReadyText:
        return self.list_texts(text_id)[0]

    def find_text_id(self, text_name: str) -> str | None:
        """Return the id of the only text whose judgements are stored under `text_name`, if there is just one."""
        ids = [ready.entry.id for ready in self.list_texts() if get_text_name(ready.text) == text_name]
        return ids[0] if len(ids) == 1 else None

    def compute_corpus_hash(self) -> str:
        return compute_digest(*(ready.text.fingerprint for ready in self.list_texts()))

    def compute_revision(self) -> str:
        """Return a digest that changes with the texts, their descriptions and the review file."""
        modified = self.review_path.stat().st_mtime_ns if self.review_path.exists() else 0
        return compute_digest(self.compute_corpus_hash(), repr([item.entry for item in self.library]), str(modified))

    def find_matches(self, target: str, ready: ReadyText) -> TargetMatches:
        """Return the candidates of `target` in one text. Those of the last few targets are kept in memory."""
        with self._search_lock:
            return self._get_matcher(target)(ready.analysed)

    def load_reviews(self, target: str, text_id: str | None = None) -> list[tuple[ReadyText, ReviewSession]]:
        """Return the candidates and the judgements of `target` in each text, or only in the one with `text_id`."""
        matched = [(ready, self.find_matches(target, ready)) for ready in self.list_texts(text_id)]
        with open_review_file(self.review_path) as transaction:
            return [
                (ready, ReviewSession(ready.text, matches, load_judgements(transaction, ready.text, matches.target)))
                for ready, matches in matched
            ]

    def _create_matcher(self, target: str) -> Callable[[AnalysedText], TargetMatches]:
        return lru_cache(None)(partial(find_target_matches, target=parse_target(self.detector, target)))

    def _set_library(self, library: list[LibraryText]) -> None:
        self.library = sorted(library, key=lambda item: (item.date is None, item.date or 0))
        self._get_matcher.cache_clear()
        Thread(target=self._analyse_waiting_texts, daemon=True).start()

    def _analyse_waiting_texts(self) -> None:
        with self._analysis_lock:
            while item := next((item for item in self.library if item.is_waiting), None):
                try:
                    self.progress_message = f"Reading {item.entry.title}"
                    analysed = AnalysedText(self.detector, item.read_text())
                    self.progress_message = f"Analysing the {len(analysed.text):,} written words of {item.entry.title}"
                    analysed.word_counts  # noqa: B018 - loads the annotation
                    item.analysed = analysed
                except (VikaraError, OSError) as error:
                    item.error = str(error)
                except Exception as error:  # the other texts are still served, and the page does not wait forever
                    logging.getLogger(__name__).exception(f"{item.entry.file}: the analysis failed")
                    item.error = f"{item.entry.file}: the analysis failed ({error!r}); see the terminal"
            # Indexing the columns that most queries test now spares the first query that time.
            for ready, column in product(self.list_texts(), INDEXED_COLUMNS):
                index = get_analysis_index(ready.analysed.table).get_column(column)
                index.select_rows(LabelMatches(column, "-"), None)


def _create_entry(added: AddedText) -> Entry:
    fields = {"id": ADDED_ID_PREFIX + added.file_name, "file": added.file_name, "title": added.title}
    try:
        return Entry.model_validate(fields | {"date": added.date, "layer": added.layer})
    except ValidationError as error:
        raise VikaraError(f"{added.file_name}: {describe_validation_error(error)}") from error


def _read_added_text(added: AddedText) -> Text:
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "text").with_suffix(re.sub(r"[^.\w]", "", Path(added.file_name).suffix).rstrip("."))
        path.write_bytes(added.content)
        try:
            return read_file(path, ReadOptions(layer=_create_entry(added).layer), added.file_name)
        except VikaraError as error:
            raise VikaraError(str(error).replace(str(path), added.file_name)) from error
