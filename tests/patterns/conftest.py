import pytest
import yaml

from vikara.patterns.catalogue import Catalogue, load_catalogue
from vikara.patterns.examples import read_example
from vikara.patterns.macros import MacroExpander
from vikara.patterns.matching import Matcher
from vikara.patterns.schema import Feature, Weighting

REQUIRED_KEYS = {"id": "mine", "domain": "lexical", "category": "vocabulary", "description": "A test."}


@pytest.fixture(scope="session")
def default_catalogue():
    return load_catalogue()


@pytest.fixture(scope="session")
def build_catalogue():
    """A function that builds a catalogue with a feature for each dict of rule keys."""

    def build_from_rules(*rules, terms=None, **weighting):
        expander = MacroExpander(terms or {})
        fields = [REQUIRED_KEYS | {"id": f"f{index}"} | rule for index, rule in enumerate(rules)]
        return Catalogue("test", [Feature.model_validate(f, context=expander) for f in fields], Weighting(**weighting))

    return build_from_rules


@pytest.fixture(scope="session")
def find_hits(build_catalogue):
    """A function that returns the tokens of a phrase that one rule matches."""

    def find_tokens(phrase, terms=None, **rule):
        text, _ = read_example(phrase)
        matches = Matcher(build_catalogue(rule, terms=terms)).match(text)
        return [text.words[i] for i in matches.token_index[matches.kept]]

    return find_tokens


@pytest.fixture
def write_pattern_file(tmp_path):
    """A function that writes a pattern file with one feature, and returns its path."""

    def write_file(name="mine.yaml", top_level_keys=None, **keys):
        content = {"version": 1, "features": [REQUIRED_KEYS | keys]} | (top_level_keys or {})
        (tmp_path / name).write_text(yaml.safe_dump(content, allow_unicode=True, sort_keys=False), encoding="utf-8")
        return tmp_path / name

    return write_file
