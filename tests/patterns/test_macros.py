import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from vikara.patterns.macros import MacroExpander, build_alternation

TERMS = {"god": "agni indra", "being": ["{god}", "man[uo]"], "loop": "a{loop}", "circle": "{circle}", "none": ""}


def test_terms_nest_and_work_inside_macros(find_hits):
    assert find_hits("agniḥ mano soma", TERMS, pattern="^{being}") == ["agniḥ", "mano"]
    assert find_hits("cāgny indreti indram", TERMS, pattern="{word:{god}}") == ["cāgny", "indreti"]


def test_regex_braces_are_left_alone(find_hits):
    assert find_hits("aa aaa", pattern=r"^\p{L}{3}$") == ["aaa"]


def test_each_pattern_of_a_list_numbers_its_own_groups(find_hits):
    assert find_hits("dadau tt dat", pattern=[r"^(d)a\1", r"^(t)\1"]) == ["dadau", "tt"]


def test_a_file_term_hides_a_shared_one_only_in_that_file():
    expander = MacroExpander({"god": "soma"}, MacroExpander(TERMS))
    assert regex.fullmatch(expander.expand_pattern("{god}{being}"), "somaagni")


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("{gods}", "no term {gods}"),
        ("{loop}", "defined by itself"),
        ("{circle}", "defined by itself"),
        ("{none}", "empty"),
        ("{ending:ti}", "no macro"),
        ("{end:t[iu]}", "plain letter"),
        ("mā bhūt", "one word"),
        ("Agni", "'A' never occurs"),
        ("saṁ", "'ṁ' never occurs"),
        ("अग्नि", "never occurs"),
    ],
)
def test_faults_name_their_cause(pattern, cause):
    with pytest.raises(ValueError, match=regex.escape(cause)):
        MacroExpander(TERMS).expand_pattern(pattern)


@pytest.mark.parametrize("separator", ["", " "])
def test_terms_cannot_grow_without_bound(separator):
    terms = {f"t{n}": separator.join([f"{{t{n + 1}}}"] * 10) for n in range(20)} | {"t20": "a"}
    with pytest.raises(ValueError, match="expands to more than"):
        MacroExpander(terms).expand_pattern("{t0}")


@given(st.lists(st.text("atā", min_size=1, max_size=3), min_size=1), st.text("atā", max_size=3))
def test_a_word_list_matches_just_its_words(words, word):
    assert bool(regex.fullmatch(build_alternation(words), word)) == (word in words)
