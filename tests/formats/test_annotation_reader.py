import pytest

from vikara.core.errors import VikaraError
from vikara.formats.annotation_builder import Word
from vikara.formats.annotation_conventions import convert_feats, convert_word
from vikara.formats.annotation_reader import read_annotation

TREEBANK = """# newdoc id = fable
# sent_id = s1
# text = राजपुत्रो ग्राममागच्छत्।
1-2|राजपुत्रो|_|_|_|_|_|_|_|_
1|राज|राजन्|NOUN|_|Compound=Yes|2|nmod|_|_
2|पुत्रः|पुत्र|PROPN|_|Case=Nom|4|nsubj|_|_
3|ग्रामम्|ग्राम|NOUN|_|Case=Acc|4|obj|_|SpaceAfter=No
4|आगच्छत्|आ-गम्|VERB|_|Tense=Imp|0|root|_|SpaceAfter=No
4.1|अस्ति|अस्|AUX|_|_|_|_|_|_
5|।|।|PUNCT|_|_|4|punct|_|_
""".replace("|", "\t")


@pytest.mark.parametrize("encode", [str.encode, lambda source: source.replace("\n", "\r\n").encode("utf-8-sig")])
def test_a_treebank_in_devanagari_follows_the_conventions_of_the_dcs(tmp_path, encode):
    (tmp_path / "mine.conllu").write_bytes(encode(TREEBANK))
    table = read_annotation(tmp_path)
    assert (table.text.words, table.works) == (["rājaputro", "grāmamāgacchat"], ["fable"])
    assert table.describe_token(0) == "rājan NOUN Case=Cpd + putra NOUN Case=Nom"
    assert table.describe_token(1) == "grāma NOUN Case=Acc + āgam VERB Tense=Impf"
    assert table.columns["end"].tolist() == [4, 9, 6, 14]


@pytest.mark.parametrize(
    ("feats", "expected"),
    [
        ("Aspect=Perf|Mood=Ind|VerbForm=Fin|Voice=Mid", "Mood=Ind|Tense=Past"),
        ("Mood=Ind|Tense=Past|VerbForm=Fin|Voice=Act", "Formation=unknown|Mood=Ind|Tense=Past"),
        ("Mood=Imp|VerbForm=Fin|Voice=Cau,Pass", "Mood=Imp|Tense=Pres|Voice=Pass"),
        ("Case=Nom|Tense=Fut|VerbForm=Part|Voice=Pass", "Case=Nom|VerbForm=Gdv"),
        ("Case=Nom|Tense=Past|VerbForm=Part|Voice=Pass", "Case=Nom|VerbForm=Part"),
        ("Case=Nom|Person=1|PronType=Prs", "Case=Nom"),
        ("Tense=Past|Mood=Ind|Person=3", "Mood=Ind|Person=3|Tense=Past"),
    ],
)
def test_tags(feats, expected):
    assert convert_feats(feats) == expected


@pytest.mark.parametrize(
    ("lemma", "upos", "expected"),
    [("अहम्", "PRON", "mad"), ("anu-i", "VERB", "anvi"), ("pra-āp", "VERB", "prāp"), ("sam-jan", "VERB", "saṃjan")],
)
def test_lemmas(lemma, upos, expected):
    assert convert_word(Word(lemma, upos, "_", "a", False)).lemma == expected


@pytest.mark.parametrize(
    ("source", "message"),
    [(TREEBANK.replace("\tobj", ""), "line 7: .*10 fields"), ("rājā gacchati\n", "no word has a FEATS value")],
)
def test_a_file_without_valid_annotation_is_refused(tmp_path, source, message):
    (tmp_path / "mine.conllu").write_text(source, encoding="utf-8")
    with pytest.raises(VikaraError, match=f"mine.conllu: {message}"):
        read_annotation(tmp_path / "mine.conllu")
