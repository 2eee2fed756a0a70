import hashlib
import re
import subprocess
import sys
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from vikara.core.errors import VikaraError
from vikara.corpus import sources
from vikara.corpus.downloads import download_file, to_extended_length_path
from vikara.corpus.manifest import load_corpus

BODY = "nṛpo grāmaṃ yāti\n".encode() * 5000
CHAPTER = "## chapter: Nṛ, 1\n# text = nṛpo yāti\n# sent_counter = 4\n1\tnṛpo" + "\t_" * 8 + "\n"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.delenv("VIKARA_DATA", raising=False)
    monkeypatch.setenv("VIKARA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return tmp_path / "cache"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests += 1
        self.send_response(server.status)
        self.send_header("Content-Length", str(len(server.body)))
        self.end_headers()
        self.wfile.write(server.body[:50_000])
        server.halfway.set()
        if server.stall:
            server.release.wait(30)
        else:
            self.wfile.write(server.body[50_000:])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.status, server.stall, server.requests = BODY, 200, False, 0
        server.halfway, server.release = threading.Event(), threading.Event()
        server.list = tmp_path / "corpus.yaml"
        server.list.write_text(
            f"download: http://127.0.0.1:{server.server_port}\nlocal_copy: copy\n"
            f"texts: [{{file: texts/king.txt, sha256: {hashlib.sha256(BODY).hexdigest()}}}]"
        )
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.release.set()
        server.shutdown()


def read_first(path):
    corpus = load_corpus(path)
    return corpus.read(corpus.entries[0])


def test_a_text_is_downloaded_once(server):
    assert len(read_first(server.list)) == len(read_first(server.list)) == 15_000
    assert server.requests == 1


def test_a_local_copy_needs_no_download(server, tmp_path, monkeypatch):
    (tmp_path / "copy/texts").mkdir(parents=True)
    (tmp_path / "copy/texts/king.txt").write_bytes(BODY)
    monkeypatch.setenv("VIKARA_DATA", str(tmp_path))
    assert len(read_first(server.list)) == 15_000
    assert server.requests == 0


@pytest.mark.parametrize(("fault", "value", "cause"), [("body", b"sa gacchati", "SHA-256"), ("status", 404, "failed")])
def test_a_bad_download_is_not_kept(server, cache, fault, value, cause):
    setattr(server, fault, value)
    with pytest.raises(VikaraError, match=cause):
        read_first(server.list)
    assert not list(cache.rglob("text.txt"))


@pytest.mark.slow
def test_a_killed_download_recovers(server, cache):
    server.stall = True
    script = "import sys, vikara.corpus.manifest as m; c = m.load_corpus(sys.argv[1]); c.read(c.entries[0])"
    with subprocess.Popen([sys.executable, "-c", script, server.list]) as process:
        started = server.halfway.wait(60)
        process.kill()
    assert started
    assert list(cache.rglob(".partial-*")) and not list(cache.rglob("text.txt"))
    server.stall = False
    assert len(read_first(server.list)) == 15_000
    assert not list(cache.rglob(".partial-*"))


def write_dcs(directory):
    for name in (
        "Nṛpacarita/Nṛ, 1-11.conllu",
        "Nṛpacarita/Nṛ-all.conllu",
        "Nṛpacarita/a-11.conllu_parsed",
        "Ṛk (A)/Ṛ-12.conllu",
    ):
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(CHAPTER, "utf-8")


@pytest.fixture
def repository(tmp_path, monkeypatch):
    directory = tmp_path / "upstream"

    def run_git(*arguments):
        settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
        return subprocess.check_output(["git", *settings, *arguments], cwd=directory, text=True).strip()

    write_dcs(directory / sources.DCS_DIRECTORY)
    run_git("init", "--quiet")
    run_git("config", "uploadpack.allowFilter", "true")
    run_git("add", ".")
    run_git("commit", "-m", "Pinned")
    monkeypatch.setattr(sources, "DCS_REPOSITORY", directory.as_uri())
    monkeypatch.setattr(sources, "DCS_COMMIT", run_git("rev-parse", "HEAD"))
    run_git("rm", "-r", "dcs")
    run_git("commit", "-m", "Later")


@pytest.fixture
def archive(tmp_path, monkeypatch):
    write_dcs(tmp_path / "files")
    with tarfile.open(tmp_path / "dcs.tar.xz", "w:xz") as tar:
        tar.add(tmp_path / "files", "files")
    monkeypatch.setenv("VIKARA_DATA", str(tmp_path))
    return tmp_path / "dcs.tar.xz"


@pytest.mark.parametrize("origin", ["repository", "archive"])
def test_the_dcs_comes_without_its_repeats(origin, request, tmp_path):
    request.getfixturevalue(origin)
    assert list(sources.iter_dcs_chapters()) == [("Nṛpacarita", "11", CHAPTER), ("Ṛk (A)", "12", CHAPTER)]
    assert list(sources.iter_dcs_chapters(["Ṛk (A)"])) == [("Ṛk (A)", "12", CHAPTER)]
    (tmp_path / "corpus.csv").write_text("file\ndcs:Nṛpacarita\n", "utf-8")
    text = read_first(tmp_path / "corpus.csv")
    assert (text.words, text.get_reference(0)) == (["nṛpo", "yāti"], "Nṛ, 1, 4")
    with pytest.raises(VikaraError, match="no such work"):
        sources.get_dcs_work_file("Lost")


def test_a_commit_that_upstream_lacks_is_an_error(repository, monkeypatch, cache):
    monkeypatch.setattr(sources, "DCS_COMMIT", "1" * 40)
    with pytest.raises(VikaraError, match="download failed"):
        list(sources.iter_dcs_chapters())
    assert not list(cache.rglob("checkout"))


def test_a_damaged_archive_is_an_error_and_a_new_version(archive):
    version = sources.get_dcs_version()
    archive.write_bytes(archive.read_bytes()[:200])
    assert sources.get_dcs_version() != version
    with pytest.raises(VikaraError, match="damaged"):
        list(sources.iter_dcs_chapters())


def test_cached_file_names_are_short_and_legal_on_windows(server, cache):
    url = f"http://127.0.0.1:{server.server_port}/{'long' * 70}/aux:1.txt?raw=true"
    path = download_file(url, hashlib.sha256(BODY).hexdigest())
    assert re.fullmatch(r"downloads/[0-9a-f]{16}/text\.txt", path.relative_to(cache).as_posix())


@pytest.mark.parametrize(
    ("path", "expected"), [(r"C:\cache", r"\\?\C:\cache"), (r"\\host\share\cache", r"\\?\UNC\host\share\cache")]
)
def test_checkout_paths_have_no_length_limit_on_windows(path, expected):
    assert str(to_extended_length_path(Path(path), "win32")) == expected
