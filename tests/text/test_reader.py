import logging
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vikara.core.errors import VikaraError
from vikara.formats.readers import ReadOptions, read_string
from vikara.text import reader
from vikara.text.document import Text
from vikara.text.exclusions import Reason
from vikara.text.normalization import normalize_line

PROPERTY = settings(derandomize=True, max_examples=80, deadline=None, database=None)


def test_excluded_and_misspelled_words_are_reported(caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("vikara"), "propagate", True)
    with caplog.at_level(logging.INFO, "vikara"):
        text = read_string("Edited by nobody\nnṛpo (rājā) grāmaṃ yāti tatra ca vasaxti")
    assert text.excluded_word_counts == {"other_language": 3, "brackets": 1}
    assert caplog.messages == [
        "<string>: words left out: 3 other_language, 1 brackets; "
        "words kept though not spelled as Sanskrit: 1, the first vasaxti in line 2"
    ]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "no words"),
        ("1.1 || 2 ||\n", "no words"),
        ("The king goes to the village.\nHe stays there.\nAmen.", "Sanskrit"),
        ("a cat sat on a mat", "Sanskrit"),
        ("Der König geht in das Dorf und bleibt.", "Sanskrit"),
        ("Царь идёт", "another language"),
        ("राजा गाँव में नहीं रहता है।", "another language"),
        (" ".join(f"{stem}{ending}" for stem in ("nrp", "gram", "rsabh", "dev") for ending in "aeiou"), "diacritics"),
        ("n?po gr?ma? y?ti", "encoding"),
        ("nṛpo grāmaṃ yāti ṛṣiḥ".encode().decode("latin-1"), "encoding"),
        ("nṛpo " + "ka" * 5001, "line 1: a word is longer"),
        ("ṛk." * 340_000, "without a space"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(source, cause):
    with pytest.raises(VikaraError, match=cause):
        read_string(source)


def test_too_many_distinct_words_are_refused(monkeypatch):
    monkeypatch.setattr(reader, "MAX_DISTINCT_TOKENS", 2)
    with pytest.raises(VikaraError, match="distinct words"):
        read_string("nṛpo grāmaṃ yāti")


def test_repairs_change_the_words_but_not_their_offsets():
    repairs = {r"R\^": "ṝ", "gac": "gacch", "^JUNK ": "", r"\+": ""}
    text = read_string("JUNK pitR^n gacati\n+sa gac pu+traḥ", ReadOptions(repairs=repairs))
    assert text.words == ["pitṝn", "gacchati", "sa", "gacch", "putraḥ"]
    assert text.get_spellings(slice(5)) == ["pitR^n", "gacati", "sa", "gac", "pu+traḥ"]


def test_passage_is_spelled_as_in_the_source():
    assert read_string("नृपो ग्रामं ।\nयाति सदा च").get_context(2, width=1) == ("ग्रामं", "याति", "सदा")


def test_fingerprint_goes_by_the_words_alone():
    text = read_string("Edited by nobody\n1.1 Nṛpo grāmaṃ /\nyāti nṛpo")
    assert text.fingerprint == Text.from_words(["nṛpo", "grāmaṃ", "yāti", "nṛpo"]).fingerprint
    assert text.select(np.array([False, True, True, True])).fingerprint == read_string("grāmaṃ yāti nṛpo").fingerprint
    assert text.fingerprint != read_string("nṛpó grā́maṃ yāti nṛpó").fingerprint


WORDS = ["nṛpo", "Grāmaṃ", "'pi", "ŕ̥ṣiḥ", "deva-putrāḥ", "ehī3", "ya\u00adjñāḥ", "mahām̐", "s\u0301iva\u0304"]
GAPS = [" ", "\t ", "\u00a0", ".", " / ", " || 12 || ", " // Ab_1.2 //", "\n", "\r\n", "\n\n1.2a ", " (rājā) ", " 🙏 "]
PASSAGES = st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(GAPS)), min_size=1, max_size=30)


@PROPERTY
@given(PASSAGES, st.sampled_from([reader.BLOCK_SIZE, 150]))
def test_offsets_point_at_the_source_word(passage, block):
    source = "rājā " + "".join(word + gap for word, gap in passage)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reader, "BLOCK_SIZE", block)
        text = read_string(source)
    lines = source.split("\n")
    found = [lines[line - 1][start:end] for line, start, end in zip(text.line, text.start, text.end, strict=True)]
    assert found == ["rājā", *(word for word, _ in passage)]
    assert text.words == normalize_line(" ".join(found))


SIGNS = [*"()[]{}<>-:.|/'\n \t1", "\n\n", "12", "Ab_", " = ", "nṛpo", "grāmaṃ", "iti", "the", "ajjautto", "राजा"]


@PROPERTY
@given(st.lists(st.sampled_from(SIGNS), max_size=40).map("".join))
def test_any_editorial_signs_give_ordered_tokens_and_disjoint_exclusions(signs):
    source = f"{'rājā vanaṃ gatvā munim apaśyat |\n' * 9}{signs}"
    text = read_string(source)
    assert text.raw_source == source and len(text.source) == len(source)
    assert (np.diff(text.get_offsets()) > 0).all()
    bounds = [bound for span in zip(text.exclusions.starts, text.exclusions.ends, strict=True) for bound in span]
    assert all(one <= other for one, other in pairwise([0, *bounds, len(source)]))
    assert set(text.exclusions.reasons) | set(text.excluded_word_counts) <= set(Reason)
