import pytest
import regex

from vikara.patterns.macros import MacroExpander


@pytest.mark.parametrize(
    ("macro", "phrases", "others"),
    [
        ("^dev{end:aḥ}", "devaḥ, devo yāti, devaś ca, devas tu, deva iti, devaśca, devo'pi", "deva yāhi, deva atra"),
        ("^dev{end:āḥ}", "devāḥ, devā yānti, devā iti, devāś ca", "devā pāhi, devā"),
        ("{end:ebhiḥ}", "devebhir, devebhiś, devebhiṣ ṭe, devebhiriva", "devebhirāgahi"),
        ("{end*:ebhiḥ}", "devebhirāgahi, devebhistu", "devebhirta"),
        ("{end:te}", "yajate, yajata iti, yajate'pi", "yajata ca, yajata"),
        ("{end:smai}", "tasmai, tasmā adāt", "tasmā gacchati"),
        ("{end:smāt}", "tasmād, tasmāc ca, tasmāl lokāt, tasmān na, tasmādeva", "tasmān pāhi"),
        ("^dev{end:ān}", "devān, devāṃś ca, devāñ jahi, devām̐ iha, devāṃ iha", "devāṃ pāhi"),
        ("{end:tvā}", "gatvā, gatvaiva, gatveti, gatvāpi", "tattvāni, gatvovāca"),
        ("{end*:tvā}", "gatvovāca, gatvāha", "gatve"),
        ("{end:au}", "devau, devāv iha, devāviva", "devāvṛdh"),
        ("{word:iti}", "iti, ity, ceti, kimiti, itīva", "samiti, eti, gacchatīti"),
        ("{word*:iti}", "gacchatīti, rāmamityāha", "eti, sthiti"),
        ("{word:api}", "api, 'pi, cāpi, so'pi, apy", "kapi, vāpīm"),
        ("{word:punar}", "punar, punaḥ, punaś ca, punarapi", "puno"),
        ("{word:hi ha}", "hi, hy, taddhi, taddha", "siddhi, yuddha"),
        ("{word:śrutvā}", "śrutvā, tac chrutvā, tacchrutvā", "aśrutvā"),
        ("{start:indr}", "indraḥ, cendram", "mahendraḥ"),
        ("{start*:indr ṛṣi}", "mahendraḥ, maharṣiḥ, tamindram", "endram"),
    ],
)
def test_printed_forms(find_hits, macro, phrases, others):
    assert [phrase for phrase in phrases.split(", ") if not find_hits(phrase, pattern=macro)] == []
    assert [phrase for phrase in others.split(", ") if find_hits(phrase, pattern=macro)] == []


def test_the_next_word_never_shows_as_a_letter(find_hits):
    assert find_hits("senā iha devā ca", pattern="ā[^m]") == []
    assert find_hits("senā iha", pattern="^(?!s)") == ["iha"]


def test_a_gold_form_may_share_its_last_vowel():
    gerund, dual = (
        regex.compile(MacroExpander({}).expand_pattern(form, isolated=True)) for form in ("{end:tvā}", "{end:ā}")
    )
    assert [form for form in ("gatvā", "gatvai", "gatve", "gatvī") if gerund.search(form)] == [
        "gatvā",
        "gatvai",
        "gatve",
    ]
    assert [form for form in ("aśvinā", "aśvinau", "sene") if dual.search(form)] == ["aśvinā"]
