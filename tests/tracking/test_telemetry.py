"""Libraries turn their telemetry off under pytest and in CI, so these commands run in a minimal environment."""

import ipaddress
import os
import subprocess
import sys

import pytest

from vikara.core.resources import SAMPLE_DIRECTORY

# Python imports sitecustomize in every process, workers included. The hook only observes.
SITECUSTOMIZE = """
import os, sys

def record_host(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        host = arguments[1][0] if isinstance(arguments[1], tuple) else None
    else:
        host = arguments[0] if event in ("socket.getaddrinfo", "socket.gethostbyname") else None
    if host:
        with open(os.environ["HOST_LOG"], "a") as log:
            print(host, file=log)

sys.addaudithook(record_host)
"""
# The final look-up shows that the hook works. Resolving a numeric address sends nothing.
SCRIPT = "import socket; from vikara.cli.main import main; main(); socket.getaddrinfo('127.0.0.1', None)"
EXPECTED_DIRECTORIES = {"vikara", "matplotlib", "fontconfig"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [["count", str(SAMPLE_DIRECTORY / "the_battle.txt")], ["analyze"], ["train", "experiment=smoke"]],
    ids=lambda arguments: arguments[0],
)
def test_command_leaves_no_telemetry_file_and_contacts_no_other_host(workspace, arguments):
    home, hooks, host_log = workspace / "home", workspace / "hooks", workspace / "hosts.log"
    home.mkdir()
    hooks.mkdir()
    (hooks / "sitecustomize.py").write_text(SITECUSTOMIZE)
    environment = {
        "HOME": str(home),
        "PATH": os.environ["PATH"],
        "PYTHONPATH": os.pathsep.join(filter(None, [str(hooks), os.environ.get("PYTHONPATH")])),
        "HOST_LOG": str(host_log),
        "OMP_NUM_THREADS": "1",
    }
    subprocess.run([sys.executable, "-c", SCRIPT, *arguments], env=environment, check=True, capture_output=True)
    hosts = set(host_log.read_text().split()) - {"localhost"}
    assert "127.0.0.1" in hosts
    assert all(ipaddress.ip_address(host).is_loopback for host in hosts)
    files = [path.relative_to(home) for path in home.rglob("*") if path.is_file()]
    assert [file for file in files if not EXPECTED_DIRECTORIES & set(file.parts)] == []
