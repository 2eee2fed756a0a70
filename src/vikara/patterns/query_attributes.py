"""Compile one constraint of a query, such as `Case="Ins"`, to a predicate."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from math import prod
from typing import TYPE_CHECKING

import numpy as np
import regex

from vikara.core.arrays import Index
from vikara.patterns.analysis_index import AnalysisIndex, Probabilities
from vikara.patterns.query_errors import suggest_choice
from vikara.patterns.query_values import convert_value
from vikara.patterns.word_predicates import AllOf, AnyOf, IsMantra, LabelMatches, Not, WordPredicate, WordProbability
from vikara.sanskrit.tagset import FEATS_VALUES, UNIVERSAL_UPOS, UPOS_TAGS

if TYPE_CHECKING:
    from vikara.patterns.catalogue import Catalogue
    from vikara.patterns.matching import Matcher

STRING_COLUMNS = {"word": "token", "form": "form", "lemma": "lemma"}
ATTRIBUTES = (*STRING_COLUMNS, "upos", *FEATS_VALUES, "feature", "mantra")
ATTRIBUTE_SYNONYMS = {"pos": "upos", "tag": "upos", "token": "word", "root": "lemma", "stem": "lemma"}
VALUE_SYNONYMS = {"inj": "Jus", "inju": "Jus", "injunctive": "Jus", "abs": "Conv", "gerund": "Conv", "ger": "Conv"}
VALUE_SYNONYMS |= {"imperfect": "Impf", "gerundive": "Gdv", "ben": "Prec", "cnd": "Cond"}
TRUE_VALUES, FALSE_VALUES = ("true", "True", "yes", "Yes", "1"), ("false", "False", "no", "No", "0")
MAX_REGEX_REPETITIONS = 10_000  # the product of the counts in braces; `regex` unrolls them when it compiles

type CatalogueSource = Catalogue | Callable[[], Catalogue] | None


@dataclass(frozen=True)
class MatchesRule(WordProbability):
    """A kept match of the regex rules of `matcher` ends in this word. It serves features without a gold condition."""

    matcher: Matcher

    def compute_probability(self, index: AnalysisIndex, words: Index) -> Probabilities:
        columns = index.table.columns
        matches = self.matcher.match(index.table.text)
        tokens, ends = matches.token_index[matches.kept].astype(np.int64), matches.end[matches.kept]
        word_ends = columns["token_index"].astype(np.int64) << 32 | columns["end"]
        matched = np.minimum(word_ends.searchsorted(tokens << 32 | ends), index.token_offsets[tokens + 1] - 1)
        return np.isin(words, matched).astype(np.float32)


class ConstraintCompiler:
    """Faults are raised as ValueError, to which the parser adds the position."""

    def __init__(self, catalogue: CatalogueSource, scheme: str | None) -> None:
        self._catalogue, self._scheme = catalogue, scheme
        self.needs_accents = False

    def compile_constraint(self, attribute: str, source: str) -> WordPredicate:
        """Return the predicate that the regex `source` matches the whole value of `attribute`."""
        if attribute in STRING_COLUMNS:
            source = convert_value(source, self._scheme)
            _validate_regex(source)
            return LabelMatches(STRING_COLUMNS[attribute], source)
        _validate_regex(source)
        if attribute == "feature":
            return self._compile_features(source)
        if attribute == "mantra":
            values = _select_values(attribute, source, (*TRUE_VALUES, *FALSE_VALUES))
            is_true, is_false = (not set(values).isdisjoint(names) for names in (TRUE_VALUES, FALSE_VALUES))
            return AllOf() if is_true and is_false else IsMantra() if is_true else Not(IsMantra())
        if attribute == "upos":
            dcs_tags = {universal: tag for tag, universal in UNIVERSAL_UPOS.items()}
            values = _select_values(attribute, source, (*UPOS_TAGS, *dcs_tags))
            return LabelMatches("upos", "|".join([source, *(dcs_tags[tag] for tag in values if tag in dcs_tags)]))
        _select_values(attribute, source, (*FEATS_VALUES[attribute], ""))
        return LabelMatches("feats", source, key=attribute)

    def _compile_features(self, source: str) -> WordPredicate:
        from vikara.patterns.gold import compile_conditions  # both import pydantic, which other queries do not need
        from vikara.patterns.matching import Matcher

        if self._catalogue is None:
            raise ValueError("the attribute feature needs a catalogue, so it cannot define a feature; use its tags")
        catalogue = self._catalogue() if callable(self._catalogue) else self._catalogue
        features = [catalogue[feature_id] for feature_id in _select_values("feature", source, catalogue.ids)]
        self.needs_accents |= any(feature.requires for feature in features)
        operands = [compile_conditions(feature.gold) for feature in features if feature.gold]
        if rule_ids := [feature.id for feature in features if not feature.gold]:
            operands.append(MatchesRule(Matcher(catalogue.select_features(rule_ids))))
        return AnyOf(*operands)


def validate_attribute(attribute: str, attributes: Collection[str] = ATTRIBUTES) -> None:
    """Raise ValueError, with a suggestion, unless `attribute` is one of `attributes`."""
    if attribute not in attributes:
        suggestion = suggest_choice(ATTRIBUTE_SYNONYMS.get(attribute.lower(), attribute), attributes)
        raise ValueError(f"there is no attribute {attribute}; {suggestion}")


def _validate_regex(source: str) -> None:
    counts = [int(count[:9]) for count in re.findall(r"\{(\d+)", source)]
    if prod(max(count, 1) for count in counts) > MAX_REGEX_REPETITIONS:
        raise ValueError(f"the counts in this regex multiply to more than {MAX_REGEX_REPETITIONS:,}; lower them")
    try:
        regex.compile(source)
    except (regex.error, RecursionError, OverflowError) as error:
        remedy = "write .* for any letters" if source.startswith("*") else r"put \ before a literal symbol"
        raise ValueError(f"bad regex ({getattr(error, 'msg', 'too large')}); {remedy}") from error


def _select_values(attribute: str, source: str, choices: Sequence[str]) -> list[str]:
    """Return the `choices` that `source` matches. Raise ValueError if there are none, or it names an unknown one."""
    predicate = LabelMatches(attribute, source)
    values = [choices[position] for position in predicate.find_accepted(choices)]
    if unknown := sorted((predicate.literals or set()) - set(choices)) or ([] if values else [source]):
        suggestion = suggest_choice(VALUE_SYNONYMS.get(unknown[0].lower(), unknown[0]), list(filter(None, choices)))
        raise ValueError(f"{attribute} has no value {unknown[0]}; {suggestion}")
    return values
