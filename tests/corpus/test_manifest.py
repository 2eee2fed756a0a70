import logging
from collections import Counter

import pytest

from vikara.core.errors import VikaraError
from vikara.corpus.manifest import load_corpus
from vikara.formats.readers import ReadOptions, read_string

MANIFESTS = {
    "clean.csv": "file,title,period,earliest,latest\nhymns.txt,Hymns,Early,-1500,-1200\ntale.txt,Tale,Early,400,400\n",
    "excel.csv": "\ufeffMy texts;;;\r\nFile;Title;Period;Date\r\n;;;\r\n"
    "hymns.txt;Hymns;Early;1500–1200 BCE\r\ntale.txt ;Tale;early ;AD 400\r\n",
    "list.yaml": "Texts:\n- {File: hymns.txt, title: Hymns, period: Early, earliest: 1500 BCE, latest: -1200}\n"
    "- {file: tale.txt, title: Tale, period: Early, date: 400, genre: null}\n",
}


@pytest.fixture
def directory(tmp_path):
    (tmp_path / "hymns.txt").write_text("1.1 nṛpo yāti\n1.10 ṛṣir vasati\n2.1 devāḥ\n10.1 agniḥ\n", "utf-8")
    (tmp_path / "tale.txt").write_text("āsīd rājā\n", "utf-8")
    return tmp_path


def load_manifest(directory, content, name="corpus.yaml"):
    (directory / name).write_bytes(content.encode())
    return load_corpus(str(directory / name))


@pytest.mark.parametrize("name", MANIFESTS)
def test_lists_as_people_save_them(directory, name):
    corpus = load_manifest(directory, MANIFESTS[name], name)
    assert [(e.id, e.title, e.period, e.genre, e.earliest, e.latest) for e in corpus.entries] == [
        ("hymns", "Hymns", "Early", None, -1500, -1200),
        ("tale", "Tale", "Early", None, 400, 400),
    ]
    assert corpus.read(corpus.entries[1]).words == ["āsīd", "rājā"]


def test_a_directory_is_undated_until_it_has_a_list(directory):
    assert [(e.id, e.earliest) for e in load_corpus(str(directory)).entries] == [("hymns", None), ("tale", None)]
    (directory / "corpus.csv").write_text("file,date\ntale.txt,400\n")
    assert [(e.id, e.earliest) for e in load_corpus(str(directory)).entries] == [("tale", 400)]


@pytest.mark.parametrize(
    ("references", "words"),
    [
        ("1", "nṛpo yāti ṛṣir vasati"),
        ("1.10", "ṛṣir vasati"),
        ("1.2-2", "ṛṣir vasati devāḥ"),
        ("2 to 7; 10", "devāḥ agniḥ"),
    ],
)
def test_a_part_is_chosen_by_references(directory, references, words):
    corpus = load_manifest(directory, f"- file: hymns.txt\n  references: {references}\n")
    assert " ".join(corpus.read(corpus.entries[0]).words) == words


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("- {file: hymns.txt, references: 5}", "no passage lies in the range 5; its references look like 1.1"),
        ("- {file: tale.txt, references: 5}", "has no references"),
        ("- {file: hymns.txt, references: 02-Jul}", "text 1: .*not a range of references"),
        ("- {file: hymns.txt, references: 7-2}", "is reversed"),
        ("- {file: hymns.txt, earliest: 1500, latest: 1200}", "add BCE"),
        ("- {file: hymns.txt, latest: 400}", "only one of earliest and latest"),
        ("- {file: [hymns.txt]}", "file takes one value"),
        ("- {file: hymns.txt, date: old}", "'old' is not a date"),
        ("- {file: hymns.txt, earlest: 400}", "earlest: unknown key"),
        ("- {file: hymns.txt, date: 400, date: 500}", "occurs twice"),
        ("- {file: hymns.txt, repairs: {'(': ''}}", "not a regex"),
        (f"- {{file: hymns.txt, sha256: {'0' * 64}}}", "SHA-256"),
        ("- {file: hymns.txt}\n- {file: hymns.txt}", "two texts have the id"),
        ("- {file: lost.txt}", "no file .*lost.txt"),
        ("- {title: Hymns}", "names no file"),
        ("version: 2\ntexts: []", "version"),
        ("texts: []", "lists no texts"),
        ("texts: [", "not valid YAML"),
    ],
)
def test_a_fault_in_a_list_is_named(directory, content, cause):
    with pytest.raises(VikaraError, match=cause):
        corpus = load_manifest(directory, content)
        corpus.read(corpus.entries[0])


def test_the_sample_is_labelled_and_shows_old_and_new_forms():
    corpus = load_corpus("sample")
    assert all("model-composed" in entry.title for entry in corpus.entries)
    assert list(Counter(entry.period for entry in corpus.entries).values()) == [3, 3, 3, 3]

    def count_endings(period, *endings):
        texts = [corpus.read(entry) for entry in corpus.entries if entry.period == period]
        return sum(word.endswith(endings) for text in texts for word in text.words)

    assert count_endings("Early Vedic", "ebhir", "āmasi") > 10 > count_endings("Classical", "ebhir", "āmasi")
    assert count_endings("Classical", "tum", "tuṃ") > 5 > count_endings("Early Vedic", "tum", "tuṃ")


def test_missing_data_is_an_error_and_never_the_sample(tmp_path, monkeypatch):
    monkeypatch.setenv("VIKARA_DATA", str(tmp_path))
    corpus = load_corpus("paper")
    assert len(corpus.entries) == 20
    for entry in corpus.entries:
        with pytest.raises(VikaraError, match=r"no such file.*VIKARA_DATA"):
            corpus.read(entry)


@pytest.mark.parametrize(
    ("id", "written", "expected"),
    [
        ("samaveda", "dātR^īn tanvā3ṃ", "dātṝn tanvāṃ"),
        ("maitrayani_samhita", "dātπn gachati", "dātṝn gacchati"),
        ("satapatha_brahmana", "kLptaṃ candāṃsi gacati candramāḥ", "kḷptaṃ chandāṃsi gacchati candramāḥ"),
        ("bhagavata_purana", "rājā $ yāti &amp;rājā $ yāti &deva- putraḥ % ca", "rājā yāti devaputraḥ ca"),
    ],
)
def test_the_papers_repairs(id, written, expected):
    repairs = next(entry.repairs for entry in load_corpus("paper").entries if entry.id == id)
    assert " ".join(read_string(written, ReadOptions(repairs=repairs)).words) == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("date\nhymns.txt,,1200\ntale.txt,,400 CE", ["line 2: the date 1200 has no era and is read as CE"]),
        ("date\nhymns.txt,Late Vedic,900\ntale.txt,Epic,-100", ["line 2: the date 900 has no era"]),
        ("date\nhymns.txt,Early,1500-1200 BCE\ntale.txt,Late,400", ["line 3: the date 400 has no era"]),
        ("date\nhymns.txt,Early,-1200\ntale.txt,Late,400", []),
        ("date\nhymns.txt,Early,1200 BCE\ntale.txt,Late,5th century CE", []),
        ("Year\nhymns.txt,Early,-1200\ntale.txt,Late,400", ["the column 'year' is not used as a date"]),
    ],
)
def test_an_ambiguous_era_or_unused_date_column_is_reported(directory, caplog, monkeypatch, rows, expected):
    monkeypatch.setattr(logging.getLogger("vikara"), "propagate", True)
    assert len(load_manifest(directory, f"file,period,{rows}\n", "corpus.csv").entries) == 2
    warnings = [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]
    assert len(warnings) == len(expected)
    assert all(part in warning for part, warning in zip(expected, warnings, strict=True))


def test_only_the_sample_is_model_composed():
    assert [load_corpus(name).model_composed for name in ("sample", "paper", "dcs")] == [True, False, False]
