import socket

import pytest

from vikara.core.errors import VikaraError
from vikara.server.app import open_listener
from vikara.server.guards import MAX_UPLOAD_BYTES

VERSE = "agnim īḷe purohitaṃ yajñasya devam ṛtvijam".encode()


def test_only_requests_from_the_apps_own_origin_are_served(client):
    refused = [
        {"Host": "other.example:8642"},
        {"Host": "127.0.0.1.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:8643"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ]
    for headers in refused:
        assert client.get("/api/workspace", headers=headers).status_code == 403
        assert client.post("/api/text?file_name=a.txt", content=VERSE, headers=headers).status_code == 403
    assert len(client.get_json("workspace")["texts"]) == 2
    own_origin = {"Host": "localhost:8642", "Origin": "http://localhost:8642", "Sec-Fetch-Site": "same-origin"}
    assert client.get("/api/workspace", headers=own_origin).headers["X-Frame-Options"] == "DENY"


def test_an_oversized_or_unsized_upload_is_refused(client, workspace):
    response = client.post("/api/text?file_name=a.txt", content=bytes(MAX_UPLOAD_BYTES + 1))
    assert (response.status_code, "20 MB" in response.json()["message"]) == (413, True)
    assert client.post("/api/text?file_name=a.txt", content=iter([VERSE])).status_code == 411
    assert not (workspace / "review.sqlite").exists()


def test_no_name_in_a_request_is_used_as_a_path(client, workspace):
    (workspace / "private").mkdir()
    (path := workspace / "private" / "notes.txt").write_text("sa rājā vanam agacchat", encoding="utf-8")
    assert client.put("/api/corpus", json={"name": str(path.parent)}).status_code == 400
    assert client.get("/api/tokens", params={"text": str(path)}).status_code == 400
    group = {"texts": [str(path)]}
    assert client.post("/api/comparison", json={"first": group, "second": group}).status_code == 400
    text_id = client.post("/api/text", params={"file_name": str(path)}, content=VERSE).json()["text"]
    client.wait_until_ready()
    assert client.get_json("tokens", text=text_id)["tokens"][0]["iast"] == "agnim"
    assert path.read_text(encoding="utf-8") == "sa rājā vanam agacchat"


def test_the_listener_is_on_loopback_and_a_used_port_is_named():
    with open_listener(0) as listener:
        host, port = listener.getsockname()
        assert (listener.family, host) == (socket.AF_INET, "127.0.0.1")
        with pytest.raises(VikaraError, match=f"port {port} .* --port"):
            open_listener(port)
