"""The bundled analyser on model-composed sentences."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vikara
from vikara.core.resources import MODEL_DIRECTORY
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.text.document import Text


@pytest.fixture(scope="module")
def tagger():
    return OnnxTagger(MODEL_DIRECTORY)


def get_strings(table, name):
    return [table.labels[name][code] for code in table.columns[name]]


@pytest.mark.parametrize(
    ("sentence", "forms", "lemmas"),
    [
        ("rājā vanaṃ gatvā munimapaśyat", "rājā vanam gatvā munim apaśyat", None),
        ("tacchrutvā maharṣiruvāca", "tat śrutvā mahā ṛṣiḥ uvāca", "tad śru mahat ṛṣi vac"),
        ("so'pi tathetyabravīt", "saḥ api tathā iti abravīt", "tad api tathā iti brū"),
        ("devaiś ca saha gacchati", "devaiḥ ca saha gacchati", "deva ca saha gam"),
    ],
)
def test_tokens_are_split_into_unsandhied_words(tagger, sentence, forms, lemmas):
    table = tagger.annotate(vikara.parse(sentence))
    assert get_strings(table, "form") == forms.split()
    assert lemmas is None or get_strings(table, "lemma") == lemmas.split()


def test_an_unseen_word_is_lemmatized_by_an_edit_rule(tagger):
    table = tagger.annotate(vikara.parse("rājā ḍhiṭṭhakasya gṛham agacchat"))
    assert "ḍhiṭṭhaka" not in tagger.analyser.lemmatizer.lemmas
    assert (get_strings(table, "lemma")[1], get_strings(table, "feats")[1][:8]) == ("ḍhiṭṭhaka", "Case=Gen")


@given(st.lists(st.text("aāiīuṛeokgchṭtdnmyrvśṣsṃḥ'3ḻ\u0310", min_size=1, max_size=90), max_size=8))
def test_the_words_of_any_token_cover_it_in_order(tagger, tokens):
    table = tagger.annotate(Text.from_words(tokens))
    token_index, end = table.columns["token_index"], table.columns["end"]
    assert np.unique(token_index).tolist() == list(range(len(tokens)))
    assert end[np.diff(token_index, append=-1) != 0].tolist() == list(map(len, tokens))
    assert (np.diff(100 * token_index + end) >= 0).all()
    assert np.unique(table.analyses["word_index"]).tolist() == list(range(len(end)))
    assert ((table.analyses["probability"] >= 0) & (table.analyses["probability"] <= 1)).all()


def test_a_model_without_analyses_says_so(released_model):
    with pytest.raises(vikara.VikaraError, match="head=token, which gives no lemmas"):
        OnnxTagger(released_model).annotate(vikara.parse("rājā"))
