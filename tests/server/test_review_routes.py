import io
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest

from vikara.evaluation.gold_table import read_gold_table

TEXT = "hymn_to_agni"
NOUNS = '[upos="NOUN"]'


def judge_sample(client, target, verdicts):
    """Judge the next sampled candidates, and return their rows."""
    rows = []
    for verdict in verdicts:
        rows.append(client.get_json("review", q=target, text=TEXT)["next"])
        assert client.post_verdict(target, rows[-1], verdict, is_sampled=True).status_code == 200
    return rows


def list_judged(client, target):
    rows = client.get_json("concordance", q=target, show="judged")["rows"]
    return [(row["reference"], row["match"], row["judgement"]["verdict"]) for row in rows]


def test_sampled_judgements_change_the_rate_and_picked_ones_do_not(client):
    before = client.get_json("review", q=NOUNS, text=TEXT)
    for row in client.get_json("concordance", q=NOUNS, text=TEXT)["rows"]:
        assert client.post_verdict(NOUNS, row, "reject").json()["judgement"]["origin"] == "picked"
    assert client.get_json("review", q=NOUNS, text=TEXT)["reviewed"] == before["model"]
    judge_sample(client, NOUNS, ["reject"] * 20)
    after = client.get_json("review", q=' [upos = "NOUN"]', text=TEXT)
    assert (after["judged"], after["sample_size"]) == (20, 20)
    assert after["reviewed"]["high"] < before["model"]["low"]
    assert "20 randomly sampled" in after["citation"]


def test_undo_restores_the_previous_verdict_and_rate(client):
    (row,) = judge_sample(client, NOUNS, ["accept"])
    accepted = client.get_json("review", q=NOUNS, text=TEXT)
    corrected = client.post_verdict(NOUNS, accepted["recent"][0], "reject").json()
    assert corrected["judgement"]["origin"] == "sample"
    restored = client.post_verdict(NOUNS, row | corrected, None, "undo").json()
    assert client.get_json("review", q=NOUNS, text=TEXT) == accepted
    client.post_verdict(NOUNS, row | restored, None, "undo")
    state = client.get_json("review", q=NOUNS, text=TEXT)
    assert (state["next"], state["reviewed"]) == (row, state["model"])


def test_of_two_simultaneous_verdicts_one_is_stored_and_the_other_refused(start_app):
    clients, verdicts = [start_app(), start_app()], ["accept", "reject"]
    row = clients[0].get_json("review", q=NOUNS, text=TEXT)["next"]
    with ThreadPoolExecutor() as pool:
        responses = list(pool.map(lambda client, verdict: client.post_verdict(NOUNS, row, verdict), clients, verdicts))
    assert sorted(response.status_code for response in responses) == [200, 409]
    assert responses[0].json()["judgement"] == responses[1].json()["judgement"]


def test_judgements_outlast_an_edit_elsewhere_and_a_stale_page_is_refused(start_app):
    client, path = start_app(), Path("texts", f"{TEXT}.txt")
    judge_sample(client, NOUNS, ["accept", "reject", "unsure"] * 3)
    expected, stale_row = list_judged(client, NOUNS), client.get_json("review", q=NOUNS, text=TEXT)["next"]
    path.write_text("indraḥ somam pibati || 0 ||\n" + path.read_text(encoding="utf-8"), encoding="utf-8")
    client = start_app()
    assert list_judged(client, NOUNS) == expected
    assert "Reload" in client.post_verdict(NOUNS, stale_row, "accept").json()["message"]


def test_judgements_apply_under_another_model(start_app, command):
    client = start_app()
    hits = client.get_json("review", q="genitive", text=TEXT)
    judge_sample(client, "genitive", ["reject"] * hits["candidate_count"])
    model = Path(__file__).parents[1] / "released" / "0.1.0" / "model"
    arguments = ("count", f"texts/{TEXT}.txt", "--format=csv", "--model", model, "--detector=patterns")
    before, after = (
        pd.read_csv(io.StringIO(command(*arguments, *review)), index_col="feature").rate
        for review in ([], ["--review", "review.sqlite"])
    )
    assert after["genitive"] < before["genitive"] / 2
    assert after.drop("genitive").equals(before.drop("genitive"))


def test_count_and_analyze_give_the_reviewed_rate(client, command):
    judge_sample(client, "accusative", ["reject", "accept"] * 4)
    reviewed = client.get_json("review", q="accusative", text=TEXT)["reviewed"]
    counted = pd.read_csv(io.StringIO(command("count", "texts", "--format=csv", "--review", "review.sqlite")))
    command("analyze", "corpus=texts", "analysis.review=review.sqlite")
    analysed = pd.read_csv("results/rates.csv").query("detector == 'ensemble'")
    for table in (counted, analysed):
        row = table[(table.feature == "accusative") & table.file.str.contains(TEXT)].iloc[0]
        assert [row.rate, row.low, row.high] == pytest.approx(
            [reviewed[key] for key in ("rate", "low", "high")], rel=1e-3
        )


def test_judgements_export_as_gold(client, detector):
    rows = judge_sample(client, '[Case="Acc"]', ["accept", "reject", "unsure"])
    assert client.get("/api/gold", params={"q": '[Case="Acc"]'}).status_code == 400
    export = client.get_json("gold", q='[Case="Acc"]', feature="accusative")
    Path(export["file_name"]).write_text(export["content"], encoding="utf-8")
    gold = read_gold_table(Path(export["file_name"]), detector.catalogue)
    labelled = [
        gold.text.words[candidates.token_index[0]] for candidates in (gold.positives, gold.expected_false_positives)
    ]
    assert labelled == [row["prefix"] + row["match"] + row["suffix"] for row in rows[:2]]
    assert gold.scored.sum() == 2
