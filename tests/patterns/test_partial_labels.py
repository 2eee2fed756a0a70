"""Groups of partial labels in pattern files."""

import pytest

from vikara.core.errors import VikaraError
from vikara.patterns.catalogue import load_catalogue
from vikara.patterns.matching import Matcher
from vikara.patterns.partial_labels import load_partial_label_groups
from vikara.text.document import Text


@pytest.fixture
def load_groups(write_pattern_file):
    def load_with_group(**group):
        path = write_pattern_file(top_level_keys={"features": [], "partial_labels": [group]})
        return load_partial_label_groups(load_catalogue(path))

    return load_with_group


def test_a_users_group_replaces_the_bundled_one_and_its_first_matching_rule_applies(load_groups):
    rules = [
        {"pattern": "^evam$", "allows": "none"},
        {"pattern": "am$", "allows": ["accusative", "nominative", "none"]},
    ]
    *bundled, group = load_groups(classes=["nominative", "accusative"], rules=rules)
    assert [other.classes for other in bundled] == [["compound"], ["long_compound"]]
    assert group.priors == [{"none": 1}, pytest.approx({"accusative": 6 / 11, "nominative": 3 / 11, "none": 2 / 11})]
    matches = Matcher(group.catalogue).match(Text.from_words(["evam", "tam", "phalam", "ca"]))
    assert [column.tolist() for column in group.select_first_rules(matches)] == [[0, 2], [0, 1]]


@pytest.mark.parametrize(
    ("classes", "rule", "expected_message"),
    [
        (["dativ"], {"pattern": "e$", "allows": "dativ"}, "there is no feature 'dativ'"),
        (["dative"], {"pattern": "e$", "allows": "locative"}, "add it to `classes`"),
        (["dative"], {"pattern": "(e$", "allows": "dative"}, "rule 1"),
        (["dative"], {"allows": "dative"}, "pattern"),
    ],
)
def test_a_bad_group_is_refused_with_its_file_and_cause(load_groups, classes, rule, expected_message):
    with pytest.raises(VikaraError, match=f"mine.yaml: partial_labels 1: .*{expected_message}"):
        load_groups(classes=classes, rules=[rule])
