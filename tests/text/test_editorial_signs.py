import pytest

from vikara.formats.readers import read_string

CASES = {
    "remarks": ("nṛpo (v.l. rājā) grāmaṃ [em. Smith] yāti {gamana} [sic]", "nṛpo grāmaṃ yāti"),
    "fullwidth brackets": ("（rājā） nṛpo yā［ti］", "nṛpo yāti"),
    "a gloss without spaces": ("(praviśya)rājā(nṛpaḥ)yāti upanikṣi(ptavyaṃ)", "rājā yāti upanikṣiptavyaṃ"),
    "labels": ("nṛpo yāti / (soma: gamana(prathama))\nṛṣir vasati //[āryā]", "nṛpo yāti ṛṣir vasati"),
    "supplied letters": ("nṛpa[ḥ] grā(ma)ṃ [pra]yāti m<u>ni{ḥ} ⟨ṛ⟩ṣiḥ", "nṛpaḥ grāmaṃ prayāti muniḥ ṛṣiḥ"),
    "supplied words": ("nṛpo [grāmaṃ] yā(ti ṛṣir va)sati <tatra>", "nṛpo grāmaṃ yāti ṛṣir vasati tatra"),
    "restored in braces": ("nṛpo {grāmaṃ yāti} /\n" * 4, " ".join(["nṛpo grāmaṃ yāti"] * 4)),
    "a variant glues nothing": ("nṛpo(v.l. rājā)grāmaṃ[2]yāti vanaṃ(gṛhaṃ)", "nṛpo grāmaṃ yāti vanaṃ"),
    "lemma and variant": ("nṛpo {grāmaṃ A : vanaṃ BC} yāti", "nṛpo grāmaṃ yāti"),
    "unclosed": ("nṛpo (grāmaṃ\n\nyāti) ca [ṛṣir (x.) vasati", "nṛpo grāmaṃ yāti ca ṛṣir vasati"),
    "an enumerator closes nothing": ("nṛpo (grāmaṃ\n2) yāti", "nṛpo grāmaṃ yāti"),
    "labelled lines": ("# khaṇḍaḥ\nnṛpo yāti\nNote: yāti svidayati\npadapāṭhaḥ: nṛpaḥ yāti", "nṛpo yāti"),
    "footnotes": ("nṛpo(1) yāti² |\n\n1 rājeti ka\n² gacchatīti kha\n\nṛṣir vasati |", "nṛpo yāti ṛṣir vasati"),
    "numbered verses": ("1 nṛpo yāti |\n2 ṛṣir vasati |", "nṛpo yāti ṛṣir vasati"),
    "an apparatus entry": ("nṛpo yāti\nyāti] gacchati B\nṛṣir vasati", "nṛpo yāti ṛṣir vasati"),
    "a variant line": ("1.1a nṛpo yāti\n1.1av rājā yāti\n1.2v ṛṣir vasati", "nṛpo yāti ṛṣir vasati"),
    "web residue": ("<b>nṛpo</b>&nbsp;yāti<br/> https://example.invalid/rājā", "nṛpo yāti"),
    "an entity that was escaped twice": ("<p>n&amp;#7771;po yāti</p>", "nṛpo yāti"),
    "supplied in Devanagari": ("नृपो [ग्रामं] याति ।", "nṛpo grāmaṃ yāti"),
    "speakers": ("Rājā - nṛpo yāti\n" * 3, "nṛpo yāti nṛpo yāti nṛpo yāti"),
    "line breaks": ("rāja-\n  putra uvāca-\ngaccha", "rājaputra uvāca gaccha"),
    "page breaks": ("rāja-\n\n[p. 12]\n\n0301 putraḥ pra[Ed12]yāti", "rājaputraḥ prayāti"),
    "a hyphen for a colon": ("uktaṃ ca-\n\nnṛpo yāti", "uktaṃ ca nṛpo yāti"),
    "quotation marks": ("sa 'gaccha grāmam' ity āha ko ‘pi", "sa gaccha grāmam ity āha ko 'pi"),
    "an analysed repeat": ("1.1 nṛpo grāmamagacchat\n1.1 nṛpaḥ grāmam agacchat", "nṛpo grāmamagacchat"),
    "no reference": ("nṛpo grāmamagacchat\nnṛpaḥ grāmam agacchat", "nṛpo grāmamagacchat nṛpaḥ grāmam agacchat"),
    "a refrain": ("1.1 namaḥ sūryāya namaḥ\n1.1 namaḥ sūryāya namaḥ", "namaḥ sūryāya namaḥ namaḥ sūryāya namaḥ"),
    "padapāṭha": (
        "vāyo iti | śatakrato iti śata-krato | punariti | ratna'dhāḥ | iti | āha | devaḥ ||",
        "vāyo śatakrato punaḥ ratnadhāḥ iti āha devaḥ",
    ),
    "headings and colophons": (
        "atha prathamo 'dhyāyaḥ\nnṛpo yāti |\niti śrīnṛpacarite gamanaṃ nāma\nprathamo 'dhyāyaḥ ||\nsamāptam",
        "nṛpo yāti",
    ),
    "iti that closes a speech": (
        "iti nṛpaḥ prathamaḥ\nayaṃ hi prathamaḥ sargaḥ",
        "iti nṛpaḥ prathamaḥ ayaṃ hi prathamaḥ sargaḥ",
    ),
    "a header": ("=======\nTitle: Nṛpacarita\nṛṣiśarmā\n=======\nnṛpo yāti", "nṛpo yāti"),
}


@pytest.mark.parametrize(("source", "expected"), CASES.values(), ids=CASES)
def test_editorial_signs(source, expected):
    assert " ".join(read_string(source).words) == expected
