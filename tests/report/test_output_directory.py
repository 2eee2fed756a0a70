import json
import subprocess
import sys

import pytest

from vikara.core.errors import VikaraError
from vikara.report.output_directory import METADATA_FILE, check_output_directory, publish_results

OLD_FILES = {"rates.csv": "old rates", "comparison.csv": "old comparison"}
NEW_FILES = {"rates.csv": "new rates", "trends.csv": "new trends"}

# Exits without cleanup just before its nth change to the directory.
KILLED_WRITER = f"""
import os, pathlib, sys
from vikara.report.output_directory import publish_results
directory, remaining_steps = sys.argv[1], int(sys.argv[2])
def exit_on_write(event, arguments):
    global remaining_steps
    writes = event in ("os.rename", "os.remove", "os.rmdir") or event == "open" and "w" in (arguments[1] or "")
    if writes and str(arguments[0]).startswith(directory) and (remaining_steps := remaining_steps - 1) < 0:
        os._exit(9)
sys.addaudithook(exit_on_write)
publish_results(pathlib.Path(directory), {NEW_FILES}, {{}})
"""


@pytest.fixture
def directory(tmp_path, monkeypatch):
    monkeypatch.setenv("VIKARA_CACHE", str(tmp_path / "cache"))
    publish_results(tmp_path / "out", OLD_FILES, {})
    return tmp_path / "out"


def read_results(directory):
    return {path.name: path.read_text() for path in directory.iterdir() if path.name != METADATA_FILE}


def test_a_rerun_replaces_its_own_files_and_leaves_the_rest(directory):
    (directory / "notes.txt").write_text("mine")
    publish_results(directory, NEW_FILES, {"seed": 1})
    assert read_results(directory) == NEW_FILES | {"notes.txt": "mine"}
    metadata = json.loads((directory / METADATA_FILE).read_text())
    assert (metadata["format"], metadata["seed"], list(metadata["files"])) == (1, 1, list(NEW_FILES))


@pytest.mark.parametrize("name", ["rates.csv", "trends.csv", METADATA_FILE])
def test_a_file_that_the_user_wrote_or_edited_is_never_replaced(directory, name):
    (directory / name).write_text("mine")
    before = read_results(directory)
    for attempt in (
        lambda: check_output_directory(directory, NEW_FILES),
        lambda: publish_results(directory, NEW_FILES, {}),
    ):
        with pytest.raises(VikaraError, match=f"{name}: not written by"):
            attempt()
    assert read_results(directory) == before
    assert (directory / name).read_text() == "mine"


def test_an_edited_result_is_not_deleted(directory):
    (directory / "comparison.csv").write_text("annotated")
    publish_results(directory, NEW_FILES, {})
    assert read_results(directory) == NEW_FILES | {"comparison.csv": "annotated"}


def test_results_in_another_format_are_not_modified(directory):
    (directory / METADATA_FILE).write_text('{"format": 2, "files": {}}')
    with pytest.raises(VikaraError, match="format 2"):
        publish_results(directory, NEW_FILES, {})


def test_a_file_at_the_directory_path_is_reported(directory):
    with pytest.raises(VikaraError, match="can't write the results"):
        check_output_directory(directory / "rates.csv", NEW_FILES)


@pytest.mark.slow
@pytest.mark.parametrize("step", range(9))
def test_a_run_killed_at_any_step_is_rolled_back_or_completed_by_the_next(directory, step):
    assert subprocess.run([sys.executable, "-c", KILLED_WRITER, str(directory), str(step)]).returncode == 9
    if step <= 3:  # three files to write, and the rename
        assert {name: (directory / name).read_text() for name in OLD_FILES} == OLD_FILES
    check_output_directory(directory, NEW_FILES)
    assert read_results(directory) == (OLD_FILES if step <= 3 else NEW_FILES)
