"""Syllable weights of a stream of tokens, and the templates that match them."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index
from vikara.sanskrit.phonology import LONG_VOWELS, SHORT_VOWELS

MAX_TEMPLATE_LENGTH = 200  # syllables in a template
TEMPLATE = re.compile(rf"(?:[LG.]/?){{1,{MAX_TEMPLATE_LENGTH}}}")
WEIGHTLESS = re.compile("(?<=[kgcjṭḍḻtdpb])h|['3\u0310]")  # an aspirate is one consonant
# A word's shape has v for a short vowel, V for a long one, and a letter for each consonant; ṃ and ḥ count as two.
SHAPE_TABLE = str.maketrans(
    {"v": "c", "ṃ": "cc", "ḥ": "cc"} | dict.fromkeys(SHORT_VOWELS, "v") | dict.fromkeys(LONG_VOWELS, "V")
)


def validate_template(template: str) -> str:
    template = "".join(template.split())
    if not TEMPLATE.fullmatch(template):
        raise ValueError(f"write up to {MAX_TEMPLATE_LENGTH} syllables as L, G or ., with / after one that ends a word")
    return template


class Scansion:
    """The syllables of consecutive tokens. A syllable is heavy if its vowel is long or precedes two consonants."""

    def __init__(self, vocabulary: Sequence[str], ids: Index) -> None:
        self._vocabulary, self._ids = vocabulary, ids

    @cached_property
    def _syllables(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_], Index]:
        """Whether each syllable is heavy and whether it ends a token, and each token's first syllable."""
        sounds = WEIGHTLESS.sub("", " ".join(self._vocabulary)).replace("ai", "e").replace("au", "o")
        shapes = np.array(sounds.translate(SHAPE_TABLE).encode("ascii", "replace").split(b" "), object)
        letters = np.frombuffer(b" ".join([*shapes[self._ids].tolist(), b""]), np.uint8)
        space = letters == ord(" ")
        vowel = (letters == ord("v")) | (letters == ord("V"))
        vowels = np.flatnonzero(vowel)
        consonants = np.add.reduceat(~(space | vowel), vowels, dtype=np.int32)  # from each vowel to the next
        heavy = (letters[vowels] == ord("V")) | (consonants > 1)
        bounds = np.append(0, np.searchsorted(vowels, np.flatnonzero(space)))
        ends_token = np.zeros(len(vowels) + 1, bool)
        ends_token[bounds[1:] - 1] = True
        return heavy, ends_token[:-1], bounds

    def match_template(self, template: str, tokens: Index) -> NDArray[np.bool_]:
        """Return whether `template` matches from the first syllable of each of `tokens`."""
        heavy, ends_token, bounds = self._syllables
        first = bounds[tokens]
        length = len(template.replace("/", ""))
        remaining = np.flatnonzero((bounds[tokens + 1] > first) & (first + length <= len(heavy)))
        offset = -1
        for symbol in template:
            offset += symbol != "/"
            if symbol != ".":
                values = (ends_token if symbol == "/" else heavy)[first[remaining] + offset]
                remaining = remaining[values != (symbol == "L")]
        is_match = np.zeros(len(tokens), bool)
        is_match[remaining] = True
        return is_match
