import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vikara.core.errors import VikaraError
from vikara.formats.annotation_builder import AnnotationBuilder, Word
from vikara.patterns.catalogue import load_catalogue
from vikara.patterns.gold import Condition, match_gold_words
from vikara.patterns.query_engine import match_query
from vikara.patterns.query_errors import QueryError
from vikara.patterns.query_parser import parse_query
from vikara.patterns.query_values import convert_value


def build_table(*sentences):
    """Each token is a spelling followed by its words, as "form lemma UPOS FEATS"."""
    builder = AnnotationBuilder()
    for sentence in sentences:
        tokens = [
            (token, [Word(*word.split()[1:], word.split()[0], False) for word in words]) for token, *words in sentence
        ]
        builder.add_sentence(tokens, work="test")
    return builder.build_table()


TABLE = build_table(
    [
        ("mā", "mā mā PART _"),
        ("devebhiśca", "devebhiḥ deva NOUN Case=Ins|Number=Plur", "ca ca CONJ _"),
        ("gāḥ", "gāḥ gā VERB Mood=Jus|Person=2"),
        ("mā", "mā mad PRON Case=Acc|Number=Sing"),
    ],
    [("kṛṇavat", "kṛṇavat kṛ VERB Mood=Sub|Person=3")],
)


def find_spans(query, table=TABLE):
    matches = match_query(parse_query(query, load_catalogue), table)
    assert set(matches.probability.tolist()) <= {1}
    return list(zip(matches.first_word.tolist(), matches.last_word.tolist(), strict=True))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('[lemma="kṛ" & Mood="Sub"]', [(5, 5)]),
        ('[lemma="mā" & upos="PART"] []{0,4} [Mood="Jus"]', [(0, 3)]),
        ('[lemma="mā"] []{0,1} [Mood="Jus"]', []),
        ('[Case="Ins" & Number="Plur" & form=".*ebhiḥ"]', [(1, 1)]),
        ('[lemma="k"]', []),
        ('[lemma="[^a-l].*"]', [(0, 0), (4, 4)]),
        ('[lemma="(?!mad)m.*"]', [(0, 0)]),
        ('[Mood=".+" & Person!="2"]', [(5, 5)]),
        ('[!(upos="VERB|PART" | Case="Ins") & Case=""]', [(2, 2)]),
        ('[upos="CCONJ"]', [(2, 2)]),
        ('[lemma="mad"] [lemma="kṛ"]', []),
        ('"mā" "devebhiśca" [upos="VERB"]', [(0, 3)]),
        ('[word="deve.*"]', [(1, 2)]),
        ('[word="deve.*" & upos="CONJ"]', [(2, 2)]),
        ('([Case="Ins"] [] | [Mood="Jus"]) []', [(1, 3), (3, 4)]),
        ('[feature="subjunctive|injunctive"]', [(3, 3), (5, 5)]),
        ("[lemma=“कृ”];", [(5, 5)]),
    ],
)
def test_matches(query, expected):
    assert find_spans(query) == expected


def test_a_feature_without_gold_is_found_by_its_rule(write_pattern_file):
    catalogue = load_catalogue(write_pattern_file(pattern="ebhi"))
    assert match_query(parse_query('[feature="mine"]', catalogue), TABLE).first_word.tolist() == [1]


LETTER_PATTERNS = st.recursive(
    st.sampled_from("kgt."),
    lambda parts: st.one_of(
        st.tuples(parts, parts).map("".join),
        st.tuples(parts, parts).map(lambda pair: f"({pair[0]}|{pair[1]})"),
        st.tuples(parts, st.sampled_from(["?", "{2}", "{0,2}", "{1,3}"])).map(lambda pair: f"({pair[0]}){pair[1]}"),
    ),
    max_leaves=4,
)


@given(LETTER_PATTERNS, st.lists(st.text("kgt", min_size=1, max_size=7), min_size=1, max_size=4))
def test_sequences_match_as_regexes_over_letters_do(pattern, sentences):
    pattern += "k"
    table = build_table(*([(letter, f"{letter} {letter} NOUN _") for letter in sentence] for sentence in sentences))
    expected, offset = [], 0
    for sentence in sentences:
        for start in range(len(sentence)):
            ends = [end for end in range(start, len(sentence)) if re.fullmatch(pattern, sentence[start : end + 1])]
            expected += [(offset + start, offset + end) for end in ends[:1]]
        offset += len(sentence)
    assert find_spans(re.sub("[kgt]", r'[lemma="\g<0>"]', pattern).replace(".", "[]"), table) == expected


@pytest.mark.parametrize(
    ("value", "scheme", "expected"),
    [
        ("कृ|गम्", None, "kṛ|gam"),
        (".*ेभिः", None, ".*ebhiḥ"),
        ("ರಾಮ", None, "rāma"),
        ("kr\u0325", None, "kṛ"),
        ("Índra\\w*", None, "indra\\w*"),
        (".*[ṁḥ]", None, ".*[ṃḥ]"),
        ("kR", None, "kṛ"),
        ("kf", None, "kṛ"),
        (".*ebhiH", None, ".*ebhiḥ"),
        ("ziva", "hk", "śiva"),
        ("k.r", "velthuis", "kṛ"),
        ("kRRi", "itrans", "kṛ"),
        ("\\p{L}+am", None, "\\p{L}+am"),
    ],
)
def test_values_in_any_script(value, scheme, expected):
    assert convert_value(value, scheme) == expected


@pytest.mark.parametrize(
    ("query", "position", "message"),
    [
        ('[lema="kṛ"]', 1, "did you mean lemma?"),
        ('[case="Ins"]', 1, "did you mean Case?"),
        ('[pos="VERB"]', 1, "did you mean upos?"),
        ('[Mood="Subjunctive"]', 6, "did you mean Sub?"),
        ('[Mood="Opt|Inj"]', 6, "did you mean Jus?"),
        ('[Voice="Mid"]', 7, "use one of Pass"),
        ('[feature="subjunktive"]', 9, "did you mean subjunctive?"),
        ("[lemma=kṛ]", 7, "a value in double quotes"),
        ('[lemma="kṛ]', 7, "quotation mark is not closed"),
        ('[lemma="kṛ"', 11, "expected ]"),
        ('[lemma="kṛ" Mood="Sub"]', 12, "& or |"),
        ('lemma="kṛ"', 0, "square brackets"),
        ("", 0, "square brackets"),
        ('([lemma="kṛ"]', 13, "expected )"),
        ('[form="*ebhiḥ"]', 6, "write .* for any letters"),
        ('[form="a b"]', 6, "cannot contain a space"),
        ('[lemma="ziva"]', 7, "śiva in hk, ṣiva in slp1"),
        ('[lemma="mā"] []* [Mood="Jus"]', 15, "unbounded; give a limit, as in {0,10}"),
        ("[]{2,}", 2, "unbounded"),
        ("[]{4,2}", 2, "lower count first"),
        ("[]{0-4}", 2, "{0,4}"),
        ("(([]{9}){9}){9}", 12, "more than 100 words"),
        ('[form="((a{999}){999}){999}"]', 6, "multiply to more than"),
        ("[]?", 0, "every word is optional"),
        ("@[] @[]", 4, "one target"),
        (f'[{"!" * 5000}lemma="a"]', 0, "nested"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_query_gets_a_position_and_a_suggestion(query, position, message):
    with pytest.raises(QueryError, match=re.escape(message)) as raised:
        parse_query(query, load_catalogue)
    assert raised.value.position == position


@given(st.lists(st.sampled_from([*"[]()|&!=\"'@?*{},3 \\कA", "lemma", "Case", '"Ins"', "[]"])).map("".join))
def test_any_string_is_a_query_or_a_query_error(text):
    with suppress(QueryError):
        assert all(first <= last for first, last in find_spans(text))


def test_a_regex_that_backtracks_without_end_is_stopped(monkeypatch):
    monkeypatch.setattr("vikara.patterns.search.TIMEOUT_PER_STRING", 0.1)
    with pytest.raises(VikaraError, match="timed out"):
        find_spans('[lemma="(a|a{2})+"]', build_table([("a", f"a {'a' * 80}k{'a' * 80} NOUN _")]))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('[Mood="Jus|Sub"]', [3, 5]),
        ('[lemma="mā"] []{0,4} [Mood="Jus"]', [0]),
        ('[lemma="mā"] []{0,4} @[Mood="Jus"]', [3]),
    ],
)
def test_a_query_alone_defines_a_feature(write_pattern_file, query, expected):
    feature = load_catalogue(write_pattern_file(query=query))["mine"]
    assert (feature.has_rules, feature.gold) == (False, [Condition(query=query)])
    assert match_gold_words(feature.gold, TABLE).nonzero()[0].tolist() == expected


def test_a_bad_query_in_a_pattern_file_names_the_feature(write_pattern_file):
    with pytest.raises(VikaraError, match=r"mine.yaml: feature mine: .*query: position 2: .*did you mean Mood"):
        load_catalogue(write_pattern_file(query='[Mod="Opt"]'))
