"""Train, export and run the morphology head on the toy grammar, in which a word's ending determines its tags."""

import pytest

from vikara.core.errors import VikaraError
from vikara.corpus.dcs import load_dcs
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.sanskrit.tagset import parse_feats
from vikara.text.document import Text
from vikara.training.morphology.endings import is_possible_ending
from vikara.training.pipeline import fit_and_export

OVERRIDES = ["head=morphology", "supervision=gold", "gold=dcs", "head.hidden_width=32", "head.decoder_tokens=300"]


def list_analyses(table):
    columns = [[table.labels[name][code] for code in table.columns[name]] for name in ("lemma", "upos", "feats")]
    return [(lemma, upos, parse_feats(feats)) for lemma, upos, feats in zip(*columns, strict=True)]


@pytest.fixture
def train_tagger(prepare_run, toy_dcs, tmp_path):
    def train_model(*overrides):
        run = prepare_run(*OVERRIDES, *overrides)
        fit_and_export(*run, tmp_path / "model", tmp_path / "checkpoints", lambda metrics, step: None)
        return OnnxTagger(tmp_path / "model")

    return train_model


@pytest.mark.slow
def test_a_trained_model_analyses_held_out_text_and_unseen_words(train_tagger):
    tagger = train_tagger("training.steps=120")
    gold = load_dcs().select("test")
    expected, actual = list_analyses(gold), list_analyses(tagger.annotate(gold.text))
    assert actual == expected
    assert list_analyses(tagger.annotate(Text.from_words(["kumārasya", "devarathena", "bhavati"])))[0][0] == "kumāra"


@pytest.mark.slow
def test_a_transformer_trains_through_the_same_head_and_export(train_tagger, tiny_bert):
    tagger = train_tagger("encoder=huggingface", f"encoder.pretrained={tiny_bert}", "training.steps=3")
    table = tagger.annotate(Text.from_words(["devasya", "somarathena", "bhavati"]))
    assert (tagger.config.tokenizer, tagger.config.has_analyses) == ("huggingface", True)
    assert set(table.columns["token_index"].tolist()) == {0, 1, 2}


def test_weak_labels_are_refused_with_the_remedy(train_tagger):
    with pytest.raises(VikaraError, match="use supervision=gold"):
        train_tagger("supervision=weak")


@pytest.mark.parametrize(
    ("printed", "context", "original", "expected"),
    [("o", 1, "aḥ", True), ("āṃś", 0, "ān", True), ("e", 3, "ā", True), ("a", 0, "aiḥ", False), ("aṃ", 0, "aḥ", False)],
)
def test_only_endings_that_sandhi_can_produce_are_learned(printed, context, original, expected):
    assert is_possible_ending(printed, context, original) == expected
