import pytest

from vikara.core.errors import VikaraError
from vikara.formats.tables import escape_cell, read_table


@pytest.mark.parametrize(
    "content",
    [
        'word,true features\nyāti,"a, b"\n',
        "\ufeffWord;True Features\r\nyāti;a, b\r\n",
        "My table\t\n\n WORD \ttrue_features\t\n\t\nyāti \ta, b\t\n\n",
        '"word","true features"\n"yāti","a, b"\n',
        "sep=;\nword;True-features\nyāti;a, b",
    ],
)
def test_tables_as_people_save_them(tmp_path, content):
    (tmp_path / "table.csv").write_bytes(content.encode())
    assert read_table(tmp_path / "table.csv", ["word", "true_features"]) == [{"word": "yāti", "true_features": "a, b"}]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("yāti,a\n", "no header row.*word, features"),
        ("word,features\nyāti,a,b\n", "line 2: more cells than headings"),
        ("word,features,Word\nyāti,a,b\n", "two columns"),
        ('word,features\nyāti,"a\nsa,b\n', "quotation mark"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(tmp_path, content, cause):
    (tmp_path / "table.csv").write_text(content, "utf-8")
    with pytest.raises(VikaraError, match=cause):
        read_table(tmp_path / "table.csv", ["word", "features"])


def test_a_formula_stays_text():
    assert list(map(escape_cell, ["=1+1", " @x", "-a", "yāti"])) == ["'=1+1", "' @x", "'-a", "yāti"]
