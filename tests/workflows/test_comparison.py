"""`vikara compare` on a synthetic work whose second book has a word that the first lacks."""

import io

import numpy as np
import pandas as pd
import pytest

import vikara

WORDS = "agnim devam yajati gacchati rājā nagaram vanam paśyati brāhmaṇaḥ putraḥ ca eva iti tatra atha bhavati somam"


def compose_book(book, marker, hymn_count=20):
    rng = np.random.default_rng(book)
    return "".join(
        f"{' '.join(rng.choice(WORDS.split(), 9))} {marker if verse == 1 else 'annam'} || {book}.{hymn}.{verse} ||\n"
        for hymn in range(1, hymn_count + 1)
        for verse in range(1, 7)
    )


@pytest.fixture
def compare(command, workspace):
    books = {"work.txt": compose_book(1, "viśvam") + compose_book(2, "sarvam"), "other.txt": compose_book(3, "sarvam")}
    for name, content in books.items():
        (workspace / name).write_text(content, encoding="utf-8")
    (workspace / "corpus.csv").write_text("file,genre\nwork.txt,verse\nother.txt,Late prose\n", encoding="utf-8")

    def read_rows(*arguments):
        return pd.read_csv(io.StringIO(command("compare", "--format=csv", *arguments)), index_col="feature")

    return read_rows


def test_two_books_of_a_file_differ_in_the_planted_words_only(compare, command):
    table = compare("work.txt:1", "work.txt:2")
    assert table.higher_in[table.higher_in != "neither"].to_dict().items() >= {
        ("word_visva", "first"),
        ("word_sarva", "second"),
    }
    assert table.higher_in[["quotative_iti", "conjunction_ca", "present_indicative"]].eq("neither").all()
    assert table.loc["word_sarva", ["first", "first_count", "second_count"]].tolist() == ["work.txt:1", 0, 20]
    assert 0 < table.p["word_sarva"] < 1e-3
    printed = command("compare", "work.txt:1", "work.txt:2")
    assert "word_sarva" in printed and "quotative_iti" not in printed


def test_groups_are_named_by_id_genre_or_list_and_shared_passages_count_once(compare):
    expected = compare("work.txt:1", "--against", "work.txt:2", "other.txt").drop(columns=["first", "second"])
    assert expected.second_count["word_sarva"] == 40
    for groups in (["work:1", "all"], ["work:1", "--against", "verse:2", "late_prose", "other"]):
        pd.testing.assert_frame_equal(compare(*groups, "--corpus=corpus.csv")[expected.columns], expected)


def test_the_api_takes_texts(compare):
    table = vikara.compare(vikara.parse(compose_book(1, "viśvam")), "other.txt").set_index("feature")
    assert table.higher_in["word_sarva"] == "second"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["work", "veda", "--corpus=corpus.csv"], "no text 'veda'; its ids are work, other, and its groups are verse"),
        (["work.txt", "work.txt"], "no words of its own"),
        (["work.txt:1", "work.txt:9"], "no passage lies in the range 9"),
        (["work.txt:2-1", "other.txt"], "reversed"),
        (["work.txt", "missing.txt"], "missing.txt"),
        (["work.txt", "other.txt", "--false-discovery-rate=5"], "between 0 and 1"),
    ],
)
def test_bad_groups_are_named(compare, arguments, message):
    with pytest.raises(SystemExit, match=message):
        compare(*arguments)


def test_queries_and_lemmas_are_compared_in_place_of_features(compare):
    query = '[lemma="sarva" & Number="Sing"]'
    table = compare("work.txt:1", "work.txt:2", "--query", query, "--lemmas")
    assert set(table.kind) == {"query", "lemma"}
    assert table.higher_in[[query, "sarva", "viśva", "iti"]].tolist() == ["second", "second", "first", "neither"]
    assert table.second_count[[query, "sarva"]].tolist() == [20, 20]
