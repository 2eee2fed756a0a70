from dataclasses import replace

import pytest

import vikara
from vikara.corpus.manifest import load_corpus
from vikara.inference.cache import detect_features
from vikara.stats.settings import AnalysisSettings
from vikara.workflows import comparison, corpus_analysis

PROSE = """devasya tvā savituḥ prasave 'śvinor bāhubhyāṃ pūṣṇo hastābhyām ādada ity abhrim ādatte prasūtyai
aśvinau hi devānām adhvaryū āstām tasmād evam āha
agne naya supathā rāye asmān viśvāni deva vayunāni vidvān
iti juhoti agnir vai devānāṃ mukham
"""


@pytest.fixture
def analyses(workspace, monkeypatch):
    def mark_third_line(detector, text):
        """Replace the marker's output, whose accuracy is not under test."""
        detections = detect_features(detector, text)
        assert len(detections.mantra) == len(text)
        return replace(detections, mantra=text.line == 3)

    for module in (comparison, corpus_analysis):
        monkeypatch.setattr(module, "detect_features", mark_third_line)
    (workspace / "prose.txt").write_text(PROSE, encoding="utf-8")
    (workspace / "story.txt").write_text("rājā vanaṃ gatvā munim apaśyat", encoding="utf-8")
    corpus, detector = load_corpus(workspace), vikara.load_detector()
    return {
        selection: corpus_analysis.analyze_corpus(corpus, detector, AnalysisSettings(mantras=selection))[0]
        for selection in ("include", "exclude", "only")
    }


def test_mantras_and_the_rest_add_up_to_the_whole_text(analyses):
    whole, rest, mantras = (analysis.pivot_column("count").loc["prose"] for analysis in analyses.values())
    assert (rest + mantras).dropna().tolist() == whole.dropna().tolist()
    assert (mantras["imperative"], rest["imperative"], mantras["particle_vai"], rest["particle_vai"]) == (1, 0, 0, 1)
    assert analyses["only"].pivot_column("rate").loc["story"].isna().all()
    assert analyses["only"].comparison is None
    assert analyses["only"].tables["texts"].written_words.tolist()[1] == 0


def test_compare_sets_prose_against_its_mantras(analyses):
    table = vikara.compare("prose.txt:no-mantras", "prose.txt:mantras").set_index("feature")
    assert table.loc["imperative", ["first_count", "second_count"]].tolist() == [0, 1]
