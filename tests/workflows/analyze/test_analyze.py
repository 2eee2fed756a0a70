"""`analyze` from end to end, on synthetic texts in which one marker word dies out and another comes in."""

import json
import subprocess
import sys

import pandas as pd
import pytest

from vikara.config.composition import compose_config
from vikara.config.settings import AnalyzeConfig
from vikara.core.errors import VikaraError
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.workflows.analyze import analyze


def run_analysis(corpus, output, *overrides):
    analyze(
        compose_config(AnalyzeConfig, [f"corpus={corpus}", f"output={output}", "analysis.date_draws=10", *overrides])
    )
    return {path.stem: pd.read_csv(path) for path in output.glob("*.csv")}


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir() if path.is_file()}


def test_planted_trends_are_found_and_the_tables_have_their_fixed_columns(planted):
    rates, trends = (pd.read_csv(planted.output / name) for name in ("rates.csv", "trends.csv"))
    assert list(rates)[:9] == ["text", "period", "feature", "detector", "words", "count", "rate", "low", "high"]
    assert set(rates.detector) == {"ensemble", "neural", "patterns"}
    assert not rates.duplicated(["text", "feature", "detector"]).any()
    assert rates.groupby(["text", "detector"]).share.sum().to_numpy() == pytest.approx(1)
    assert list(trends)[:2] == ["feature", "direction"]
    assert trends.feature.tolist() == rates.feature.unique().tolist()
    direction = trends.set_index("feature").direction
    assert (direction["old_word"], direction["new_word"], direction["steady_word"]) == ("falling", "rising", "none")
    assert direction["new_by_query"] == "rising"
    record = json.loads((planted.output / "analysis.json").read_text(encoding="utf-8"))
    assert record["format"] == 1
    assert set(record["files"]) == set(read_files(planted.output)) - {"analysis.json"}


def test_a_copied_text_has_rates_but_is_no_evidence_for_its_date(planted):
    copy = pd.read_csv(planted.output / "texts.csv").set_index("text").loc["copy"]
    assert (copy.repeats_from, copy.repeated_share) == ("text0", pytest.approx(1, abs=0.01))
    assert copy.own_words < 0.02 * copy.words
    rates = pd.read_csv(planted.output / "rates.csv").set_index(["text", "detector", "feature"]).sort_index()
    assert rates["count"]["copy", "ensemble", "old_word"] == rates["count"]["text0", "ensemble", "old_word"] == 44
    assert rates.rival_share["text0", "ensemble", "old_word"] == 1


def test_hostile_titles_stay_text_in_a_spreadsheet(planted):
    texts = pd.read_csv(planted.output / "texts.csv").set_index("text")
    assert texts.title["text1"] == "'=1+1"
    assert texts.title["text0"] == planted.hostile
    assert "'@early" in set(pd.read_csv(planted.output / "rates.csv").period)
    assert texts.earliest["text0"] == -1500


def test_other_dates_give_other_trends_without_tagging_again(planted, tmp_path, monkeypatch):
    listed = pd.read_csv(planted.corpus).iloc[:-1]
    reversed_list = planted.corpus.with_name("reversed.csv")
    listed.assign(earliest=-listed.latest, latest=-listed.earliest).to_csv(reversed_list, index=False)
    monkeypatch.setattr(OnnxTagger, "annotate", lambda *_: pytest.fail("tagged again"))
    trends = run_analysis(reversed_list, tmp_path / "out", f"patterns={planted.patterns}")["trends"].set_index(
        "feature"
    )
    assert trends.direction["old_word"] == "rising"


def test_two_texts_are_compared_and_the_lack_of_trends_is_explained(planted, tmp_path):
    overrides = ["analysis.texts=[text0,text11]", "analysis.per=written", f"patterns={planted.patterns}"]
    tables = run_analysis(planted.corpus, tmp_path / "out", *overrides)
    assert set(tables["trends"].direction) == {"none"}
    assert tables["trends"].note.str.startswith("Too few texts").all()
    assert (tables["texts"].words == tables["texts"].written_words).all()
    higher = tables["comparison"].set_index("feature").higher_in
    assert higher[["old_word", "new_word", "steady_word"]].tolist() == ["first", "second", "neither"]


def test_an_unknown_text_is_named(planted, tmp_path):
    with pytest.raises(VikaraError, match="no text 'veda'; its ids are text0"):
        run_analysis(planted.corpus, tmp_path / "out", "analysis.compare=[text0,veda]")


def test_more_texts_than_a_report_holds_are_refused(planted, tmp_path):
    for number in range(501):
        (tmp_path / f"{number}.txt").touch()
    with pytest.raises(VikaraError, match="501 texts"):
        run_analysis(tmp_path, tmp_path / "out")


def test_a_killed_run_leaves_the_earlier_results_and_the_next_recovers(planted, tmp_path):
    overrides = [f"corpus={planted.corpus}", f"output={tmp_path / 'out'}", "patterns=surface", "detector=patterns"]
    analyze(compose_config(AnalyzeConfig, [*overrides, "analysis.texts=[text0]"]))
    before = read_files(tmp_path / "out")
    dies_while_writing = (
        "import os, sys; from vikara.cli.main import main\n"
        "sys.addaudithook(lambda event, args: event == 'open' and str(args[0]).endswith('partial/texts.csv')"
        " and os.kill(os.getpid(), 9))\n"
        "main(['analyze', *sys.argv[1:]])"
    )
    assert subprocess.run([sys.executable, "-c", dies_while_writing, *overrides]).returncode == -9
    assert read_files(tmp_path / "out") == before
    analyze(compose_config(AnalyzeConfig, overrides))
    assert len(pd.read_csv(tmp_path / "out" / "texts.csv")) == 13
    assert not list((tmp_path / "out").glob(".*"))


def test_periods_and_genres_can_be_compared(planted, tmp_path):
    overrides = ["analysis.compare=[text0,late]", f"patterns={planted.patterns}"]
    table = run_analysis(planted.corpus, tmp_path / "out", *overrides)["comparison"].set_index("feature")
    assert table.loc["new_word", ["second", "higher_in", "second_count"]].tolist() == ["late", "second", 152]


def test_an_added_file_is_undated_and_compared_with_the_model_composed_sample(planted, tmp_path, caplog):
    caplog.set_level("INFO", "vikara")
    (tmp_path / "mine.txt").write_bytes(planted.corpus.with_name("text3.txt").read_bytes())
    tables = run_analysis("sample", tmp_path / "out", f"analysis.add={tmp_path / 'mine.txt'}")
    added = tables["texts"].iloc[-1]
    assert (len(tables["texts"]), added.text) == (13, "mine") and pd.isna(added.date)
    assert added.estimated_low < added.estimated_year < added.estimated_high
    assert tables["comparison"][["first", "second"]].iloc[0].tolist() == ["mine", "all"]
    assert "sample texts are model-composed" in caplog.text
