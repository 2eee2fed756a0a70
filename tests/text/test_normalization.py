import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vikara.text.normalization import has_accent, normalize_line

SPELLINGS = {
    "accents go, but ś keeps its acute": ("śúciṃ ketúṃ kvà", "śuciṃ ketuṃ kva"),
    "ISO 15919": ("sōmaṁ mr̥gēṇa nr̥̄n kl̥ptiḥ", "somaṃ mṛgeṇa nṝn kḷptiḥ"),
    "an accent on a ring or a macron": ("vŕ̥kaḥ rā́jā", "vṛkaḥ rājā"),
    "decomposed letters": (unicodedata.normalize("NFD", "śiṣyāḥ gṛhṇanti"), "śiṣyāḥ gṛhṇanti"),
    "capitals": ("Ṛṣiḥ ŚṚṆOTI", "ṛṣiḥ śṛṇoti"),
    "ḷ as consonant and as vowel": ("nīḷe voḷhave cākḷpe", "nīḻe voḻhave cākḷpe"),
    "other spellings of the consonant": ("nīḻe nīl̤e", "nīḻe nīḻe"),
    "anunāsika": ("mahām̐ mahā̐ mahā̃ tāl̐lokān", "mahām̐ mahām̐ mahām̐ tām̐llokān"),
    "pluti, but no verse number": ("agnā3i ehī3 3 gaccha33", "agnā3i ehī3 gaccha"),
    "kampa": ("tanvà3ṃ apsva1ntar", "tanvaṃ apsvantar"),
    "avagraha, but no quotation mark": ("“te ’vadan” ‘ko’yam’ ''gaccha''", "te 'vadan ko'yam gaccha"),
    "a hyphen, but no dash": ("deva-datta-putraḥ āha--gaccha", "devadattaputraḥ āha gaccha"),
    "hiatus": ("pra-ugam pra:ugam praügam", "praügam praügam praügam"),
    "dots and daṇḍas": ("sa.yajñam.akarot/tataḥ||", "sa yajñam akarot tataḥ"),
    "invisible characters": ("sa\u00a0ya\u00adjña\u200dm", "sa yajñam"),
    "Whitney's spelling": ("çivâ", "śivā"),
    "jihvāmūlīya and upadhmānīya": ("kaẖ kaḫ", "kaḥ kaḥ"),
}


@pytest.mark.parametrize(("written", "expected"), SPELLINGS.values(), ids=SPELLINGS)
def test_spelling(written, expected):
    assert " ".join(normalize_line(written)) == expected


def test_marks_that_make_letters_are_no_accents():
    assert [has_accent(word) for word in ("śivaḥ", "nīḻe", "śíva", "kvà", "ŕ̥ṣi")] == [False, False, True, True, True]


PIECES = [*"aāiīuūṛṝḷeoṃṁḥkgcñṭḍṇtnmyrlvśṣshAŚṚ", *"áíàēōïüâç", "r̥", "l̥", "l̤", "m̐", "ā́", *"-'’:13[] .", "\u00ad"]


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_normalising_is_idempotent(line):
    words = normalize_line(line)
    assert normalize_line(" ".join(words)) == words
