"""A synthetic corpus in which one marker word dies out and another comes in, analysed once."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from vikara.config.composition import compose_config
from vikara.config.settings import AnalyzeConfig
from vikara.workflows.analyze import analyze

HOSTILE = "</script><script>document.title='hacked'</script><img src=//example.invalid/x>"
WORDS = (
    "agnim devam yajati gacchati rājā nagaram vanam paśyati brāhmaṇaḥ putraḥ ca eva iti tatra atha bhavati uvāca "
    "gatvā somam pibati indraḥ aśvena rathena gṛhe tiṣṭhati annam dadāti ṛṣayaḥ śṛṇvanti vācam devānām lokaḥ"
)
PATTERNS = """version: 1
features:
  - {id: old_word, domain: lexical, category: vocabulary, description: The old word <b>īṃ</b>., pattern: '^pūrvyam$'}
  - {id: new_word, domain: lexical, category: vocabulary, description: New., pattern: '^nūtanam$', variant_of: old_word}
  - {id: steady_word, domain: lexical, category: vocabulary, description: Steady., pattern: '^nityam$'}
  - {id: new_by_query, domain: lexical, category: vocabulary, description: New., query: '[word="nūtanam"]'}
"""


def write_corpus(directory):
    rng, rows = np.random.default_rng(0), []
    for number in range(12):
        markers = ["pūrvyam"] * (44 - 4 * number) + ["nūtanam"] * 4 * number + ["nityam"] * (9 + number * 7 % 3)
        verses = rng.permutation([*rng.choice(WORDS.split(), 600 - len(markers)), *markers]).reshape(-1, 10)
        lines = (f"{' '.join(verse)} || 1.{line} ||\n" for line, verse in enumerate(verses, 1))
        (directory / f"text{number}.txt").write_text("".join(lines), encoding="utf-8")
        date, title = 150 * number - 1500, {0: HOSTILE, 1: "=1+1"}.get(number, f"Saṃhitā {number}")
        period = ["@early", "<i>middle</i>", "late"][number // 4]
        rows.append([f"text{number}", f"text{number}.txt", title, period, ["verse", "prose"][number % 2], date])
    rows.append(["copy", "text0.txt", "A late copy", "late", "verse", 400])
    listed = pd.DataFrame(rows, columns=["id", "file", "title", "period", "genre", "earliest"])
    listed.assign(latest=listed.earliest + 60).to_csv(directory / "corpus.csv", index=False)
    (directory / "markers.yaml").write_text(PATTERNS, encoding="utf-8")


@pytest.fixture(scope="session")
def analysed(tmp_path_factory):
    directory = tmp_path_factory.mktemp("planted")
    write_corpus(directory)
    paths = {
        "corpus": directory / "corpus.csv",
        "patterns": directory / "markers.yaml",
        "output": directory / "results",
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(directory)
        analyze(
            compose_config(
                AnalyzeConfig, [*(f"{key}={path}" for key, path in paths.items()), "analysis.compare=[text0,text9]"]
            )
        )
    return SimpleNamespace(**paths, hostile=HOSTILE)


@pytest.fixture
def planted(analysed, monkeypatch):
    """The analysed corpus, in the directory that has its MLflow store."""
    monkeypatch.chdir(analysed.corpus.parent)
    return analysed
