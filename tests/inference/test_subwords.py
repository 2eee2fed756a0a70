import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vikara.inference.subwords import compute_windows
from vikara.inference.syllables import hash_syllable_ngrams


def split_syllables(words):
    encoding = hash_syllable_ngrams(words)
    starts = np.where(np.diff(encoding.token_index, prepend=-1) == 0, np.roll(encoding.end, 1), 0)
    return [words[word][start:end] for word, start, end in zip(encoding.token_index, starts, encoding.end, strict=True)]


def test_a_syllable_is_a_vowel_and_the_consonants_after_it():
    assert split_syllables(["devair", "hy", "āsī3t", "titaünā"]) == [
        "dev",
        "air",
        "hy",
        "ās",
        "ī3t",
        "tit",
        "a",
        "ün",
        "ā",
    ]


@pytest.mark.parametrize(
    ("one", "other"), [("īḻe", "īḍe"), ("mīḻhuṣe", "mīḍhuṣe"), ("devām̐", "devāṃ"), ("sī3t", "sīt")]
)
def test_spellings_that_the_dcs_lacks_read_as_those_it_has(one, other):
    assert (hash_syllable_ngrams([one, "ca"]).ids == hash_syllable_ngrams([other, "ca"]).ids).all()


@given(st.lists(st.text("aāiuekghtrṃḥ'3\u0310", min_size=1, max_size=9), min_size=1, max_size=6))
def test_syllables_add_up_to_their_words(words):
    encoding = hash_syllable_ngrams(words)
    assert "".join(split_syllables(words)) == "".join(words)
    last = encoding.locate_offsets(np.arange(len(words)), np.array([len(word) for word in words]))
    assert encoding.token_index[last].tolist() == list(range(len(words)))


def test_a_syllable_reads_the_same_wherever_its_surroundings_recur():
    ids = hash_syllable_ngrams(["agnim", "īḍe", "ca", "tu", "agnim", "īḍe", "ca"]).ids
    assert (ids[1:4] == ids[7:10]).all()


@given(st.integers(1, 700), st.integers(32, 256))
def test_windows_select_each_index_once_with_context_around_it(length, width):
    indices, is_output = compute_windows(length, width, 12)
    assert indices[is_output].tolist() == list(range(length))
    assert not is_output[1:, :12].any()
    assert not is_output[:-1, -12:].any()
