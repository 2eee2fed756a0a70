"""The paper's Algorithm 1 as a plain loop over tokens and rules. Tests and a benchmark compare Matcher with it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vikara.patterns.catalogue import Catalogue
from vikara.patterns.schema import Cue, Feature, Rule
from vikara.patterns.search import compile_regex
from vikara.sanskrit.phonology import LONG_VOWELS, SHORT_VOWELS
from vikara.sanskrit.sandhi import ONSET_MARKER, ONSET_MARKER_COUNTS, classify_onset
from vikara.text.document import Text

SOUND = re.compile("ai|au|[kgcjṭḍḻtdpb]h|[^'3\u0310]")
SHORT_SOUNDS, LONG_SOUNDS = set(SHORT_VOWELS), {"ai", "au", *LONG_VOWELS}


class ReferenceMatch(NamedTuple):
    token_index: int
    feature: int
    confidence: float
    kept: bool
    end: int


class ReferenceMatcher:
    def __init__(self, catalogue: Catalogue, text: Text) -> None:
        self.catalogue, self.text = catalogue, text
        words = text.words
        self.words = [
            word + ONSET_MARKER * ONSET_MARKER_COUNTS[word[-1]][classify_onset(following)]
            if following and word[-1] in ONSET_MARKER_COUNTS
            else word
            for word, following in zip(words, [*words[1:], ""], strict=False)
        ]
        self.syllables, self.first_syllable = _scan_syllables(words)
        searches = [(f, search) for f in catalogue.features for search in f.searches]
        self.regexes = {
            r: compile_regex(r, catalogue.describe_feature(f)) for f, s in searches for r in (s.pattern, *s.exceptions)
        }

    def iter_matches(self) -> Iterator[ReferenceMatch]:
        weighting = self.catalogue.weighting
        features = [
            (feature_index, f)
            for feature_index, f in enumerate(self.catalogue.features)
            if f.has_rules and f.is_measurable(self.text)
        ]
        rules = [[(rule, f.build_search(rule).pattern) for rule in f.rules or [f]] for _, f in features]
        for index in range(len(self.words)):
            for (feature_index, feature), feature_rules in zip(features, rules, strict=True):
                for end in self._find_instance_ends(feature, feature_rules, index):
                    confidence = weighting.base
                    confidence += weighting.positive * sum(self._has_cue(cue, index) for cue in feature.positive)
                    confidence -= weighting.negative * sum(self._has_cue(cue, index) for cue in feature.negative)
                    confidence = round(min(weighting.ceiling, max(weighting.floor, confidence)), 9)
                    yield ReferenceMatch(index, feature_index, confidence, confidence >= weighting.threshold, end)

    def _find_instance_ends(self, feature: Feature, rules: list[tuple[Rule, str]], index: int) -> list[int]:
        word = self.words[index]
        for rule, pattern in rules:
            if (
                (match := self.regexes[pattern].search(word))
                and self._rule_holds(rule, index)
                and self._rule_holds(feature, index)
            ):
                ends = [match.end()]
                while (match := self.regexes[pattern].search(word, ends[-1])) and match.end() > ends[-1]:
                    ends.append(match.end())
                return ends
        return []

    def _rule_holds(self, rule: Rule, index: int) -> bool:
        return (
            not (rule.exception and self.regexes[rule.exception].search(self.words[index]))
            and (self.text.accented is None or rule.accented in (None, self.text.accented[index]))
            and all(self._has_cue(cue, index) for cue in rule.near)
            and not any(self._has_cue(cue, index) for cue in rule.not_near)
            and (not rule.weights or any(self._match_template(template, index) for template in rule.weights))
        )

    def _has_cue(self, cue: Cue, index: int) -> bool:
        first, last = cue.offsets or (-self.catalogue.weighting.window, self.catalogue.weighting.window)
        others = range(max(index + first, 0), min(index + last + 1, len(self.words)))
        return any(j != index and self.regexes[cue.pattern].search(self.words[j]) for j in others)

    def _match_template(self, template: str, index: int) -> bool:
        syllable = self.first_syllable[index]
        if syllable == self.first_syllable[index + 1]:
            return False
        for symbol in template:
            if symbol == "/":
                if not self.syllables[syllable - 1][1]:
                    return False
            elif syllable == len(self.syllables) or symbol not in (".", self.syllables[syllable][0]):
                return False
            else:
                syllable += 1
        return True


def _scan_syllables(words: list[str]) -> tuple[list[tuple[str, bool]], list[int]]:
    """Return each syllable's weight and whether it ends a token, and the index of each token's first syllable."""
    weights: list[str] = []
    firsts = [0]
    consonants = 0
    for word in words:
        for sound in SOUND.findall(word):
            if sound in SHORT_SOUNDS or sound in LONG_SOUNDS:
                weights.append("L" if sound in SHORT_SOUNDS else "G")
                consonants = 0
                continue
            consonants += 1
            if weights and (consonants > 1 or sound in "ṃḥ"):
                weights[-1] = "G"
        firsts.append(len(weights))
    ends = set(firsts)
    return [(weight, syllable + 1 in ends) for syllable, weight in enumerate(weights)], firsts
