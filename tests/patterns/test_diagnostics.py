import numpy as np
import pytest

from vikara.patterns.diagnostics import compute_coverage, find_exclusive_features, find_redundant_features
from vikara.patterns.examples import find_failed_examples
from vikara.patterns.matching import Matcher
from vikara.text.document import Text


def test_coverage_overlap_and_conflict(build_catalogue):
    catalogue = build_catalogue({"pattern": "āt"}, {"pattern": "yāt$"}, {"pattern": "^dev"})
    words = ["devāt", "kuryāt", "vātāt", "devī", "ca"]
    #            f0, f2   f0, f1    f0 twice  f2
    exclusive = ~np.eye(3, dtype=bool)
    found = compute_coverage(Matcher(catalogue).match(Text.from_words(words)), exclusive, len(words))
    assert np.array(found) == pytest.approx(np.array([[3, 2, 1], [1, 1, 1], [2, 1, 0]]) / 5)


def test_a_single_feature_has_no_overlap_to_measure(build_catalogue):
    matches = Matcher(build_catalogue({"pattern": "a"})).match(Text.from_words(["a", "i"]))
    assert compute_coverage(matches, np.zeros((1, 1), bool), 2) == [(0.5, None, None)]


def test_variants_and_features_never_annotated_together_exclude_each_other(build_catalogue):
    rule = {"pattern": "a"}
    gold = np.packbits([[1, 1, 0], [0, 1, 0], [0, 0, 1], [0, 0, 0]], axis=1)
    exclusive = find_exclusive_features(build_catalogue(rule, rule, rule, rule | {"variant_of": "f0"}), gold)
    assert np.argwhere(np.triu(exclusive, 1)).tolist() == [[0, 2], [0, 3], [1, 2]]


def test_features_without_hits_or_with_duplicate_hits(build_catalogue):
    catalogue = build_catalogue({"pattern": "^a"}, {"pattern": "x"}, {"pattern": "gn"}, {"pattern": "^so"})
    texts = [Text.from_words(["agni", "ca"]), Text.from_words(["soma"])]
    assert find_redundant_features(catalogue, texts) == [
        "test: feature f1: no hit in the corpus",
        "test: feature f2: the same hits as f0",
    ]


def test_examples_test_the_marked_word(build_catalogue):
    examples = {"matches": ["<gacchati> ca", "gacchati <ca>", "ca"], "rejects": ["gacchati <ca>", "gacchati ca", "."]}
    assert list(find_failed_examples(build_catalogue({"pattern": "ti$"} | examples), annotate=None)) == [
        "test: feature f0: should match 'gacchati <ca>', but does not",
        "test: feature f0: should match 'ca', but does not",
        "test: feature f0: should reject 'gacchati ca', but matches",
        "test: feature f0: the example '.' has no word",
    ]
