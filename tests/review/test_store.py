import sqlite3
from contextlib import closing

import pytest

from vikara.core.errors import VikaraError
from vikara.review.store import FORMAT_VERSION, AddedText, open_review_file

ADDED_TEXT = AddedText("hymn.txt", "'; DROP TABLE added_texts; --", None, None, "agnim īḷe".encode())


def add_text(path):
    with open_review_file(path, write=True) as transaction:
        transaction.add_text(ADDED_TEXT)


def list_texts(path):
    with open_review_file(path) as transaction:
        return transaction.list_added_texts()


def execute_statement(path, statement):
    with closing(sqlite3.connect(path, autocommit=True)) as connection:
        return connection.execute(statement).fetchone()


def test_the_file_is_created_by_the_first_write_and_is_versioned(tmp_path):
    path = tmp_path / "review.sqlite"
    assert (list_texts(path), path.exists()) == ([], False)
    add_text(path)
    assert list_texts(path) == [ADDED_TEXT]
    assert execute_statement(path, "PRAGMA user_version") == (FORMAT_VERSION,)


def test_a_failed_transaction_changes_nothing(tmp_path):
    add_text(tmp_path / "review.sqlite")
    with pytest.raises(KeyError), open_review_file(tmp_path / "review.sqlite", write=True) as transaction:
        transaction.remove_text(ADDED_TEXT.file_name)
        raise KeyError
    assert list_texts(tmp_path / "review.sqlite") == [ADDED_TEXT]


@pytest.mark.parametrize(
    ("prepare_file", "message"),
    [
        (lambda path: path.write_text("notes " * 100), "cannot be used"),
        (lambda path: execute_statement(path, "CREATE TABLE runs (id)"), "not a Vikāra review file"),
        (lambda path: add_text(path) or execute_statement(path, "PRAGMA user_version = 99"), "format 99 is newer"),
    ],
)
def test_a_foreign_or_newer_file_is_refused_and_not_modified(tmp_path, prepare_file, message):
    prepare_file(path := tmp_path / "review.sqlite")
    content = path.read_bytes()
    with pytest.raises(VikaraError, match=f"review.sqlite: .*{message}"):
        add_text(path)
    assert path.read_bytes() == content
