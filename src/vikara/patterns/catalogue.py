"""A set of features, with the parameters that weigh their cues."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from vikara.core.errors import VikaraError
from vikara.core.resources import PATTERNS_DIRECTORY
from vikara.core.storage import compute_digest
from vikara.patterns.files import LoadedPatternFile, read_pattern_files
from vikara.patterns.fingerprints import serialize_weighting
from vikara.patterns.macros import MacroExpander
from vikara.patterns.schema import Feature, Weighting
from vikara.patterns.search import compile_regex

BUNDLED = ("default", "paper", "surface")


class PartialLabelFile(NamedTuple):
    """A file with partial labels. Only training needs them, so they are not expanded when a catalogue is loaded."""

    file: LoadedPatternFile
    shared_terms: MacroExpander
    features: dict[str, Feature]  # the whole catalogue, of which a run may select a part


@dataclass(frozen=True)
class Catalogue:
    name: str
    features: list[Feature] = field(repr=False)
    weighting: Weighting = field(default_factory=Weighting)
    corrected: bool = True  # whether rates are corrected for the patterns' known errors
    files: dict[str, Path] = field(default_factory=dict, repr=False)  # where each feature is defined
    partial_label_files: list[PartialLabelFile] = field(default_factory=list, repr=False)

    @cached_property
    def ids(self) -> list[str]:
        return [feature.id for feature in self.features]

    @cached_property
    def fingerprint(self) -> str:
        """A hash of all that decides the regex matches."""
        rules = (feature.id + feature.rule_fingerprint for feature in self.features)
        return compute_digest(serialize_weighting(self.weighting), *rules)

    @cached_property
    def _indices(self) -> dict[str, int]:
        return {feature_id: index for index, feature_id in enumerate(self.ids)}

    def get_index(self, feature_id: str) -> int:
        if feature_id not in self._indices:
            similar = get_close_matches(feature_id.lower(), self.ids, n=3)
            remedy = f"did you mean {' or '.join(similar)}?" if similar else "`vikara patterns list` names them all"
            raise VikaraError(f"{self.name}: there is no feature {feature_id!r}; {remedy}")
        return self._indices[feature_id]

    def __getitem__(self, feature_id: str) -> Feature:
        return self.features[self.get_index(feature_id)]

    def describe_feature(self, feature: Feature) -> str:
        """Return the file and id of `feature`, as the prefix of a message."""
        return f"{self.files.get(feature.id, self.name)}: feature {feature.id}"

    def get_variant_groups(self) -> list[list[str]]:
        """Return the ids of each group of features that are variants of one another."""
        group_of = {feature_id: {feature_id} for feature_id in self.ids}
        for feature in self.features:
            if feature.variant_of in group_of:
                merged = group_of[feature.id] | group_of[feature.variant_of]
                group_of.update(dict.fromkeys(merged, merged))
        ordered = [sorted(group_of[feature_id], key=self.get_index) for feature_id in self.ids]
        return [ids for feature_id, ids in zip(self.ids, ordered, strict=True) if len(ids) > 1 and ids[0] == feature_id]

    def select_features(self, ids: Iterable[str]) -> Self:
        return replace(self, features=[self[feature_id] for feature_id in dict.fromkeys(ids)])

    def validate(self, ids: Iterable[str]) -> None:
        """Raise VikaraError if a feature in `ids` has a regex that does not compile, or an unknown `variant_of`."""
        for feature in map(self.__getitem__, ids):
            sources = [source for search in feature.searches for source in (search.pattern, *search.exceptions)]
            for source in sources + feature.gold_regexes:
                compile_regex(source, self.describe_feature(feature))
            if feature.variant_of not in (None, *self.ids):
                raise VikaraError(
                    f"{self.describe_feature(feature)}: variant_of: there is no feature {feature.variant_of!r}"
                )


def load_catalogue(name_or_path: str | Path = "default") -> Catalogue:
    """Return the bundled catalogue `name_or_path`, or the default one extended by the file or directory there."""
    name = str(name_or_path)
    path = PATTERNS_DIRECTORY / name if name in BUNDLED else Path(name)
    if not path.exists():
        raise VikaraError(f"{name}: no such pattern file or directory; give a path, or one of {', '.join(BUNDLED)}")
    paths = [path] if name in ("default", "surface") else [PATTERNS_DIRECTORY / "default", path]
    features: dict[str, Feature] = {}
    files: dict[str, Path] = {}
    partial_label_files = []
    weighting, shared_terms = Weighting(), MacroExpander({})
    for pattern_files in map(read_pattern_files, paths):
        terms = {
            name: term
            for file in pattern_files
            if file.content.shares_terms
            for name, term in file.content.terms.items()
        }
        shared_terms = MacroExpander(terms, shared_terms)
        layer_features = _collect_features(pattern_files, shared_terms, features)
        features |= {feature_id: feature for feature_id, (feature, _) in layer_features.items()}
        files |= {feature_id: path for feature_id, (_, path) in layer_features.items()}
        partial_label_files += [
            PartialLabelFile(file, shared_terms, features) for file in pattern_files if file.content.partial_labels
        ]
        weighting = next(
            (file.content.weighting for file in reversed(pattern_files) if file.content.weighting), weighting
        )
    corrected = name not in ("paper", "surface")
    catalogue = Catalogue(name, list(features.values()), weighting, corrected, files, partial_label_files)
    if name in BUNDLED:
        return catalogue.select_features(layer_features)
    catalogue.validate(layer_features)
    return catalogue


def _collect_features(
    pattern_files: list[LoadedPatternFile], shared_terms: MacroExpander, inherited: dict[str, Feature]
) -> dict[str, tuple[Feature, Path]]:
    features: dict[str, tuple[Feature, Path]] = {}
    for pattern_file in pattern_files:
        for feature in pattern_file.iter_features(shared_terms, inherited):
            if feature.id in features:
                other_path = features[feature.id][1]
                raise VikaraError(
                    f"{pattern_file.path}: feature {feature.id}: this id is already used in {other_path}; rename one"
                )
            features[feature.id] = feature, pattern_file.path
    return features
