"""The review file: a versioned SQLite database of judgements, and of the texts that were added in the web app."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from vikara.core.errors import VikaraError
from vikara.review.anchors import Anchor

APPLICATION_ID = int.from_bytes(b"Vikr")
BUSY_TIMEOUT_SECONDS = 30
# MIGRATIONS[n] takes a file from format n to n + 1. Released entries never change.
MIGRATIONS = (
    (
        """CREATE TABLE judgements (
            id INTEGER PRIMARY KEY AUTOINCREMENT, created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
            undone INTEGER NOT NULL DEFAULT 0, target TEXT NOT NULL, text_name TEXT NOT NULL, reference TEXT NOT NULL,
            period TEXT, start INTEGER NOT NULL, stop INTEGER NOT NULL, ordinal INTEGER NOT NULL,
            verdict TEXT NOT NULL CHECK (verdict IN ('accept', 'reject', 'unsure')),
            origin TEXT NOT NULL CHECK (origin IN ('sample', 'picked')),
            probability REAL NOT NULL, model_hash TEXT NOT NULL, text_hash TEXT NOT NULL, token_index INTEGER NOT NULL,
            left_context TEXT NOT NULL, token TEXT NOT NULL, right_context TEXT NOT NULL, occurrence INTEGER NOT NULL
        ) STRICT""",
        "CREATE INDEX judgements_by_target ON judgements (target, text_name)",
        """CREATE TABLE added_texts (
            file_name TEXT PRIMARY KEY, title TEXT NOT NULL, date TEXT, layer TEXT, content BLOB NOT NULL
        ) STRICT""",
    ),
)
FORMAT_VERSION = len(MIGRATIONS)

type Verdict = Literal["accept", "reject", "unsure"]
type Origin = Literal["sample", "picked"]


@dataclass(frozen=True)
class Judgement:
    target: str  # a feature id or a query
    text_name: str
    reference: str
    period: str | None
    start: int  # the offsets of the match's first word in its token
    stop: int
    ordinal: int  # distinguishes candidates with the same offsets
    verdict: Verdict
    origin: Origin
    probability: float
    model_hash: str
    anchor: Anchor
    id: int | None = None


class AddedText(NamedTuple):
    file_name: str
    title: str
    date: str | None
    layer: str | None
    content: bytes


class ReviewTransaction:
    """The queries of one transaction. Judgements are only appended or marked as undone; the latest is in force."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def list_judgements(self, target: str, text_name: str | None = None, text_hash: str = "") -> list[Judgement]:
        """Return the judgements of `target`, oldest first: in the text with that name or hash, or else in all."""
        rows = self.connection.execute(
            "SELECT * FROM judgements WHERE NOT undone AND target = :target "
            "AND (:name IS NULL OR text_name = :name OR text_hash = :hash) ORDER BY id",
            {"target": target, "name": text_name, "hash": text_hash},
        )
        names = [name for name in Judgement.__dataclass_fields__ if name != "anchor"]
        return [
            Judgement(**{name: row[name] for name in names}, anchor=Anchor(*(row[name] for name in Anchor._fields)))
            for row in rows
        ]

    def count_judgements(self) -> list[tuple[str, str, int]]:
        """Return the target, the text name and the number of judged candidates of each review, the latest first."""
        rows = self.connection.execute(
            "SELECT target, text_name, count(DISTINCT printf('%s %d %d %d', text_hash, token_index, start, ordinal)) "
            "FROM judgements WHERE NOT undone GROUP BY target, text_name ORDER BY max(id) DESC"
        )
        return list(map(tuple, rows))

    def add_judgement(self, judgement: Judgement) -> None:
        """Store `judgement`, which supersedes any earlier one of the same candidate."""
        values = vars(judgement) | judgement.anchor._asdict()
        del values["anchor"]
        self._insert_row("judgements", values)

    def undo_judgement(self, judgement_id: int) -> None:
        self.connection.execute("UPDATE judgements SET undone = 1 WHERE id = ?", (judgement_id,))

    def list_added_texts(self) -> list[AddedText]:
        columns = ", ".join(AddedText._fields)
        return [AddedText(*row) for row in self.connection.execute(f"SELECT {columns} FROM added_texts ORDER BY rowid")]

    def add_text(self, text: AddedText) -> None:
        self._insert_row("added_texts", text._asdict())

    def remove_text(self, file_name: str) -> None:
        """Delete an added text. Its judgements stay, and apply again to a text that is added under that name."""
        self.connection.execute("DELETE FROM added_texts WHERE file_name = ?", (file_name,))

    def _insert_row(self, table: str, values: dict[str, Any]) -> None:
        placeholders = ", ".join(f":{name}" for name in values)
        self.connection.execute(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({placeholders})", values)


@contextmanager
def open_review_file(path: Path, write: bool = False) -> Iterator[ReviewTransaction]:
    """Yield a transaction on the review file `path`. Its changes are on disk when the block ends.

    With `write`, other writers wait, and the file is created if it is missing. Without it, a missing file is empty.
    """
    try:
        database = path if write or (path.exists() and path.stat().st_size) else ":memory:"
        with closing(sqlite3.connect(database, timeout=BUSY_TIMEOUT_SECONDS, autocommit=True)) as connection:
            connection.row_factory = sqlite3.Row
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            _migrate_schema(connection, path)
            yield ReviewTransaction(connection)
            connection.execute("COMMIT")
    except sqlite3.Error as error:
        raise VikaraError(
            f"{path}: the review file cannot be used ({error}); name a writable file that `vikara serve` made"
        ) from error


def _migrate_schema(connection: sqlite3.Connection, path: Path) -> None:
    application_id, version, table_count = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if table_count and application_id != APPLICATION_ID:
        raise VikaraError(f"{path}: this database is not a Vikāra review file; name another file")
    if version > FORMAT_VERSION:
        raise VikaraError(f"{path}: review format {version} is newer than this Vikāra's {FORMAT_VERSION}; upgrade it")
    for next_version, statements in enumerate(MIGRATIONS[version:], version + 1):
        for statement in statements:
            connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {next_version}")
