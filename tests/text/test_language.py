"""The passages here are model-composed, and none is in the language model's training text."""

from itertools import pairwise, product

import numpy as np
import pytest

from vikara.core import resources
from vikara.core.errors import VikaraError
from vikara.formats.readers import read_file, read_string
from vikara.text.language import EDGE_BELIEF, decode_languages

LATIN, DEVANAGARI = "nṛpo grāmaṃ gatvā tatra ciraṃ vasati |", "नृपो ग्रामं गत्वा तत्र चिरं वसति ।"
FOREIGN = {
    "Prakrit": "halā piasahi kahiṃ gado ajjautto ṇa jāṇāmi |",
    "Pali": "rājā uyyānaṃ gantvā therassa santike dhammaṃ suṇitvā pasanno ahosi |",
    "Old Javanese": "hana ta saṅ prabhu riṅ nagara tan vruh riṅ ulah nira |",
    "English": "A ruler walks into town and remains there.",
    "Hindi": "राजा गाँव जाकर वहाँ बहुत समय तक रहता है ।",
    "Marathi": "राजा गावाला जाऊन तेथे बराच काळ राहतो ।",
    "Nepali": "राजा गाउँमा गएर त्यहाँ लामो समय बस्छन् ।",
}


@pytest.mark.parametrize("separator", ["\n", " "])
@pytest.mark.parametrize("passage", FOREIGN.values(), ids=FOREIGN)
def test_a_passage_in_another_language_is_excluded(passage, separator):
    sanskrit = LATIN if passage[0].isascii() else DEVANAGARI
    text = read_string(separator.join([sanskrit, passage, sanskrit]))
    assert text.words == LATIN.split()[:-1] * 2
    assert list(text.excluded_word_counts) == ["other_language"]


@pytest.mark.parametrize("passage", FOREIGN.values(), ids=FOREIGN)
def test_a_file_with_hardly_any_sanskrit_is_refused(passage):
    with pytest.raises(VikaraError, match="another language"):
        read_string("\n".join([LATIN if passage[0].isascii() else DEVANAGARI, *[passage] * 20]))


def test_the_chaya_of_a_prakrit_speech_is_excluded():
    source = [LATIN, LATIN, FOREIGN["Prakrit"], "halā priyasakhi kutra gata āryaputro na jānāmi |", LATIN]
    assert read_string("\n".join(source)).excluded_word_counts == {"other_language": 7, "translation": 7}


def test_sanskrit_of_every_period_is_kept():
    assert not any(read_file(path).excluded_word_counts for path in resources.SAMPLE_DIRECTORY.glob("*.txt"))


def test_decoding_finds_the_best_path():
    rng, cost = np.random.default_rng(0), 3.0
    for _ in range(100):
        evidence = rng.normal(-2, 7, 6).astype(np.float32)
        best = max(
            product([False, True], repeat=6),
            key=lambda path: (
                evidence @ path - cost * sum(a != b for a, b in pairwise(path)) + EDGE_BELIEF * (path[0] + path[-1])
            ),
        )
        assert decode_languages(evidence, cost).tolist() == list(best)
