import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from vikara.patterns import prefilter as prefilter_module
from vikara.patterns.prefilter import RegexPrefilter
from vikara.patterns.search import compile_regex

ATOMS = st.sampled_from(
    ["a", "ā", "t", ".", "[aā]", r"[^\sa]", "^", "$", r"\w", r"\b", r"\n", r"(.)\1", "a++", "t{,2}"]
)
GROUPS = ["(?:{})", "(?={})", "(?!{})", "(?<={})", "(?<!{})", "(?>{})", "(?:{})?", "(?:{})+", "(?:{}){{2}}"]
REGEXES = st.recursive(
    ATOMS,
    lambda inner: (
        st.builds(str.format, st.sampled_from(GROUPS), inner)
        | st.builds(str.join, st.sampled_from(["", "", "|"]), st.lists(inner, min_size=2, max_size=3))
    ),
    max_leaves=8,
)
LETTERS = ["", "a", "ā", "t"]
WORDS = sorted(
    {a + b + c + d + sign for a in "aāt" for b in LETTERS for c in LETTERS for d in LETTERS for sign in ("", "\n")}
)


@settings(max_examples=150)
@given(st.lists(REGEXES, min_size=1, max_size=4))
def test_no_match_is_lost_and_exact_means_exact(sources):
    prefilter = RegexPrefilter(sources)
    passed = {index: set(words.tolist()) for index, words in prefilter.iter_candidates(WORDS)}
    for index, source in enumerate(sources):
        matching = {i for i, word in enumerate(WORDS) if compile_regex(source, "test").search(word)}
        assert passed.get(index, set()) >= matching
        assert not prefilter.is_exact(index) or passed.get(index, set()) == matching


def test_a_final_lookahead_still_filters():
    words = ["devaśca", "paścāt"]
    assert [(n, found.tolist()) for n, found in RegexPrefilter(["aś(?=ca$)|x"]).iter_candidates(words)] == [(0, [0])]


def test_a_regex_too_large_for_the_automaton_passes_every_word(monkeypatch):
    monkeypatch.setattr(prefilter_module, "MAX_AUTOMATON_BYTES", 100_000)
    source = ".{900}" * 20
    assert regex.compile(source)
    prefilter = RegexPrefilter([source])
    assert [found.tolist() for _, found in prefilter.iter_candidates(["a", "b"])] == [[0, 1]]
    assert not prefilter.is_exact(0)
