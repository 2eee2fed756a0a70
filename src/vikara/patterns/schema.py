"""The schema of a pattern file. Validation expands terms and macros, so a loaded feature has plain regexes."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from vikara.core.storage import compute_digest
from vikara.patterns.fingerprints import serialize_condition, serialize_rules
from vikara.patterns.gold import Condition
from vikara.patterns.search import Search
from vikara.sanskrit.metre import validate_template
from vikara.text.document import Text

WHOLE_TOKEN = ".+"
NO_CLASS = "none"  # in a partial label: the token may have none of the classes
MAX_CUE_OFFSET = 1000  # tokens from a match to a cue

Domain = Literal["phonological", "morphological", "syntactic", "lexical", "stylistic"]
Category = Literal[
    "sounds", "sandhi", "moods", "tenses", "verb stems", "verb endings", "non-finite verbs", "cases", "noun endings",
    "pronouns", "derivation", "compounds", "particles", "clauses", "vocabulary", "metre", "discourse",
]  # fmt: skip


def _ensure_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _expand_patterns(value: Any, info: ValidationInfo, isolated: bool = False) -> str:
    """Return one regex for the pattern, or list of patterns, `value`. The context of `info` is a MacroExpander."""
    patterns = _ensure_list(value)
    if not patterns or not all(isinstance(pattern, str) and pattern.strip() for pattern in patterns):
        raise ValueError("write a pattern, or a list of them, in single quotes")
    if info.context is not None:
        patterns = [info.context.expand_pattern(pattern.strip(), isolated) for pattern in patterns]
    return patterns[0] if len(patterns) == 1 else f"(?|{'|'.join(patterns)})"  # each numbers its groups from 1


def _expand_conditions(value: Any, info: ValidationInfo) -> Any:
    """Return the gold conditions `value` with their regexes expanded, at any depth."""
    if isinstance(value, list):
        return [_expand_conditions(condition, info) for condition in value]
    if not isinstance(value, dict):
        return value
    regexes = {key: _expand_patterns(value[key], info, True) for key in ("form", "lemma", "unsandhied") if key in value}
    neighbours = {key: _expand_conditions(value[key], info) for key in ("near", "not_near") if key in value}
    return value | regexes | neighbours


Regex = Annotated[str, BeforeValidator(lambda value, info: _expand_patterns(value, info))]
Offset = Annotated[int, Field(ge=-MAX_CUE_OFFSET, le=MAX_CUE_OFFSET)]
Share = Annotated[float, Field(ge=0, le=1)]
Template = Annotated[str, AfterValidator(validate_template)]


class StrictModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, populate_by_name=True, defer_build=True)


class Weighting(StrictModel):
    """The parameters from which a match's confidence is computed (the paper's Algorithm 1)."""

    base: Share = 0.6
    positive: Share = 0.2
    negative: Share = 0.3
    floor: Share = 0.1
    ceiling: Share = 0.95
    threshold: Share = 0.4
    window: Annotated[int, Field(ge=0, le=MAX_CUE_OFFSET)] = 20

    @model_validator(mode="after")
    def _validate_bounds(self) -> Self:
        if self.floor > self.ceiling:
            raise ValueError("floor is above ceiling")
        return self


class Cue(StrictModel):
    """A pattern to find in another token nearby: between two offsets, or else in the whole window."""

    pattern: Regex
    offsets: tuple[Offset, Offset] | None = None

    @model_validator(mode="before")
    @classmethod
    def _wrap_pattern(cls, value: Any) -> Any:
        return {"pattern": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _validate_offsets(self) -> Self:
        if self.offsets and (self.offsets[0] > self.offsets[1] or self.offsets == (0, 0)):
            raise ValueError("offsets must reach another word, the lower first, as in [-3, -1]")
        return self


Cues = Annotated[list[Cue], BeforeValidator(_ensure_list)]


class Rule(StrictModel):
    """One way to recognize a feature in raw text. All its keys must hold."""

    pattern: Regex | None = None
    exception: Regex | None = Field(None, alias="except")
    near: Cues = []
    not_near: Cues = []
    weights: Annotated[list[Template], BeforeValidator(_ensure_list)] = []
    accented: bool | None = None


class Feature(Rule):
    """A grammatical feature. It is its own rule, or else its rule keys hold for each of its `rules`.

    The key `query: Q` of a pattern file is stored as `gold: [{query: Q}]`. A feature with gold needs no rule.
    """

    id: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=80)]
    domain: Domain
    category: Category
    description: Annotated[str, Field(min_length=1)]
    source: str | None = None
    rules: list[Rule] = []
    positive: Cues = []
    negative: Cues = []
    requires: Literal["accents"] | None = None
    variant_of: str | None = None
    gold: Annotated[list[Condition], BeforeValidator(_ensure_list), BeforeValidator(_expand_conditions)] = []
    matches: Annotated[list[str], BeforeValidator(_ensure_list)] = []
    rejects: Annotated[list[str], BeforeValidator(_ensure_list)] = []

    @model_validator(mode="before")
    @classmethod
    def _move_query_to_gold(cls, fields: Any) -> Any:
        if not isinstance(fields, dict) or "query" not in fields:
            return fields
        if "gold" in fields:
            raise ValueError("give `query` or `gold`, not both")
        if not isinstance(fields["query"], str):
            raise ValueError("""query: write it in single quotes, as in '[Mood="Opt"]'""")
        return {key: value for key, value in fields.items() if key != "query"} | {"gold": {"query": fields["query"]}}

    @model_validator(mode="after")
    def _validate_rules(self) -> Self:
        if self.rules and self.pattern:
            raise ValueError("give `pattern` or `rules`, not both")
        has_rule_keys = self.rules or self.exception or self.cues or self.accented is not None
        is_complete = all(rule.pattern or rule.weights or self.weights for rule in self.rules or [self])
        if not is_complete and (has_rule_keys or not self.gold):
            raise ValueError("a rule needs a `pattern` or `weights`; a feature without a rule needs a `query`")
        if self.requires is None and {self.accented, *(rule.accented for rule in self.rules)} != {None}:
            raise ValueError("`accented` needs `requires: accents`")
        return self

    @property
    def has_rules(self) -> bool:
        """False for a feature that only a query or gold conditions define."""
        return bool(self.pattern or self.weights or self.rules)

    @cached_property
    def rule_fingerprint(self) -> str:
        """A hash of all that decides the regex matches."""
        return compute_digest(serialize_rules(self))

    @cached_property
    def label_fingerprint(self) -> str:
        """A hash of what a model learns under this id: the gold conditions, or the rules if there are none."""
        return compute_digest(*map(serialize_condition, self.gold)) if self.gold else self.rule_fingerprint

    @cached_property
    def definition_fingerprint(self) -> str:
        """A hash of all that the measured errors of the rules depend on."""
        return compute_digest(self.rule_fingerprint, self.label_fingerprint)

    @property
    def cues(self) -> list[Cue]:
        """All the patterns that are searched in other tokens."""
        neighbour_cues = [cue for rule in (self, *self.rules) for cue in rule.near + rule.not_near]
        return self.positive + self.negative + neighbour_cues

    def build_search(self, rule: Rule) -> Search:
        """Return the part of `rule`, one of this feature's, that depends on the token alone."""
        exceptions = dict.fromkeys(filter(None, (rule.exception, self.exception)))
        return Search(rule.pattern or WHOLE_TOKEN, tuple(exceptions), counted=True)

    @property
    def searches(self) -> list[Search]:
        rules = (self.rules or [self]) if self.has_rules else []
        return [self.build_search(rule) for rule in rules] + [Search(cue.pattern) for cue in self.cues]

    @property
    def gold_regexes(self) -> list[str]:
        conditions = list(self.gold)
        for condition in conditions:
            conditions += condition.near + condition.not_near
        return [source for c in conditions for source in (c.pos, c.lemma, c.form, c.unsandhied, c.not_work) if source]

    def is_measurable(self, text: Text) -> bool:
        """Return whether `text` has what the feature `requires`."""
        return self.requires is None or text.accented is not None


class Extension(StrictModel):
    """Cues to add to some features of the default catalogue."""

    features: Annotated[list[str], BeforeValidator(_ensure_list)]
    positive: Cues = []
    negative: Cues = []

    def apply_to(self, feature: Feature) -> Feature:
        cues = {"positive": feature.positive + self.positive, "negative": feature.negative + self.negative}
        fields = {name: getattr(feature, name) for name in Feature.model_fields}
        return Feature.model_validate(fields | cues)


class PartialLabelRule(Rule):
    """A rule whose matches have one of the features in `allows`, without saying which."""

    pattern: Regex
    allows: Annotated[list[str], Field(min_length=1), BeforeValidator(_ensure_list)]


class PartialLabels(StrictModel):
    """Mutually exclusive features, and rules for the tokens that have a match of none of them."""

    classes: Annotated[list[str], Field(min_length=1), BeforeValidator(_ensure_list)]
    rules: list[PartialLabelRule]

    @model_validator(mode="after")
    def _validate_allowed_classes(self) -> Self:
        if unknown := {name for rule in self.rules for name in rule.allows} - {*self.classes, NO_CLASS}:
            raise ValueError(f"`allows` has {min(unknown)!r}; add it to `classes`, or write {NO_CLASS}")
        return self


class PatternFile(StrictModel):
    """The top level of a pattern file. Its entries are validated later, once the shared terms are known."""

    version: Literal[1]
    weighting: Weighting | None = None
    terms: dict[str, str | list[str]] = {}
    features: list[dict[str, Any]] = []
    extensions: list[dict[str, Any]] = []
    partial_labels: list[dict[str, Any]] = []

    @property
    def shares_terms(self) -> bool:
        return not (self.features or self.extensions or self.partial_labels)
