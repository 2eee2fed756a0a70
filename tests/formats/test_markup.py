import zipfile

import pytest

from vikara.core.errors import VikaraError
from vikara.formats.readers import ReadOptions, read_file, read_string

EXPECTED = ["nṛpo", "grāmaṃ", "yāti"]
TEI_BODIES = {
    "first choice": "nṛpo <choice><unclear>grāmaṃ</unclear><unclear>grāmān</unclear></choice> yāti",
    "corrected choice": "nṛpo gr<choice>\n<sic>a</sic>\n<corr>ā</corr>\n</choice>maṃ yāti",
    "app without lem": "nṛpo <app><rdg>grāmaṃ</rdg><rdg>vanaṃ</rdg></app> yāti",
    "lem in a group": "nṛpo <app><rdg>vanaṃ</rdg><rdgGrp><rdg>gṛhaṃ</rdg><lem>grāmaṃ</lem></rdgGrp></app> yāti",
    "external app": "nṛpo grāmaṃ yāti <app from='#a'><lem>grāmaṃ</lem><rdg>vanaṃ</rdg></app>",
    "nested languages": "<ab xml:lang='pra'>rājā <quote xml:lang='san-Latn'>nṛpo grāmaṃ yāti</quote></ab>",
    "inline names": "nṛpo <placeName>grāma</placeName>ṃ <supplied>yā</supplied>ti",
    "words": "<w>nṛpo</w><w>grāmaṃ</w><w>yāti</w>",
    "a witness's breaks": "nṛ<lb edRef='#A'/>po grā<pb n='2'/>maṃ yāti",
    "a play": "<sp><speaker>rājā</speaker><stage>praviśya</stage><l>nṛpo grāmaṃ</l><l>yāti</l></sp>",
}


@pytest.mark.parametrize("body", TEI_BODIES.values(), ids=TEI_BODIES)
def test_tei_elements(body):
    assert read_string(f"<TEI><text><body><p>{body}</p></body></text></TEI>").words == EXPECTED


def test_a_source_document_is_read_only_if_there_is_no_text():
    transcription = "<standOff><p>rājā</p></standOff><sourceDoc><line>nṛpo grāmaṃ</line><line>yāti</line></sourceDoc>"
    assert read_string(f"<TEI>{transcription}</TEI>").words == EXPECTED
    assert read_string(f"<TEI>{transcription}<text><p>ṛṣir vasati</p></text></TEI>").words == ["ṛṣir", "vasati"]


@pytest.mark.parametrize(
    ("name", "source", "scheme"),
    [
        ("a.tex", r"n\d{r}po gr\={a}\-ma\d m~y\=ati", None),
        ("a.itx", "% Title\n\\begin{document}\n#indian\nnR^ipo grA\\_ma{\\m+} ##rex## yAti\n\\end{document}", "itrans"),
        ("a.md", "| Sargaḥ |\n|---|\n| n&#7771;po *grā*maṃ ~~vanaṃ~~ ![rājā](a.png) yāti |", None),
        ("a.wiki", "{{center|nṛpo}} <!-- rājā --> grā''maṃ'' <noinclude>vanaṃ</noinclude>yāti", None),
        ("a.html", "<html><body><h1>Sargaḥ</h1><p>n&#7771;po<sup>rājā</sup> grā<i>maṃ</i><br>yāti", None),
    ],
)
def test_inline_markup(tmp_path, name, source, scheme):
    (tmp_path / name).write_text(source, "utf-8")
    assert read_file(tmp_path / name, ReadOptions(scheme)).words == EXPECTED


ARCHIVES = {
    "a.docx": {
        "word/document.xml": """<w:document xmlns:w="urn:w"><w:body>
<w:p><w:pPr><w:pStyle w:val="berschrift1"/></w:pPr><w:r><w:t>Sargaḥ</w:t></w:r></w:p>
<w:p><w:r><w:t>nṛpo grā</w:t></w:r><w:r><w:t>maṃ</w:t><w:tab/></w:r><w:r><w:t>yāti</w:t></w:r></w:p>
</w:body></w:document>""",
        "word/styles.xml": '<styles><style styleId="berschrift1"><name val="heading 1"/></style></styles>',
        "word/footnotes.xml": "<footnotes><footnote><p><r><t>rājā</t></r></p></footnote></footnotes>",
    },
    "a.odt": {
        "content.xml": """<document xmlns:text="urn:text"><body><text><text:h>Sargaḥ</text:h>
<text:p>nṛpo<text:note><text:p>rājā</text:p></text:note> grā<text:span>maṃ</text:span><text:s/>yāti</text:p>
</text></body></document>"""
    },
    "a.epub": {
        "META-INF/container.xml": '<container><rootfile full-path="book/a.opf"/></container>',
        "book/a.opf": '<package><item id="b" href="b.xhtml" media-type="application/xhtml+xml"/>'
        '<item id="a" href="a%201.xhtml" media-type="application/xhtml+xml"/>'
        '<itemref idref="a"/><itemref idref="b"/></package>',
        "book/b.xhtml": '<html><body><p>yāti</p><div epub:type="footnote">rājā</div></body></html>',
        "book/a 1.xhtml": "<html><body><h2>Sargaḥ</h2><p>nṛpo grāmaṃ</p></body></html>",
    },
}


def write_archive(path, members):
    with zipfile.ZipFile(path, "w") as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return path


@pytest.mark.parametrize("name", ARCHIVES)
def test_zip_documents(tmp_path, name):
    text = read_file(write_archive(tmp_path / name, ARCHIVES[name]))
    assert text.words == text.get_spellings(slice(3)) == EXPECTED
    assert text.excluded_word_counts == {"heading": 1, "note": 1}


@pytest.mark.parametrize(("members", "cause"), [({"a.txt": ""}, "not DOCX"), ({"word/document.xml": "<a>"}, "damaged")])
def test_other_archives_are_refused(tmp_path, members, cause):
    with pytest.raises(VikaraError, match=f"a.docx: .*{cause}"):
        read_file(write_archive(tmp_path / "a.docx", members))
