import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vikara.text.document import Text
from vikara.text.joining import join_tokens
from vikara.training.augmentation import apply_sandhi, augment_passage
from vikara.training.decontamination import find_held_out_tokens


@pytest.mark.parametrize(
    ("pausa", "expected"),
    [
        ("devaḥ| api| gacchati| iti|", "devo| 'pi| gacchatī|ti|"),
        ("saḥ| agniḥ| iha| ṛṣiḥ| ca|", "so| 'gnir| iha|rṣiś| ca|"),
        ("saḥ| tat| śrutvā| eva|", "sa| tac| chrutvai|va|"),
        ("devāḥ| indram| hi| āhuḥ|", "devā| indraṃ| hy| āhuḥ|"),
        ("mahā+ indraḥ| vane| iha|\nadya|", "mahe+ndro| vana| iha|\nadya|"),
    ],
)
def test_sandhi_is_restored(pausa, expected):
    assert apply_sandhi(pausa) == expected


def test_tokens_are_joined_after_a_consonant_and_before_an_avagraha():
    assert join_tokens("tam| api| so| 'gnir| hi| ity| āha|") == "tam|api| so|'gnir| hi| ity|āha|"


@given(
    st.lists(st.sampled_from(["ca|", "ā|", "u|", "agniḥ|", "deva+", "iti|", "kathayāmāsa|", "tān|"]), min_size=1),
    st.integers(0, 99),
)
def test_augmentation_keeps_every_marker_after_a_letter_of_its_word(words, seed):
    actual = augment_passage(" ".join(words), seed % 2 == 0, np.random.default_rng(seed))
    assert [character for character in actual if character in "|+"] == [word[-1] for word in words]
    assert not any(word[0] in "|+" for word in actual.split())


def test_a_held_out_sentence_is_found_in_another_edition():
    held_out = Text.from_words(["tam", "agniṃ", "devā", "yajñam", "acchā", "gacchanti"])
    raw = Text.from_words(["pūrvaṃ", "vadati", "tamagnim", "devā", "yajñamachā", "gachanti", "paraṃ", "vadati"])
    assert find_held_out_tokens(raw, held_out).tolist() == [False, False, True, True, True, True, False, False]
