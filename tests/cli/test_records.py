import csv
import io
import json
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from vikara.cli.records import LAYOUTS, RecordWriter
from vikara.formats.readers import read_string
from vikara.inference.candidates import Candidates

TEXT = read_string("1.1 नृपो ग्रामं\n1.2 याति", name='="king".txt')
FEATURES, DECIDERS = ["accusative", "nominative"], ["neural", "patterns"]
BLOCKS = [
    Candidates.from_unsorted([], [], [], []),
    Candidates.from_unsorted([1, 1], [0, 1], [0.75, 0.125], [True, False]),
]


def write_records(format, text=TEXT):
    stream = io.StringIO()
    RecordWriter(LAYOUTS[format], FEATURES, DECIDERS, stream).write_text(text, BLOCKS)
    return stream.getvalue()


@given(st.text(st.sampled_from('ṛa{}"\\\t\n\r ,')))
def test_any_file_name_is_read_back(name):
    text = replace(TEXT, name=f"a{name}")
    rows = csv.DictReader(io.StringIO(write_records("tsv", text), newline=""), delimiter="\t")
    records = map(json.loads, write_records("jsonl", text).splitlines())
    assert [row["file"] for row in (*rows, *records)] == [text.name] * 4


def test_json_lines():
    location = {"file": '="king".txt', "line": 1, "start": 9, "end": 15, "ref": "1.1", "word": "ग्रामं"}
    assert list(map(json.loads, write_records("jsonl").splitlines())) == [
        location | {"feature": "accusative", "probability": 0.75, "detected": True, "detector": "neural"},
        location | {"feature": "nominative", "probability": 0.125, "detected": False, "detector": "patterns"},
    ]


def test_tsv_keeps_a_file_name_from_becoming_a_formula():
    rows = csv.DictReader(io.StringIO(write_records("tsv")), delimiter="\t")
    assert [(row["file"], row["word"], row["detected"]) for row in rows] == [
        ('\'="king".txt', "ग्रामं", "true"),
        ('\'="king".txt', "ग्रामं", "false"),
    ]
