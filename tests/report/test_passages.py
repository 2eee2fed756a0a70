import pytest

from vikara.formats.readers import ReadOptions, read_file, read_string
from vikara.report.passages import get_match_context


@pytest.mark.parametrize(
    ("source", "scheme", "expected"),
    [
        ("sa rājā vanamagacchatsaha putraiḥ", None, ("vanam", "agacchat", "saha")),
        ("sá rā́jā vánamágacchatsahá putraíḥ", None, ("vánam", "ágacchat", "sahá")),
        ("स राजा वनमगच्छत्सह पुत्रैः", None, ("वन", "मगच्छत्स", "ह")),
        ("sa rAjA vanamagacCatsaha putrEH", "slp1", ("vanam", "agacCat", "saha")),
    ],
)
def test_a_word_is_marked_in_the_spelling_of_the_source(tmp_path, source, scheme, expected):
    (tmp_path / "text.txt").write_text(source, encoding="utf-8")
    text = read_file(tmp_path / "text.txt", ReadOptions(scheme))
    assert get_match_context(text, 2, 2, len("vanam"), len("vanamagacchat"))[1:4] == expected
    assert " ".join(get_match_context(text, 1, 2)[::2]) == source


def test_line_breaks_are_marked_on_request():
    text = read_string("sa rājā\nvanam\nagacchat saha\nputraiḥ")
    assert get_match_context(text, 2, 2, mark_lines=True)[::2] == ("sa rājā /", "vanam", "/ agacchat saha / putraiḥ")
