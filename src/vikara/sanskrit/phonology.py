"""The sounds of Sanskrit, as the letters of normalized IAST."""

VOWELS = "aāiīuūṛṝḷeo"  # ai and au are written with two of these letters
VOWEL_LETTERS = VOWELS + "ḹïü"  # adds the theoretical long ḹ, and i and u in hiatus
SHORT_VOWELS = "aiuṛḷïü"
LONG_VOWELS = "".join(vowel for vowel in VOWEL_LETTERS if vowel not in SHORT_VOWELS)

# The consonants that can begin a word. An aspirate is written as its stop followed by h.
VOICED_INITIALS = "gjḍdbnmyrlvh"
VOICELESS_INITIALS = "kcṭtpśṣs"

# The letters outside ASCII that a normalized token can hold; U+0310 is the candrabindu of m̐.
DIACRITIC_LETTERS = "āīūṛṝḷḹḻṅñṭḍṇśṣṃḥïü\u0310"

_AFTER_A = {"a": "ā", "ā": "ā", "i": "e", "ī": "e", "u": "o", "ū": "o", "ṛ": "ar"}
_AFTER_A |= {"e": "ai", "ai": "ai", "o": "au", "au": "au"}
_AFTER_I = {"i": "ī", "ī": "ī"}
_AFTER_U = {"u": "ū", "ū": "ū"}
# VOWEL_FUSIONS[final][initial] is the sound into which a final and an initial vowel coalesce.
VOWEL_FUSIONS = {"a": _AFTER_A, "ā": _AFTER_A, "i": _AFTER_I, "ī": _AFTER_I, "u": _AFTER_U, "ū": _AFTER_U}
SEMIVOWELS = {"i": "y", "ī": "y", "u": "v", "ū": "v"}  # what a final vowel becomes before a dissimilar vowel
