import pytest

from vikara.formats.readers import read_string
from vikara.text.divisions import count_division_levels, get_divisions


def read_cited_words(source):
    text = read_string(source)
    return [(text.get_reference(index), word) for index, word in enumerate(text.words)]


@pytest.mark.parametrize(
    ("source", "first", "second"),
    [
        ("2 4 1 0207c nṛpo\n2 4 1 0208a yāti .. 12", "2 4 1 0207c", "2 4 1 0208a"),
        ("nṛpo // Ab_03.14.015 // yāti // Ab_03.14.016* //", "Ab_03.14.015", "Ab_03.14.016*"),
        ("(AB 1.2.3) nṛpo\n(AB 1.2.4) yāti", "AB 1.2.3", "AB 1.2.4"),
        ("ṚV 1.1.1ab nṛpo\nṚV 1.1.1cd yāti", "ṚV 1.1.1ab", "ṚV 1.1.1cd"),
        ("1.1\nnṛpo\n1.2\nyāti", "1.1", "1.2"),
        ("नृपो ॥१॥ याति ॥२॥", "१", "२"),
        ("nṛpo12 yāti[3]", "", ""),
        ("nṛpo // Ab(K)_1.1 //\nyāti // Ab(K)_1.2 //", "Ab(K)_1.1", "Ab(K)_1.2"),
        ("nṛpo // Ab-k_IV,1 //\nyāti // Ab-k_IV,2 //", "Ab-k_IV,1", "Ab-k_IV,2"),
        ("nṛpo // Ab_1.1 = Cd_7,3.1 //\nyāti // Ab_1.2 (=9) //", "Ab_1.1 = Cd_7,3.1", "Ab_1.2 = 9"),
        ("nṛpo (Page 12)\n// Ab_1.1 //\nyāti // Ab_1.2 //", "Ab_1.1", "Ab_1.2"),
        ("नृपो ॥ रघु. १.१ ॥ याति ॥ रघु. १.२ ॥", "रघु. १.१", "रघु. १.२"),
        ("atha dvitīyo 'dhyāyaḥ\nnṛpo || 1 ||\nChapter 3\nyāti || 1 ||", "2.1", "3.1"),
        ("nṛpo || 1 ||\niti prathamaḥ sargaḥ |\nyāti || 1 ||\niti dvitīyaḥ sargaḥ |", "1.1", "2.1"),
        ("<TEI><div n='4'><l>nṛpo || 1 ||</l><l>yāti || 2 ||</l></div></TEI>", "4.1", "4.2"),
    ],
)
def test_references_name_their_passages_and_are_not_words(source, first, second):
    assert read_cited_words(source) == [(first, "nṛpo"), (second, "yāti")]


@pytest.mark.parametrize("sign", ["§", "&#167;", "&#x000A7;"])
def test_a_siglum_is_inferred_from_its_recurrence_and_a_word_before_numbers_is_kept(sign):
    source = "".join(f"Nṛpacarita {sign} {number} nṛpo yāti svāhā {number}\n" for number in range(1, 5))
    assert read_cited_words(source)[-3:] == [("Nṛpacarita § 4", word) for word in ("nṛpo", "yāti", "svāhā")]


def test_stray_numbers_in_a_long_text_are_not_its_references():
    source = "dvāram apāvā 3 rṇū 33\nnṛpo yāti\n" * 2 + "nṛpo vanaṃ yāti\n" * 4000
    assert {reference for reference, _ in read_cited_words(source)} == {""}


def test_a_citation_without_a_reference_names_the_line_of_the_file():
    assert read_string("nṛpo\nyāti", name="texts/king.txt").get_citation(1) == "line 2 of king.txt"
    assert read_string("1.4 nṛpo yāti").get_citation(1) == "1.4"


def test_divisions_follow_the_numbers_of_the_references():
    text = read_string("nṛpo // Ab_I,1.1 //\nyāti // Ab_I,2.1 //\nṛṣir vasati // Ab_IV,1.1 //")
    assert count_division_levels(text) == 2
    assert [(labels, indices.tolist()) for labels, indices in (get_divisions(text, 1), get_divisions(text, 2))] == [
        (["1", "4"], [0, 0, 1, 1]),
        (["1.1", "1.2", "4.1"], [0, 1, 2, 2]),
    ]
    assert get_divisions(text, 3) is None


def test_a_reference_that_covers_a_chapter_is_a_division():
    text = read_string("".join(f"1.{chapter}\n{'nṛpo yāti ' * 40}\n" for chapter in (1, 2)))
    assert get_divisions(text, 2).labels == ["1.1", "1.2"]
