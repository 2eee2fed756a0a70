"""The guides' examples run as they are printed, but for those marked slow."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[1] / "docs"


def extract_examples(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return "\n".join(re.findall(rf"(?<!<!-- slow -->\n)^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL))


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("tutorial.md", ["muniṃ draṣṭumupāgacchat", " bharāti ", " asāma ", " vahāti ", "two-texts/report.html"]),
        ("experiments.md", ["results/report.html", "results/sweeps/"]),
        ("configuration.md", ["period_weight: 0.1", "name: compact"]),
        ("queries.md", [" hiṃsīḥ ", "example.txt,[],yajña,Acc,"]),
        ("evaluation.md", ["micro_f1"]),
        ("tracking.md", ["apaśyat", "imperfect"]),
    ],
)
@pytest.mark.slow
def test_shell_examples(workspace, page, expected):
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    printed = subprocess.check_output(["bash", "-ec", extract_examples(page, "sh")], env=os.environ | path, text=True)
    assert [phrase for phrase in expected if phrase not in printed] == []


def test_python_examples(workspace):
    exec(extract_examples("python.md", "python"), {})
    assert (workspace / "from-python" / "report.html").exists()


def test_link_targets_exist():
    pages = [*DOCS.glob("*.md"), *DOCS.parent.glob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([\w./-]+)[)#]", page.read_text("utf-8"))]
    assert len(links) > 50
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
