import codecs
import io

import pandas as pd
import pytest

NOUNS = '[upos="NOUN"]'


def list_concordance(client, **parameters):
    rows, total = [], 1
    while len(rows) < total:
        page = client.get_json("concordance", offset=len(rows), **parameters)
        rows, total = rows + page["rows"], page["total"]
    return rows


@pytest.mark.parametrize(("target", "arguments"), [(NOUNS, ["--query", NOUNS]), ("vocative", [])])
def test_rates_and_hits_are_those_of_the_count_command(client, command, target, arguments):
    counted = pd.read_csv(io.StringIO(command("count", "texts", "--format=csv", *arguments))).query(
        "feature == @target"
    )
    served = pd.read_csv(io.BytesIO(client.get("/api/rates.csv", params={"q": target}).content))
    columns = ["words", "count", "rate", "low", "high"]
    assert served[columns].to_numpy() == pytest.approx(counted[columns].to_numpy(), rel=1e-3, abs=1e-3)
    assert len(list_concordance(client, q=target)) == counted["count"].sum() > 0


def test_the_whole_concordance_is_paged_sorted_filtered_and_exported(client):
    rows = list_concordance(client, q=NOUNS)
    assert len({(row["text"], row["candidate"]) for row in rows}) == len(rows) > 50
    by_probability = [row["probability"] for row in list_concordance(client, q=NOUNS, sort="-probability")]
    assert by_probability == sorted((row["probability"] for row in rows), reverse=True)
    initials = [row["match"][0] for row in list_concordance(client, q=NOUNS, sort="match")]
    assert initials.index("a") < initials.index("y") < initials.index("v") < initials.index("s")

    for search in ("yajniyanam", "यज्ञियानां"):
        filtered = list_concordance(client, q=NOUNS, search=search)
        assert (
            filtered
            == [row for row in rows if "yajñiyānāṃ" in " ".join([row["left"], row["match"], row["right"]])]
            != []
        )
    content = client.get("/api/concordance.csv", params={"q": NOUNS}).content
    assert content.startswith(codecs.BOM_UTF8)
    assert pd.read_csv(io.BytesIO(content)).match.tolist() == [row["match"] for row in rows]


def test_a_query_without_matches_has_an_empty_concordance(client):
    for sort in ("position", "left", "probability"):
        assert client.get_json("concordance", q='[lemma="kakaka"]', sort=sort)["total"] == 0
    assert client.get_json("review", q='[lemma="kakaka"]', text="the_battle")["next"] is None


def test_a_bad_request_names_its_fault(client):
    fault = client.get("/api/rates", params={"q": '[Mod="Sub"]'}).json()
    assert (fault["position"], "did you mean Mood" in fault["message"]) == (1, True)
    assert "subjunctive" in client.get("/api/rates", params={"q": "subjunctiv"}).json()["message"]
    assert "offset" in client.get("/api/concordance", params={"q": NOUNS, "offset": -1}).json()["message"]
    assert (
        "no passage" in client.get("/api/tokens", params={"text": "the_battle", "reference": "9999"}).json()["message"]
    )


def test_an_added_text_outlasts_a_restart_and_a_refused_one_is_not_stored(start_app):
    client, parameters = start_app(), {"file_name": "verse.txt", "title": "=1+1", "date": "1200 BCE"}
    source = "अग्निमीळे पुरोहितं यज्ञस्य देवमृत्विजम्"
    assert client.post("/api/text", params=parameters, content=source.encode()).status_code == 200
    assert "added before" in client.post("/api/text", params=parameters, content=source.encode()).json()["message"]
    assert client.post("/api/text?file_name=empty.txt", content=b"").json()["message"].startswith("empty.txt: ")
    client = start_app()
    (added,) = [text for text in client.get_json("workspace")["texts"] if text["is_added"]]
    assert (added["title"], added["date"]) == ("=1+1", -1200)
    assert " ".join(token["devanagari"] for token in client.get_json("tokens", text=added["text"])["tokens"]) == source
    assert ",'=1+1," in client.get("/api/rates.csv", params={"q": NOUNS}).text
    client.delete("/api/text", params={"text": added["text"]})
    assert len(start_app().get_json("workspace")["texts"]) == 2
