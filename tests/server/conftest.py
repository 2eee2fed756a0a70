"""The app in this process, on a directory that holds two texts of the sample."""

import shutil
import time

import pytest
from fastapi.testclient import TestClient

from vikara.core.resources import SAMPLE_DIRECTORY
from vikara.corpus.manifest import load_corpus
from vikara.inference.detector import load_detector
from vikara.server.app import create_app
from vikara.server.workspace import Workspace


class AppClient(TestClient):
    def get_json(self, path, **parameters):
        response = self.get(f"/api/{path}", params=parameters)
        assert response.status_code == 200, response.text
        return response.json()

    def wait_until_ready(self):
        while (state := self.get_json("workspace"))["progress"]:
            time.sleep(0.02)
        return state

    def post_verdict(self, target, row, verdict, path="judgement", **fields):
        candidate = {key: row[key] for key in ("text", "revision", "candidate")}
        body = candidate | {"q": target, "verdict": verdict, "expected_id": (row["judgement"] or {}).get("id")}
        return self.post(f"/api/{path}", json=body | fields)


@pytest.fixture(scope="module")
def detector():
    return load_detector()


@pytest.fixture
def start_app(workspace, detector):
    """Return a function that starts the app on texts/ and review.sqlite, and returns a client."""
    (workspace / "texts").mkdir()
    for name in ("hymn_to_agni.txt", "the_battle.txt"):
        shutil.copy(SAMPLE_DIRECTORY / name, workspace / "texts")

    def start_app(detector=detector):
        app = create_app(Workspace(detector, workspace / "review.sqlite", load_corpus(workspace / "texts")))
        client = AppClient(app, "http://127.0.0.1:8642")
        client.wait_until_ready()
        return client

    return start_app


@pytest.fixture
def client(start_app):
    return start_app()
