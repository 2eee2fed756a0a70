import pytest

from vikara.core.errors import VikaraError
from vikara.formats.readers import ReadOptions, read_string

ROOT, COMMENTARY = "nṛpo grāmaṃ yāti", "tatraiva vasaty ṛṣiḥ"
BOLD = f'<p><hi rend="bold">{ROOT} || Ab_1.1 ||</hi></p><p><hi rend="bold">{COMMENTARY}</hi></p>'
UNMARKED = f"<p>{ROOT} || Ab_1.1 ||</p><p>{COMMENTARY}</p>"


def build_tei(body, title=""):
    return f"<TEI><teiHeader><titleStmt><title>{title}</title></titleStmt></teiHeader><text>{body}</text></TEI>"


def read_layer(source, layer=None):
    return " ".join(read_string(source, ReadOptions(layer=layer)).words)


MARKED = {
    "bold": build_tei(BOLD),
    "bold with a bare number": build_tei(BOLD.replace("Ab_1.", ""), "Nṛpacarita with a commentary"),
    "typed": build_tei(f'<p>{ROOT}</p><div type="commentary"><p>{COMMENTARY}</p></div>'),
    "identifiers": build_tei(f'<p xml:id="Ab_1">{ROOT}</p><p xml:id="AbBh_1">{COMMENTARY}</p>'),
    "sigla": f"{ROOT} || Ab_1.1 ||\n\nAbBh_1.1 tatraiva\n\nvasaty ṛṣiḥ\n",
    "sigla without empty lines": f"{ROOT} // Ab_1.1\n{COMMENTARY} // AbṬī_1.1:1\n",
    "labels": f"mūlam: {ROOT}\nṭīkā: {COMMENTARY}\n",
    "details": f"<details><summary>mūlam</summary>\n\n{ROOT}\n</details>\n"
    f"<details><summary>Ṛṣi</summary>\n\n{COMMENTARY}\n</details>",
}


@pytest.mark.parametrize("source", MARKED.values(), ids=MARKED)
def test_root_text_and_commentary_are_counted_together_only_on_request(source):
    assert read_layer(source) == read_layer(source, "root") == ROOT
    assert read_string(source).excluded_word_counts["commentary"] == 3
    assert read_layer(source, "commentary") == COMMENTARY
    assert read_layer(source, "both") == f"{ROOT} {COMMENTARY}"


@pytest.mark.parametrize("title", ["Nṛpabhāṣya", "Dīpikā, a commentary on the Nṛpacarita", "Nṛpaśekhara"])
def test_a_work_that_is_itself_a_commentary_is_read_whole(title):
    assert read_layer(build_tei(BOLD, title)) == f"{ROOT} {COMMENTARY}"
    assert read_layer(build_tei(BOLD, title), "root") == ROOT


def test_an_unmarked_commentary_needs_a_layer():
    source = build_tei(UNMARKED, "Nṛpacarita with Ṛṣi's Dīpikā")
    with pytest.raises(VikaraError, match=r"--layer both.*reference Ab .*--layer root"):
        read_layer(source)
    assert (read_layer(source, "root"), read_layer(source, "both")) == (ROOT, f"{ROOT} {COMMENTARY}")


@pytest.mark.parametrize(
    ("source", "layer", "cause"),
    [
        (f"AbBh_1.1 {COMMENTARY}\n{ROOT} || Ab_1.2 ||", None, "run together"),
        (f"{ROOT} || 1 ||\nrājā gacchatīty arthaḥ |\n" * 3, None, "no markup separates"),
        (ROOT, "commentary", "no commentary"),
    ],
)
def test_layers_that_cannot_be_separated_are_refused(source, layer, cause):
    with pytest.raises(VikaraError, match=cause):
        read_layer(source, layer)
