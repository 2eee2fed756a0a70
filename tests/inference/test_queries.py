"""Query rates, frequency lists, concordances and CoNLL-U, on a tagger whose probabilities the test fixes."""

import io
from collections import defaultdict
from itertools import count
from types import SimpleNamespace

import conllu
import numpy as np
import pytest

from vikara.cli import conllu as conllu_writer
from vikara.formats.readers import read_string
from vikara.inference import annotation_cache
from vikara.inference.annotation_cache import load_annotation
from vikara.inference.candidates import Candidates
from vikara.inference.query_groups import count_groups
from vikara.inference.query_intervals import ESTIMATE_KEYS, WIDTH_KEYS
from vikara.inference.query_rates import compute_query_rate
from vikara.inference.query_rows import iter_query_concordance_rows
from vikara.inference.query_search import search_text
from vikara.patterns.catalogue import load_catalogue
from vikara.patterns.gold import match_features
from vikara.patterns.query_parser import parse_query
from vikara.text.annotation import AnnotationTable

# For each token, its words; for each word, its form and its analyses as (probability, lemma, UPOS, FEATS).
LEXICON = {
    "mā": [("mā", [(0.8, "mā", "PART", "_"), (0.2, "mad", "PRON", "Case=Acc|Number=Sing")])],
    "karat": [("karat", [(0.4, "kṛ", "VERB", "Mood=Sub|Person=3"), (0.3, "kṛ", "VERB", "Mood=Jus|Person=3")])],
    "gāḥ": [("gāḥ", [(0.9, "gā", "VERB", "Person=2|Mood=Jus"), (0.1, "go", "NOUN", "Case=Acc|Number=Plur")])],
    "rājaputraśca": [
        ("rāja", [(1.0, "rājan", "NOUN", "Case=Cpd")]),
        ("putraḥ", [(1.0, "putra", "NOUN", "Case=Nom|Number=Sing")]),
        ("ca", [(1.0, "ca", "CONJ", "")]),
    ],
}
STRING_COLUMNS = ("surface", "form", "lemma", "upos", "feats")
CALIBRATION = dict.fromkeys((*ESTIMATE_KEYS, *WIDTH_KEYS), 0.0) | {"gain": 1.0, "constant": 0.25}
TEXT = read_string("mā rājaputraśca gāḥ || 1 ||\nmā karat || 2 ||", name="a b/c/d.txt")


class LexiconTagger:
    """Looks tokens up in LEXICON. The whole text is one sentence, and `karat` is in a mantra."""

    def __init__(self, fingerprint="lexicon", has_analyses=True):
        self.fingerprint, self.config, self.call_count = fingerprint, SimpleNamespace(has_analyses=has_analyses), 0

    def annotate(self, text, start, stop):
        self.call_count += 1
        codes, columns, analyses = (
            defaultdict(lambda: defaultdict(count().__next__)),
            defaultdict(list),
            defaultdict(list),
        )

        def append_row(target, **values):
            for name, value in values.items():
                target[name].append(codes[name][value] if isinstance(value, str) else value)

        for token_index, token in enumerate(text.words[start:stop]):
            append_row(columns, token=token, sentence=0)
            for form, candidates in LEXICON[token]:
                rows = [dict(zip(STRING_COLUMNS, (form, form, *rest), strict=True)) for _, *rest in candidates]
                for row, (probability, *_) in zip(rows, candidates, strict=True):
                    append_row(analyses, word_index=len(columns["end"]), probability=probability, **row)
                mantra = {"mantra": int(token == "karat"), "mantra_probability": 0.75 * (token == "karat")}
                append_row(columns, token_index=token_index, end=len(token), **mantra, **rows[0])
        columns, analyses = (
            {name: np.array(values, np.float32 if "probability" in name else np.int32) for name, values in part.items()}
            for part in (columns, analyses)
        )
        return AnnotationTable(columns, {name: list(labels) for name, labels in codes.items()}, analyses)


def search_query(query, text=TEXT):
    return search_text(LexiconTagger(), text, [parse_query(query, load_catalogue)])[0]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('[lemma="kṛ"]', [0.7]),
        ('[lemma="kṛ" & Mood="Sub"]', [0.4]),
        ('[Mood="Sub"] | [Mood="Jus" & Person="3"]', [0.7]),
        ('[lemma="kṛ" & Mood!="Sub"]', [0.3]),
        ('[lemma="kṛ" & mantra="true"]', [0.7 * 0.75]),
        ('[lemma="kṛ" & mantra="false"]', [0.7 * 0.25]),
        ('[upos="PART"] []{0,3} [Mood="Jus"]', [0.8 * 0.9, 0.8 * 0.3]),
        ('[lemma="ca"] []{0,2} [Mood="Jus"]', [1 - 0.1 * 0.7]),
        ('[feature="subjunctive"]', [0.4]),
    ],
)
def test_a_match_has_the_probability_of_its_analyses(query, expected):
    assert search_query(query).probability.tolist() == pytest.approx(expected)


def test_features_have_one_candidate_for_each_grammatical_word():
    catalogue = load_catalogue().select_features(["injunctive", "compound"])
    words, features, probability = match_features(catalogue.features, load_annotation(LexiconTagger(), TEXT))
    assert (words.tolist(), features.tolist()) == ([4, 6, 1], [0, 0, 1])
    assert probability.tolist() == pytest.approx([0.9, 0.3, 1])


def test_a_rate_sums_probabilities_and_a_count_sums_detections():
    matches = search_query('[Mood="Jus"]')
    assert compute_query_rate(matches, CALIBRATION)[1:] == pytest.approx((6, 1, 200, 700 / 6, 1700 / 6))
    assert compute_query_rate(matches, CALIBRATION, "written")[1:4] == pytest.approx((5, 1, 240))
    assert compute_query_rate(matches, {}, token_mask=TEXT.line == 2)[1:] == (2, 0, 0, None, None)


def test_the_lower_bound_is_zero_without_a_detection():
    rate = compute_query_rate(search_query('[lemma="mad"]', read_string("mā " * 50)), CALIBRATION)
    assert (rate.count, rate.low, rate.rate, rate.high) == (0, 0, 0, pytest.approx(210))


def test_a_query_that_needs_accents_is_missing_in_a_text_without_them():
    assert compute_query_rate(search_query('[feature="accented_asya"]'), CALIBRATION)[2:] == (None,) * 4


@pytest.mark.parametrize(
    ("query", "attributes", "expected"),
    [
        ('[upos="VERB|PART"]', ["lemma"], [(("mā",), 2), (("gā",), 1), (("kṛ",), 1)]),
        ('[upos="VERB"]', ["lemma", "Mood"], [(("gā", "Jus"), 1)]),
        ('[upos="PART"] @[]', ["upos", "mantra"], [(("NOUN", "false"), 1), (("VERB", "true"), 1)]),
        ('[Case="Cpd"] [] [] []', ["word", "Case"], [(("rājaputraśca gāḥ", "Cpd Nom _ _"), 1)]),
        ('[lemma="deva"]', ["lemma"], []),
    ],
)
def test_frequency_lists(query, attributes, expected):
    groups = count_groups(LexiconTagger(), TEXT, parse_query(query), attributes, CALIBRATION)
    assert [(values, rate.count) for values, rate in groups] == expected


def test_a_group_has_the_rate_of_its_own_query():
    groups = dict(count_groups(LexiconTagger(), TEXT, parse_query("[]"), ["Mood"], CALIBRATION))
    assert groups["Jus",][1:] == pytest.approx(compute_query_rate(search_query('[Mood="Jus"]'), CALIBRATION)[1:])


def test_a_concordance_shows_the_analysis_that_matched():
    def find_rows(query):
        return [row[1:] for row in iter_query_concordance_rows(LexiconTagger(), TEXT, parse_query(query), 1, 0.1)]

    assert find_rows('[lemma="go"]') == [
        (1, "1", "rājaputraśca", "gāḥ", "mā", 0.1, "gāḥ", "go", "NOUN", "Case=Acc|Number=Plur")
    ]
    assert [row[2:8] for row in find_rows('[lemma="mā"] [Case="Cpd"]')] == [
        ("", "mā rājaputraśca", "gāḥ", 0.8, "mā rāja", "mā rājan")
    ]


def test_the_cache_is_keyed_by_tokens_and_model(monkeypatch):
    monkeypatch.setattr(annotation_cache, "MIN_CACHED_TOKENS", 0)
    monkeypatch.setattr(annotation_cache, "BLOCK_TOKENS", 2)
    tagger, other_tagger = LexiconTagger("first"), LexiconTagger("second")
    expected = tagger.annotate(TEXT, 0, len(TEXT))
    for _ in range(2):
        table = load_annotation(tagger, TEXT)
        assert list(map(table.describe_token, range(5))) == list(map(expected.describe_token, range(5)))
        assert table.analyses["word_index"].tolist() == expected.analyses["word_index"].tolist()
    load_annotation(other_tagger, TEXT)
    load_annotation(tagger, read_string("mā gāḥ"))
    assert (tagger.call_count, other_tagger.call_count) == (1 + 3 + 1, 3)


def write_conllu(tagger):
    stream = io.StringIO()
    candidates = Candidates.from_unsorted([1, 1, 1, 4], [0, 1, 1, 0], [0.75, 0.5, 0.125, 1], [True, True, False, True])
    conllu_writer.ConlluWriter(["first", "second"], tagger, stream).write_text(TEXT, [candidates])
    return stream.getvalue()


def test_conllu_has_a_range_for_a_fused_token():
    output = write_conllu(LexiconTagger())
    first, second = conllu.parse(output)
    assert (first.metadata["sent_id"], second.metadata["text"]) == ("a_b_c_d.txt:1", "mā karat")
    assert [(word["id"], word["form"], word["lemma"], word["upos"]) for word in first][1:] == [
        ((2, "-", 4), "rājaputraśca", "_", "_"),
        (2, "rāja", "rājan", "NOUN"),
        (3, "putraḥ", "putra", "NOUN"),
        (4, "ca", "ca", "CCONJ"),
        (5, "gāḥ", "gā", "VERB"),
    ]
    assert "\tNormal=rājaputraśca|Span=3-15|Detected=first:0.750,second:0.500|Candidates=second:0.125\n" in output
    assert "\tMood=Jus|Person=2\t" in output
    assert output.endswith("|Detected=first:1.000|Unsandhied=karat|IsMantra=True\n\n")
    assert read_string(output).words == TEXT.words


@pytest.mark.parametrize("has_analyses", [True, False])
@pytest.mark.parametrize("block_tokens", [1, 2, 3])
def test_conllu_does_not_depend_on_block_boundaries(monkeypatch, has_analyses, block_tokens):
    expected = write_conllu(LexiconTagger(has_analyses=has_analyses))
    for module in (annotation_cache, conllu_writer):
        monkeypatch.setattr(module, "BLOCK_TOKENS", block_tokens)
    assert write_conllu(LexiconTagger(has_analyses=has_analyses)) == expected
    assert read_string(expected).words == TEXT.words
