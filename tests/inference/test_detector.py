import json
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from vidyut.lipi import Scheme, transliterate

import vikara
from vikara.core.resources import MODEL_DIRECTORY, SAMPLE_DIRECTORY
from vikara.inference.cache import detect_features
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.inference.pipeline import iter_detection_blocks
from vikara.inference.rates import compute_rates

RULE = (
    "version: 1\nfeatures:\n  - {{id: {}, domain: lexical, category: vocabulary, description: Mine., pattern: '{}'}}\n"
)
LINE = "rājā vanaṃ gatvā munim apaśyat tataś ca munir abravīt"


@pytest.fixture(scope="module")
def detector():
    return vikara.load_detector()


def find_tokens(feature, text, detector):
    return vikara.find(feature, vikara.parse(text), detector).word.tolist()


def test_the_bundled_model_was_tuned_on_the_current_definition_of_every_feature(detector):
    with_gold = {feature.id for feature in detector.catalogue.features if feature.gold}
    assert detector.learned_features == with_gold
    assert [name for name in with_gold if not detector.get_metrics(name)] == []
    assert sum(file.stat().st_size for file in MODEL_DIRECTORY.iterdir()) < 30_000_000


def test_a_subjunctive_is_distinguished_from_an_ablative(detector):
    text = "yathā no mitraḥ sumanā bhavāti sa no vasūny ā bharāt vṛkṣād devād bhayaṃ na vindati"
    assert find_tokens("subjunctive", text, detector) == ["bhavāti", "bharāt"]
    assert find_tokens("ablative", text, detector) == ["vṛkṣād", "devād"]


@pytest.mark.parametrize("text", [LINE, "rājā vanaṃ gatvā munimapaśyattataśca munirabravīt"])
def test_words_are_grammatical_words_however_they_are_printed(detector, text):
    counts = vikara.count(vikara.parse(text), detector).set_index("feature")
    assert counts.words.unique().tolist() == [9]
    assert counts["count"][["imperfect", "gerund", "accusative", "subjunctive"]].tolist() == [2, 1, 2, 0]


def test_line_breaks_change_nothing(detector):
    words = vikara.read(SAMPLE_DIRECTORY / "hymn_to_agni.txt")[0].words
    one, many = (vikara.count(vikara.parse(space.join(words)), detector) for space in " \n")
    assert one.equals(many)


@settings(max_examples=15)
@given(
    st.sampled_from(sorted(SAMPLE_DIRECTORY.glob("*.txt"))),
    st.sampled_from([Scheme.Devanagari, Scheme.Telugu, Scheme.Iso15919]),
)
def test_transliterating_a_text_does_not_change_its_counts(detector, file, scheme):
    roman = " ".join(word for word in vikara.read(file)[0].words if not set(word) & set("ḻ3\u0310"))
    other = transliterate(roman, Scheme.Iast, scheme)
    assert vikara.count(vikara.parse(other), detector).equals(vikara.count(vikara.parse(roman), detector))


def test_blocks_the_cache_and_the_count_of_records_agree(detector, monkeypatch):
    text = vikara.parse(" ".join(word for text in vikara.read(SAMPLE_DIRECTORY) for word in text.words * 2))
    monkeypatch.setattr("vikara.inference.annotation_cache.BLOCK_TOKENS", 2048)
    assert len(text) > 2048
    streamed = compute_rates(detector, iter_detection_blocks(detector, text))
    for cached in (detect_features(detector, text), detect_features(detector, text)):
        for one, other in zip(streamed, compute_rates(detector, cached), strict=True):
            assert one == pytest.approx(other)
    assert len(vikara.tag(text, detector)) == sum(rate.count or 0 for rate in streamed)


def test_a_changed_text_or_pattern_gets_no_stale_result(tmp_path):
    def count_hits(pattern, text):
        (tmp_path / "mine.yaml").write_text(RULE.format("mine", pattern), encoding="utf-8")
        detector = vikara.load_detector(patterns=tmp_path / "mine.yaml")
        return compute_rates(detector, detect_features(detector, vikara.parse(text)))[-1].count

    assert [count_hits("^muni", LINE), count_hits("^rājā", LINE), count_hits("^rājā", LINE + " rājā")] == [2, 1, 2]


@pytest.mark.parametrize("name", ["mine", "subjunctive"])
def test_a_users_feature_is_decided_by_its_rule(tmp_path, name):
    (tmp_path / "mine.yaml").write_text(RULE.format(name, "^muni"), encoding="utf-8")
    counts = vikara.count(vikara.parse(LINE), vikara.load_detector(patterns=tmp_path / "mine.yaml"))
    row = counts.set_index("feature").loc[name]
    assert (row["count"], row.detector) == (2, "patterns")
    assert row.rate == pytest.approx(2000 / 9)
    assert np.isnan([row.low, row.high]).all()


def test_surface_rates_are_never_corrected():
    counts = vikara.count(SAMPLE_DIRECTORY / "the_battle.txt", vikara.load_detector(patterns="surface"), per="written")
    assert counts.rate.tolist() == pytest.approx((1000 * counts["count"] / counts.words).tolist())
    assert set(counts.detector) == {"patterns"}


def test_a_feature_that_the_edition_cannot_show_is_missing(detector):
    row = vikara.count(vikara.parse(LINE), detector).set_index("feature").loc["accented_asya"]
    assert row[["count", "rate", "low", "high"]].isna().all()


def test_a_feature_defined_by_a_query_needs_no_training_and_has_an_interval(tmp_path):
    entry = """{id: mine, domain: lexical, category: vocabulary, description: Mine., query: '[lemma="muni"]'}"""
    (tmp_path / "mine.yaml").write_text(f"version: 1\nfeatures:\n  - {entry}\n", encoding="utf-8")
    row, by_rules = (
        vikara.count(vikara.parse(LINE), vikara.load_detector(kind, patterns=tmp_path / "mine.yaml")).iloc[-1]
        for kind in ("ensemble", "patterns")
    )
    assert (row["count"], row.detector) == (2, "neural")
    assert row.low <= 2000 / 9 <= row.high
    assert by_rules[["count", "rate"]].isna().all()


def test_no_rate_exceeds_what_its_detections_support(detector):
    counts = vikara.count(SAMPLE_DIRECTORY, detector).dropna()
    assert (counts.rate * counts.words / 1000 <= 3 * counts["count"] + 1e-6).all()
    assert ((counts.low <= counts.rate) & (counts.rate <= counts.high)).all()
    assert (counts.high[counts["count"] == 0] > 0).all()


@pytest.mark.parametrize("verb", ["kathayāṃ babhūvuḥ", "kathayāmbabhūvuḥ"])
def test_a_periphrastic_perfect_is_found_as_one_token_or_two(detector, verb):
    assert len(find_tokens("perfect_periphrastic_bhu", f"te munayaḥ sarvaṃ {verb}", detector)) == 1


def copy_with_features(model_directory, parent, change):
    shutil.copytree(model_directory, parent / "model")
    config = json.loads((model_directory / "model.json").read_bytes())
    (parent / "model" / "model.json").write_text(json.dumps(config | {"features": change(config["features"])}))
    return parent / "model"


def test_a_model_that_does_not_fit_the_catalogue_is_named(released_model, tmp_path):
    model = copy_with_features(released_model, tmp_path, lambda features: dict.fromkeys(features, "another definition"))
    with pytest.raises(vikara.VikaraError, match="model: the model has learned none of the features in default"):
        vikara.load_detector(model=model)


def test_a_config_from_another_model_is_refused(released_model, tmp_path):
    model = copy_with_features(released_model, tmp_path, lambda features: dict(list(features.items())[1:]))
    with pytest.raises(vikara.VikaraError, match="different models"):
        vikara.count(vikara.parse(LINE), vikara.load_detector("neural", model))


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        *((name, "x", "damaged") for name in ("model.onnx", "runs.npy", "lemmatizer.npz", "decoder.json")),
        ("model.json", '{"version": 99}', "later release"),
    ],
)
def test_a_damaged_model_is_named(tmp_path, file, content, cause):
    shutil.copytree(MODEL_DIRECTORY, tmp_path / "model")
    (tmp_path / "model" / file).write_text(content)
    with pytest.raises(vikara.VikaraError, match=f"model.*{cause}"):
        vikara.count(vikara.parse(LINE), vikara.load_detector(model=tmp_path / "model"))


def test_a_graph_with_8_bit_weights_runs_on_kernels_that_cannot_saturate(released_model):
    options = OnnxTagger(released_model).network.session.get_session_options()
    assert options.get_session_config_entry("session.x64quantprecision") == "1"
    assert OnnxTagger(MODEL_DIRECTORY).config.weight_bits == 7
