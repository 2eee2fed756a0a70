import pytest


@pytest.mark.parametrize(
    ("phrase", "weights"),
    [
        ("rāma", "GL"),
        ("agni", "GL"),
        ("atha", "LL"),  # an aspirate is one consonant
        ("atha tvā", "LG/G/"),  # the next word closes the syllable
        ("tat iha", "L/LL"),
        ("taṃ iha", "G/LL"),
        ("punaḥ", "LG/"),
        ("vai tau", "G/G/"),
        ("praüga", "LLL"),
        ("kṛpā", "LG"),
        ("so 'pi", "G/L/"),
    ],
)
def test_weights(find_hits, phrase, weights):
    first = phrase.split()[0]
    assert find_hits(phrase, weights=weights) == [first]
    for index, weight in enumerate(weights):
        if weight != "/":
            assert first not in find_hits(phrase, weights=weights[:index] + "LG"[weight == "L"] + weights[index + 1 :])


def test_a_template_runs_across_words_and_ends_where_it_says(find_hits):
    line = "vane vasati dharmātmā rāmo rājīvalocanaḥ"
    assert find_hits(line, weights=".... LGG. / .... LGL. /") == ["vane"]
    assert find_hits(line, weights=".... LG/G.  .... LGL. /") == []
    assert find_hits(line, weights=".... LGG. / .... LGL. / .") == []


def test_words_without_a_vowel(find_hits):
    assert find_hits("v hy", weights=".") == []
    assert find_hits("hy agni", weights="GL") == ["agni"]
