import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from vidyut import lipi

from vikara.core import resources
from vikara.core.errors import VikaraError
from vikara.formats.readers import ReadOptions, read_string

ALPHABETS = {
    "hk": lipi.Scheme.HarvardKyoto,
    "slp1": lipi.Scheme.Slp1,
    "itrans": lipi.Scheme.Itrans,
    "velthuis": lipi.Scheme.Velthuis,
}
SCRIPTS = ["Iso15919", "Devanagari", "Telugu", "Kannada", "Malayalam", "Gujarati", "Grantha", "Sharada", "Tamil"]
SAMPLE_LINES = [
    line for file in sorted(resources.SAMPLE_DIRECTORY.glob("*.txt")) for line in file.read_text("utf-8").splitlines()
]


def read_words(source, scheme=None):
    return " ".join(read_string(source, ReadOptions(scheme)).words)


@pytest.mark.parametrize(
    ("source", "scheme", "expected"),
    [
        ("नृपो ग्रामं याति । कोऽसौ ॥ ३४ ॥", None, "nṛpo grāmaṃ yāti ko'sau"),
        ("नी॒ळे म॒हाँ अ॑सि", None, "nīḻe mahām̐ asi"),
        ("अक्\u200dषरं लिखति", None, "akṣaraṃ likhati"),
        ("अ॒प्स्व१॒॑ग्ने एही३", None, "apsvagne ehī3"),
        ("प्रउगं शंसति", None, "praügaṃ śaṃsati"),
        ("नृप: कोSपि ॐ", None, "nṛpaḥ ko'pi oṃ"),
        ("हवीꣳषि", None, "havīṃṣi"),
        ("నృపో గ్రామం యాతి", None, "nṛpo grāmaṃ yāti"),
        ("বীরো বলং ব্রূতে নয়তি", None, "vīro balaṃ brūte nayati"),
        ("देवा[ः] दे[वा]नां राम[ो] [अ]ग्निः", None, "devāḥ devānāṃ rāmo agniḥ"),
        ("deva\u0304\u0301[ḥ] [a\u0301]gnim (iti vā) yajanti", None, "devāḥ agnim yajanti"),
        ("ஸோ (அ)பி ஸோ(அ)பி", None, "so 'pi so'pi"),
        ("अ꣡ग्न꣢ आ꣡ या꣢हि वी꣣त꣡ये꣢", None, "agna ā yāhi vītaye"),
        ("यज्ञᳪं᳭ हवीᳪं᳭षि", None, "yajñaṃ havīṃṣi"),
        ("തസ്മാൽ വൽസഃ കൽപതേ രാജൻ", None, "tasmāt vatsaḥ kalpate rājan"),
        ("pakshii vR^ikshe vasati", "itrans", "pakṣī vṛkṣe vasati"),
        ("śhiṣhyaśh cha gṛihaṃ gachchhati chhāyāyām", None, "śiṣyaś ca gṛhaṃ gacchati chāyāyām"),
        ("deva-ālayaṃ nara-indraḥ gacchati iti-ādi", None, "devālayaṃ narendraḥ gacchati ityādi"),
        ("pra-ugaṃ śaṃsati an:iṣṭaṃ sa-%guṇam", None, "praügaṃ śaṃsati aniṣṭaṃ saguṇam"),
        ("RSiH zAstraM paThati", "hk", "ṛṣiḥ śāstraṃ paṭhati"),
        ("f/ziH SAstra/M paWati |", "slp1", "ṛṣiḥ śāstraṃ paṭhati"),
        ("R^iShiH ko.api vAk.h havI{\\m+}Shi", "itrans", "ṛṣiḥ ko'pi vāk havīṃṣi"),
        ('.r.si.h "saastra.m pit.rrn ko.api BUmi.h', "velthuis", "ṛṣiḥ śāstraṃ pitṝn ko'pi bhūmiḥ"),
        ("sa gacchati", None, "sa gacchati"),
        ("Sa gacchati", "iast", "sa gacchati"),
        ("Ṛṣiḥ śāstraṃ paṭhati", "hk", "ṛṣiḥ śāstraṃ paṭhati"),
    ],
)
def test_script(source, scheme, expected):
    assert read_words(source, scheme) == expected


@pytest.mark.parametrize("source", ["RSiH paThati", "raajaa vadati", "ziva eva", "Sa gacchati", "sa .r.si.h"])
def test_ambiguous_ascii_names_the_choices(source):
    with pytest.raises(VikaraError, match=r"several ways.*--scheme iast\|hk\|slp1\|itrans\|velthuis"):
        read_words(source)


def test_the_scheme_is_decided_for_the_file_and_not_the_line():
    assert read_words("ṛṣiḥ śāstraṃ paṭhati\nAtha gacchati") == "ṛṣiḥ śāstraṃ paṭhati atha gacchati"


@pytest.mark.parametrize(
    ("source", "font"),
    [
        ("nåpaù grämaà yäti åñiù", "Balaram"),
        ("nçpaþ gràmaü yàti ÷ivaþ", "CSX"),
        ("jke% oua xPNfr ckyd% A", "Kruti Dev"),
    ],
)
def test_a_legacy_font_is_refused_by_name(source, font):
    with pytest.raises(VikaraError, match=f"legacy font.*{font}"):
        read_words(source)


def test_a_wrong_scheme_is_refused():
    with pytest.raises(VikaraError, match="scheme"):
        read_words("fziH gfhe kfzRaM paWati\nnfpaH mfgaM gfhRAti", "hk")


def test_a_transliteration_between_the_lines_is_not_counted_twice():
    assert read_words("नृपो ग्रामं याति\nnṛpo grāmaṃ yāti") == "nṛpo grāmaṃ yāti"


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.sampled_from(SAMPLE_LINES), min_size=2, max_size=4), st.sampled_from([*ALPHABETS, *SCRIPTS]))
def test_transliterating_leaves_the_word_stream_as_it_was(lines, target):
    text = read_string("\n".join(lines))
    alphabet = ALPHABETS.get(target) or getattr(lipi.Scheme, target)
    source = lipi.transliterate(" ".join(text.words), lipi.Scheme.Iast, alphabet)
    again = read_string(source, ReadOptions(target if target in ALPHABETS else None))
    assert again.words == text.words
    assert again.fingerprint == text.fingerprint


def test_accent_means_the_same_in_roman_and_in_devanagari():
    roman = read_string("índra sómam piba tváṃ naḥ sadā\nagníṃ havāmahe vayám")
    indic = read_string("इन्द्र॒ सोम॑म् पिब॒ त्वं नः॑ सदा\nअ॒ग्निं ह॑वामहे व॒यम्")
    assert roman.accented.tolist() == indic.accented.tolist() == [1, 1, 0, 1, 0, 0, 1, 0, 1]


def test_a_stray_accent_does_not_make_an_accented_edition():
    assert read_string("nṛpó grāmaṃ yāti tatra ca sukhaṃ vasati").accented is None
