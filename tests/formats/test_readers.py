import io

import pytest

from vikara.core.errors import VikaraError
from vikara.formats.files import read_source
from vikara.formats.readers import read_file, read_string, read_texts

WORDS = ["nṛpo", "grāmaṃ", "yāti", "tatraiva", "vasaty", "ṛṣiḥ"]
FIRST, SECOND = "nṛpo grāmaṃ yāti", "tatraiva vasaty ṛṣiḥ"
TOKEN = "\t_" * 8

FORMATS = {
    "plain.txt": f"1.1 {FIRST} /\n1.2 {SECOND} //\n",
    "gretil.txt": f"Nṛpacarita\n\n# Header\n\nṚṣi Śarmā\n\n# Text\n\n{FIRST} // 1.1 //\n{SECOND} // 1.2 //\n",
    "page.htm": f"<html><head><title>Nṛpa</title></head><body>1.1 <b>{FIRST}</b><BR>\n1.2 {SECOND}<BR></body></html>",
    "tei.xml": f"""<?xml version="1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><title>Nṛpacarita</title></teiHeader>
<text xml:lang="sa-Latn"><body><div n="1"><head>prathamaḥ</head>
<lg n="1"><l>{FIRST}</l><l type="analysis">nṛpaḥ grāmam yāti</l><note>rājā</note></lg><p xml:lang="hi">rājā</p>
<p n="2">tatraiva <app><lem>vasaty</lem><rdg>āsta</rdg></app> <choice><orig>ŕ̥ṣiḥ</orig><reg>ṛṣiḥ</reg></choice></p>
</div></body></text></TEI>""",
    "treebank.conllu": f"# sent_id = 1.1\n# text = {FIRST}\n# text_en = rājā\n1\tnṛpaḥ{TOKEN}\n\n# sent_id = 1.2\n"
    + "".join(
        f"{n}\t{form}{TOKEN}\n"
        for n, form in [("1-2", "tatraiva"), (1, "tatra"), (2, "eva"), (3, "vasaty"), (4, "ṛṣiḥ")]
    ),
    "table.tsv": f"1.1\t{FIRST}\tnṛpaḥ grāmam yāti\tthe king goes\n1.2\t{SECOND}\ttatra eva vasati ṛṣiḥ\tand stays\n",
    "table.csv": f'Nṛpacarita;;\n\nReference;Text;Metre\n1.1;"{FIRST};";gāyatrī\n;;\n1.2;{SECOND};triṣṭubh\n',
    "page.md": f"---\ntitle: Nṛpa\n---\n# Sargaḥ\n\n1.1 **{FIRST}**[^1]\n1.2 [{SECOND}](rājā.md)\n\n[^1]: rājā\n",
    "page.wiki": f"{{{{header|title=Nṛpa}}}}\n== Sargaḥ ==\n<poem>\n1.1 '''{FIRST}'''<ref>rājā</ref>\n"
    f"1.2 [[Ṛṣi|{SECOND}]]\n</poem>\n[[Category:Kāvya]]",
    "book.tex": f"\\documentclass{{book}}\n\\begin{{document}}\n\\section*{{Sargaḥ}}\n% rājā\n"
    f"1.1 \\textbf{{{FIRST}}}\\footnote{{rājā}}\\\\\n1.2 {SECOND}\n\\end{{document}}\n",
    "commas.csv": f"id,verse\n1.1,{FIRST}\n1.2,tatraiva, vasaty ṛṣiḥ\n",
}


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-8", "\r")])
def test_every_format_gives_the_same_words_references_and_offsets(tmp_path, name, encoding, newline):
    (tmp_path / name).write_text(FORMATS[name], encoding, newline=newline)
    text = read_file(tmp_path / name)
    lines = FORMATS[name].split("\n")
    assert text.words == WORDS
    assert [lines[text.line[i] - 1][text.start[i] : text.end[i]] for i in range(6)] == WORDS
    assert [text.get_reference(i) for i in range(6)] == ["1.1"] * 3 + ["1.2"] * 3


def test_a_pada_column_belongs_to_the_reference():
    text = read_string("1.1\ta\tनृपो ग्रामं याति\n1.1\tc\tतत्रैव वसत्यृषिः\n")
    assert (text.get_reference(0), text.excluded_word_counts) == ("1.1a", {})


def test_markup_inside_a_word_leaves_it_whole():
    text = read_string("<p>n&#7771;po gr<hi>ā</hi>maṃ<lb/>yā\n<lb break='no'/>ti</p>")
    assert text.words == ["nṛpo", "grāmaṃ", "yāti"]
    assert text.get_spellings([1]) == ["grāmaṃ"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (FIRST.encode("utf-16"), "UTF-16"),
        ("sa gacchati".encode("utf-16-le"), "UTF-16"),
        (b"%PDF-1.4\n1 0 obj\n", "PDF"),
        (b'{"text": "sa gacchati"}', "JSON"),
        (b"<TEI><text><p>sa gacchati</text>", "not well-formed XML .*line 1"),
        (b"<TEI>" + b"<div>" * 300, "nested deeper"),
        (b'<!DOCTYPE p [<!ENTITY a "sa "><!ENTITY b "&a;&a;&a;">]><p>&b;</p>', "entities"),
    ],
)
def test_refusals_name_the_file_and_the_cause(tmp_path, data, cause):
    (tmp_path / "input.txt").write_bytes(data)
    with pytest.raises(VikaraError, match=f"input.txt: .*{cause}"):
        read_file(tmp_path / "input.txt")


@pytest.mark.parametrize("doctype", ['[<!ENTITY a SYSTEM "{}/words.txt">]', 'SYSTEM "{}/words.dtd"'])
def test_an_external_entity_is_never_fetched(tmp_path, doctype):
    (tmp_path / "words.txt").write_text(FIRST, "utf-8")
    (tmp_path / "words.dtd").write_text(f'<!ENTITY a "{FIRST}">', "utf-8")
    with pytest.raises(VikaraError, match="entities"):
        read_string(f"<!DOCTYPE p {doctype.format(tmp_path.as_uri())}><p>&a;</p>")


def test_a_missing_file_and_one_past_the_limit(tmp_path):
    with pytest.raises(VikaraError, match="No such file"):
        read_source(tmp_path / "input.txt")
    (tmp_path / "input.txt").write_bytes(b"a" * 11)
    with pytest.raises(VikaraError, match="larger than the limit"):
        read_source(tmp_path / "input.txt", limit=10)


def test_directories_and_standard_input(tmp_path, monkeypatch):
    (tmp_path / "more").mkdir()
    for name in ("b.txt", "more/c.xml", ".hidden.txt", "scan.pdf", "corpus.csv"):
        (tmp_path / name).write_text(FIRST, "utf-8")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(SECOND.encode())))
    texts = [(text.name, text.words) for text in read_texts([tmp_path, "-"])]
    assert texts == [(str(tmp_path / "b.txt"), WORDS[:3]), (str(tmp_path / "more/c.xml"), WORDS[:3]), ("-", WORDS[3:])]


def test_an_empty_directory_is_refused(tmp_path):
    with pytest.raises(VikaraError, match="no text files"):
        list(read_texts([tmp_path]))


def test_the_dcs_placeholder_for_the_vedic_lateral_is_repaired():
    assert read_string(f"# text = agnim ī\uffb1e\n1\tagnim{TOKEN}\n2\tī\uffb1e{TOKEN}\n").words == ["agnim", "īḻe"]


def test_a_first_row_without_a_reference_is_text(tmp_path):
    (tmp_path / "table.csv").write_text(f"ref,text\n,{FIRST}\n1.2,{SECOND}\n", encoding="utf-8")
    assert read_file(tmp_path / "table.csv").words == WORDS
