import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vikara.inference.morphology.boundaries import FUSIONS, LetterStream, get_initial_vowel, locate_gold_boundaries
from vikara.inference.morphology.lookup import decode_strings, encode_strings, hash_spellings, hash_strings
from vikara.inference.morphology.surfaces import split_endings

WORDS = st.lists(st.text("aāiīuṛeokgcchṭtnmyvśṣṃḥ", max_size=32), min_size=1, max_size=20)


@given(WORDS)
def test_strings_survive_encoding_and_distinct_ones_have_distinct_hashes(words):
    assert decode_strings(encode_strings(words)) == words
    assert len(set(hash_strings(encode_strings(words)).tolist())) == len(set(words))


def test_the_hashes_that_models_store_do_not_change():
    assert hash_strings(encode_strings(["gacchati"]), 3).tolist() == [7516638185936823007]
    assert hash_spellings(encode_strings(["sambandhaḥ"])).tolist() == [3498873139250421772]


@pytest.mark.parametrize(
    "spellings", [("sambandha", "saṃbandha"), ("aṅga", "aṃga"), ("gacchati", "gachati"), ("śrutvā", "chrutvā")]
)
def test_spelling_variants_have_one_hash(spellings):
    assert len(set(hash_spellings(encode_strings(spellings)).tolist())) == 1


def test_the_ending_is_the_last_vowel_with_its_consonants_or_a_final_semivowel():
    cores, endings = map(decode_strings, split_endings(encode_strings(["devaḥ", "devaiś", "dhāmny", "tāv", "u", "tv"])))
    assert cores == ["dev", "dev", "dhāmn", "t", "", "t"]
    assert endings == ["aḥ", "aiś", "y", "āv", "u", "v"]


@pytest.mark.parametrize(
    ("token", "end", "next_form", "first_word", "fusion"),
    [
        ("ceti", 2, "iti", "ce", "i"),
        ("maharṣiḥ", 4, "ṛṣiḥ", "maha", "ṛ"),
        ("atho", 4, "u", "atho", "u"),
        ("ko'pi", 2, "api", "ko", ""),
        ("hyaham", 2, "aham", "hy", ""),
        ("tacchrutvā", 4, "śrutvā", "tac", ""),
    ],
)
def test_a_boundary_records_the_vowel_that_the_next_word_lost(token, end, next_form, first_word, fusion):
    initial_vowels = np.array([0, get_initial_vowel(next_form)])
    stream = LetterStream.from_tokens([token])
    gold = locate_gold_boundaries(stream, np.zeros(2, int), np.array([end, len(token)]), initial_vowels)
    assert (token[: gold.position[0] - 1], FUSIONS[gold.fusion[0]]) == (first_word, fusion)
    assert gold.is_aligned.all()
