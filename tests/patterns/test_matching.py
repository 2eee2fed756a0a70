"""Algorithm 1, against computed values and against the reference matcher."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vikara.patterns import match_cache, matching
from vikara.patterns.examples import read_example
from vikara.patterns.matching import Matcher
from vikara.patterns.reference_matcher import ReferenceMatcher
from vikara.text.document import Text

CUED = {"pattern": "^x$", "positive": ["^p$", "^q$"], "negative": ["^m$", "^n$"]}


def list_matches(matches):
    columns = (
        matches.token_index,
        matches.feature,
        matches.confidence.astype(float).round(5),
        matches.kept,
        matches.end,
    )
    return sorted(zip(*(column.tolist() for column in columns), strict=True))


def list_reference_matches(catalogue, text):
    return sorted(
        label._replace(confidence=round(label.confidence, 5))
        for label in ReferenceMatcher(catalogue, text).iter_matches()
    )


@pytest.mark.parametrize(
    ("words", "confidence", "kept"),
    [
        ("x", 0.6, True),
        ("p x", 0.8, True),
        ("p x p p", 0.8, True),  # a cue counts once
        ("p x q", 0.95, True),  # 1.0, clamped
        ("x m", 0.3, False),
        ("p x m", 0.5, True),
        ("p q x m n", 0.4, True),  # just at the threshold
        ("n x m", 0.1, False),  # 0.0, clamped
        ("p" + " o" * 19 + " x", 0.8, True),
        ("p" + " o" * 20 + " x", 0.6, True),
        ("x" + " o" * 19 + " m", 0.3, False),
        ("x" + " o" * 20 + " m", 0.6, True),
    ],
)
def test_confidence(build_catalogue, words, confidence, kept):
    matches = Matcher(build_catalogue(CUED)).match(Text.from_words(words.split()))
    assert matches.confidence.tolist() == [pytest.approx(confidence)]
    assert matches.kept.tolist() == [kept]


def test_every_parameter_can_be_changed(build_catalogue):
    parameters = {"base": 0.5, "positive": 0.25, "negative": 0.4, "floor": 0.2, "ceiling": 0.9, "threshold": 0.7}
    matcher = Matcher(build_catalogue(CUED, window=1, **parameters))
    matches = matcher.match(Text.from_words(["p", "o", "x", "o", "p", "x", "o", "p", "x", "q", "x", "o", "x", "m"]))
    assert matches.confidence.tolist() == pytest.approx([0.5, 0.75, 0.9, 0.75, 0.2])
    assert matches.kept.tolist() == [False, True, True, True, False]


def test_a_word_is_not_its_own_neighbour(find_hits):
    assert find_hits("deva ca", pattern="deva", near="dev") == []
    assert find_hits("deva devī", pattern="deva", near="dev") == ["deva"]


def test_offsets_narrow_the_window(find_hits):
    after_ma = [{"pattern": "^mā$", "offsets": [-2, -1]}]
    phrase = "gāt mā no bhūt dāt"
    assert find_hits(phrase, pattern="t$", near=after_ma) == ["bhūt"]
    assert find_hits(phrase, pattern="t$", not_near=after_ma) == ["gāt", "dāt"]


def test_fused_instances_count_twice_and_rules_do_not(build_catalogue):
    rules = {"rules": [{"pattern": "tvā", "except": "^s"}, {"pattern": "vā$"}], "except": "^t"}
    matches = Matcher(build_catalogue(rules)).match(Text.from_words(["gatvāptvā", "snātvā", "tvā"]))
    assert (matches.token_index.tolist(), matches.end.tolist()) == ([0, 0, 1], [5, 9, 6])


def test_accents(build_catalogue, find_hits):
    rule = {"pattern": "ti$", "accented": True, "requires": "accents"}
    assert find_hits("yó bhávati sá gacchati", **rule) == ["bhavati"]
    assert find_hits("yó bhávati sá gacchati", **rule | {"accented": False}) == ["gacchati"]
    assert find_hits("yo bhavati", **rule | {"accented": False}) == []
    assert not build_catalogue(rule).features[0].is_measurable(Text.from_words(["bhavati"]))


def test_an_empty_text_has_no_matches(default_catalogue):
    assert len(Matcher(default_catalogue).match(Text.from_words([]))) == 0


@pytest.fixture(scope="module")
def phrases(default_catalogue):
    return [example for feature in default_catalogue.features for example in feature.matches + feature.rejects]


@pytest.fixture(scope="module")
def matcher(default_catalogue):
    return Matcher(default_catalogue)


@settings(max_examples=10)
@given(st.randoms(use_true_random=True))
def test_the_default_catalogue_equals_the_reference_matcher(default_catalogue, matcher, phrases, random):
    words = read_example(" ".join(random.sample(phrases, 25)))[0].words
    for i in random.sample(range(len(words)), 8):
        words[i] += random.choice(words)
    text = replace(Text.from_words(words), accented=np.array([random.random() < 0.5 for _ in words]))
    assert list_matches(matcher.match(text)) == list_reference_matches(default_catalogue, text)


PATTERNS = st.sampled_from(
    [
        "a", "^t", "ā$", "[^a]$", "^(?!t)", "(?<=a)t", r"(.)\1", "t(?=a)", "t(?=a)a", "a*", "^.{3}$", r"\w$",
        "{end:aḥ}", "{end:ai}", "{end*:āt}", "{word:iti}", "{start*:a}", "(?i)t", "(?:ta){e<=1}",
    ]
)  # fmt: skip
OFFSETS = st.none() | st.sampled_from([[-2, -1], [1, 1], [-1, 3], [0, 2], [-7, 0]])
CUES = st.lists(st.fixed_dictionaries({"pattern": PATTERNS, "offsets": OFFSETS}), max_size=2)
CONDITIONS = {"except": PATTERNS, "near": CUES, "not_near": CUES, "weights": st.sampled_from(["G", "L./", ".G/L"])}
RULES = st.fixed_dictionaries({"pattern": PATTERNS}, optional=CONDITIONS)
SEVERAL = st.fixed_dictionaries({"rules": st.lists(RULES, min_size=1, max_size=3)}, optional=CONDITIONS)
FEATURES = st.builds(lambda rule, up, down: rule | {"positive": up, "negative": down}, RULES | SEVERAL, CUES, CUES)
SYLLABLES = st.sampled_from(["a", "ā", "i", "ta", "tā", "ti", "tta", "tha", "ai", "aḥ", "āṃ", "ān", "āt", "e", "na"])
WORDS = st.lists(st.lists(SYLLABLES, min_size=1, max_size=3).map("".join), min_size=1, max_size=40)


@settings(max_examples=100)
@given(st.lists(FEATURES, min_size=1, max_size=3), WORDS, st.integers(0, 5), st.integers(1, 40))
def test_any_rules_equal_the_reference_matcher_in_blocks_of_any_size(build_catalogue, features, words, window, block):
    catalogue, text = build_catalogue(*features, window=window), Text.from_words(words)
    expected = list_reference_matches(catalogue, text)
    matcher = Matcher(catalogue)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(matching, "BLOCK_TOKENS", block)
        patch.setattr(match_cache, "MAX_CACHED_TOKENS", 20)
        assert list_matches(matcher.match(text)) == expected
        assert list_matches(matcher.match(text, 3, 9)) == [label for label in expected if 3 <= label.token_index < 9]
