import numpy as np
import pytest

from vikara.stats.text_reuse import find_text_reuse
from vikara.text import shingles
from vikara.text.document import Text

SYLLABLES = [consonant + vowel for consonant in "kgjṭḍtdnpbmyrlvśṣs" for vowel in "aāiīuūṛeo"]


def generate_words(seed, count):
    rng = np.random.default_rng(seed)
    return ["".join(rng.choice(SYLLABLES, rng.integers(2, 5))) for _ in range(count)]


def find_reuse(*texts):
    return list(find_text_reuse([Text.from_words(text) for text in texts]))


def test_a_quotation_is_marked_in_the_later_text_only():
    hymn, other = generate_words(0, 300), generate_words(1, 300)
    first, second, third = find_reuse(other, hymn, [*generate_words(2, 100), *hymn[50:70], *generate_words(3, 100)])
    assert not first.is_repeated.any() and not second.is_repeated.any()
    assert (second.source, third.source) == (None, 1)
    assert third.is_repeated[102:118].all()
    assert not third.is_repeated[:99].any() and not third.is_repeated[121:].any()


@pytest.mark.parametrize("seed", range(10))
def test_spacing_does_not_matter(seed):
    hymn = generate_words(seed, 200)
    stream = "".join(hymn)
    cuts = np.sort(np.random.default_rng(seed).choice(np.arange(1, len(stream)), 60, replace=False))
    respaced = [stream[start:stop] for start, stop in zip([0, *cuts], [*cuts, None], strict=True)]
    assert find_reuse(hymn, respaced)[1].is_repeated.mean() > 0.95
    assert find_reuse(respaced, hymn)[1].is_repeated.mean() > 0.95


def test_editions_spellings_and_a_variant_reading_do_not_matter():
    verse = [
        word
        for pair in zip(generate_words(4, 40), ["gacchanti", "īḻe", "saṅgam", "agniḥ"] * 10, strict=True)
        for word in pair
    ]
    respelt = [{"gacchanti": "gacanti", "īḻe": "īḍe", "saṅgam": "saṃgaṃ"}.get(word, word) for word in verse]
    respelt[41] = "tu"
    assert find_reuse(verse, respelt)[1].is_repeated.mean() > 0.9


def test_a_refrain_or_a_short_formula_is_no_repeat():
    refrain, formula = generate_words(5, 12), ["ya", "evaṃ", "veda"]
    results = find_reuse([*generate_words(6, 50), *formula], [*refrain, *generate_words(7, 50), *refrain, *formula])
    assert not results[1].is_repeated.any()


def test_blocks_do_not_show(monkeypatch):
    texts = generate_words(8, 400), [*generate_words(9, 100), *generate_words(8, 150)]
    whole = find_reuse(*texts)[1].is_repeated
    monkeypatch.setattr(shingles, "BLOCK_SIZE", 37)
    assert whole.any() and (find_reuse(*texts)[1].is_repeated == whole).all()


def test_texts_shorter_than_the_window():
    assert [result.is_repeated.tolist() for result in find_reuse(["agnim"], ["agnim"])] == [[False], [False]]
