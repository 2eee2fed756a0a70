"""Read pattern files. An error names the file, the feature and the key."""

import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml
from pydantic import ValidationError

from vikara.core.errors import VikaraError
from vikara.core.validation import describe_validation_error
from vikara.formats.files import read_source
from vikara.formats.yaml_files import Loader
from vikara.patterns.macros import MacroExpander
from vikara.patterns.schema import Extension, Feature, PartialLabels, PatternFile

MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class LoadedPatternFile:
    path: Path
    content: PatternFile

    def iter_features(self, shared_terms: MacroExpander, inherited: Mapping[str, Feature]) -> Iterator[Feature]:
        """Yield the file's features and those of `inherited` that it extends, with its terms and `shared_terms`."""
        expander = MacroExpander(self.content.terms, shared_terms)
        for number, fields in enumerate(self.content.features, 1):
            with _convert_errors(f"{self.path}: feature {fields.get('id', number)}"):
                yield Feature.model_validate(fields, context=expander)
        for number, fields in enumerate(self.content.extensions, 1):
            location = f"{self.path}: extension {number}"
            with _convert_errors(location):
                extension = Extension.model_validate(fields, context=expander)
                for feature_id in extension.features:
                    if feature_id not in inherited:
                        raise VikaraError(
                            f"{location}: there is no feature {feature_id!r}; `vikara patterns list` names them all"
                        )
                    yield extension.apply_to(inherited[feature_id])

    def iter_partial_labels(self, shared_terms: MacroExpander) -> Iterator[PartialLabels]:
        expander = MacroExpander(self.content.terms, shared_terms)
        for number, fields in enumerate(self.content.partial_labels, 1):
            with _convert_errors(f"{self.path}: partial_labels {number}"):
                yield PartialLabels.model_validate(fields, context=expander)


def read_pattern_files(path: Path) -> list[LoadedPatternFile]:
    """Return the pattern file at `path`, or the YAML files in that directory."""
    paths = sorted(p for p in path.iterdir() if p.suffix.lower() in (".yaml", ".yml")) if path.is_dir() else [path]
    if not paths:
        raise VikaraError(f"{path}: no pattern files in this directory; their names must end in .yaml")
    return list(map(_read_pattern_file, paths))


def _read_pattern_file(path: Path) -> LoadedPatternFile:
    with _convert_errors(str(path)):
        source = unicodedata.normalize("NFC", read_source(path, MAX_BYTES))
        return LoadedPatternFile(path, PatternFile.model_validate(yaml.load(source, Loader)))


@contextmanager
def _convert_errors(location: str) -> Iterator[None]:
    """Raise a validation or YAML error of the block as a VikaraError that begins with `location`."""
    try:
        yield
    except ValidationError as error:
        raise VikaraError(f"{location}: {describe_validation_error(error)} (see docs/patterns.md)") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        remedy = "check the indentation, and put patterns in single quotes"
        raise VikaraError(f"{location}: line {line}: {error.problem}; {remedy}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise VikaraError(f"{location}: {' '.join(str(error).split())}; see docs/patterns.md for the format") from error
