import tarfile
from pathlib import Path

import pytest

from vikara.inference.detector import load_detector


@pytest.fixture(scope="session")
def small_model():
    """A model that has learned `accusative`, `genitive` and `gerund` from weak labels."""
    return Path(__file__).parents[1] / "released" / "0.2.0" / "model"


@pytest.fixture(scope="session")
def small_detector(small_model):
    return load_detector("ensemble", small_model)


@pytest.fixture
def user_conllu(toy_data, workspace, monkeypatch):
    """A CoNLL-U file with 200 sentences of the toy grammar. Loading the DCS fails the test."""
    monkeypatch.setattr("vikara.evaluation.gold_sources.load_dcs", lambda: pytest.fail("the DCS was loaded"))
    with tarfile.open(toy_data / "dcs.tar.xz") as archive:
        content = b"".join(archive.extractfile(member).read() for member in archive.getmembers()[:5])
    (workspace / "mine.conllu").write_bytes(content)
    return "mine.conllu"
