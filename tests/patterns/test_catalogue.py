"""The bundled catalogues, and users' files that extend the default."""

import unicodedata
from collections import Counter

import pytest

from vikara.cli.patterns import annotate_example
from vikara.core.errors import VikaraError
from vikara.patterns.catalogue import load_catalogue
from vikara.patterns.examples import find_failed_examples
from vikara.patterns.matching import Matcher
from vikara.text.document import Text

FILE = """version: 1
features:
  - id: mine
    domain: lexical
    category: vocabulary
    description: A test.
    pattern: '{word:śrī}'
"""


def find_feature_ids(catalogue, phrase):
    matches = Matcher(catalogue).match(Text.from_words(phrase.split()))
    return {catalogue.ids[index] for index in matches.feature[matches.kept]}


@pytest.mark.parametrize("name", ["default", "paper", "surface"])
def test_bundled_examples_hold(name):
    catalogue = load_catalogue(name)
    catalogue.validate(catalogue.ids)
    assert list(find_failed_examples(catalogue, annotate_example)) == []
    assert [f.id for f in catalogue.features if not (f.matches and f.rejects)] == []


def test_the_default_covers_every_domain(default_catalogue):
    minimum_counts = Counter(phonological=15, morphological=78, syntactic=35, lexical=25, stylistic=10)
    assert Counter(feature.domain for feature in default_catalogue.features) >= minimum_counts
    assert sum(bool(feature.gold) for feature in default_catalogue.features) >= 110


def test_the_paper_catalogue_has_the_papers_size_and_cues_that_change_the_confidence():
    paper = load_catalogue("paper")
    expected_counts = Counter(phonological=15, morphological=78, syntactic=35, lexical=25, stylistic=10)
    assert (Counter(feature.domain for feature in paper.features), paper.corrected) == (expected_counts, False)
    matcher = Matcher(paper.select_features(["instrumental_plural_ebhis"]))
    confidences = [
        matcher.match(Text.from_words([*cues, "devebhiḥ"])).confidence[0]
        for cues in ([], ["agne"], ["caiva"], ["agne", "caiva"])
    ]
    assert confidences == pytest.approx([0.6, 0.8, 0.3, 0.5])


def test_an_extension_adds_cues_and_keeps_the_definition(default_catalogue, write_pattern_file):
    extension = {"features": "locative", "negative": "^mā$"}
    catalogue = load_catalogue(write_pattern_file(top_level_keys={"features": [], "extensions": [extension]}))
    assert "locative" in find_feature_ids(catalogue, "na deveṣu") - find_feature_ids(catalogue, "mā deveṣu")
    assert catalogue["locative"].label_fingerprint == default_catalogue["locative"].label_fingerprint
    assert catalogue["locative"].rule_fingerprint != default_catalogue["locative"].rule_fingerprint
    with pytest.raises(VikaraError, match=r"mine.yaml: extension 1: there is no feature 'locativ'"):
        load_catalogue(write_pattern_file(top_level_keys={"features": [], "extensions": [{"features": "locativ"}]}))


def test_surface_reads_endings_alone(default_catalogue):
    surface = load_catalogue("surface")
    assert (len(surface.ids), surface.corrected, default_catalogue.corrected) == (15, False, True)
    assert "subjunctive" in find_feature_ids(surface, "devāt") - find_feature_ids(default_catalogue, "devāt")


def test_a_users_file_adds_a_feature_and_sees_shared_terms(default_catalogue, write_pattern_file):
    catalogue = load_catalogue(write_pattern_file(pattern="^{preverb}kroś", variant_of="gerund"))
    assert catalogue.ids == [*default_catalogue.ids, "mine"]
    assert "mine" in find_feature_ids(catalogue, "vikrośati")
    assert any({"gerund", "mine"} <= set(group) for group in catalogue.get_variant_groups())


def test_a_users_file_overrides_a_feature_at_its_index(default_catalogue, write_pattern_file):
    catalogue = load_catalogue(write_pattern_file(id="subjunctive", pattern="āt$"))
    assert catalogue.ids == default_catalogue.ids
    assert "subjunctive" in find_feature_ids(catalogue, "devāt")
    assert catalogue.fingerprint != default_catalogue.fingerprint
    assert catalogue["optative"].rule_fingerprint == default_catalogue["optative"].rule_fingerprint


def test_a_directory_shares_its_terms_and_sets_the_weighting(default_catalogue, write_pattern_file, tmp_path):
    write_pattern_file("a.YML", pattern="^{tree}$")
    write_pattern_file(
        "b.yaml", top_level_keys={"features": [], "terms": {"tree": "vṛkṣa"}, "weighting": {"window": 5}}
    )
    catalogue = load_catalogue(tmp_path)
    assert "mine" in find_feature_ids(catalogue, "vṛkṣa")
    assert (catalogue.weighting.window, catalogue.weighting.base) == (5, 0.6)
    assert catalogue.select_features(default_catalogue.ids).fingerprint != default_catalogue.fingerprint


def test_only_rules_change_the_fingerprint(build_catalogue):
    def compute_fingerprint(term="a", **keys):
        return build_catalogue({"pattern": "{x}"} | keys, terms={"x": term}).fingerprint

    assert compute_fingerprint() == compute_fingerprint(description="Other.", matches=["a"])
    changed = [
        compute_fingerprint(),
        compute_fingerprint("i"),
        compute_fingerprint(near="a"),
        compute_fingerprint(positive="a"),
        compute_fingerprint(id="b"),
    ]
    assert len({*changed, compute_fingerprint(**{"except": "i"}), compute_fingerprint(weights="G")}) == 7


def test_variants_are_joined_through_one_another(build_catalogue):
    rule = {"pattern": "a"}
    catalogue = build_catalogue(rule | {"variant_of": "f3"}, rule, rule | {"variant_of": "f3"}, rule)
    assert catalogue.get_variant_groups() == [["f0", "f2", "f3"]]


@pytest.mark.parametrize(
    "data",
    [FILE.encode("utf-8-sig"), FILE.replace("\n", "\r\n").encode(), unicodedata.normalize("NFD", FILE).encode()],
    ids=["BOM", "CRLF", "decomposed"],
)
def test_files_as_people_save_them(tmp_path, data):
    (tmp_path / "mine.yaml").write_bytes(data)
    assert "mine" in find_feature_ids(load_catalogue(tmp_path / "mine.yaml"), "śrī")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (FILE.encode("utf-16"), "UTF-16"),
        (b"", "Input should be a valid dictionary"),
        (FILE.replace("version: 1", "version: 2"), "version: Input should be 1"),
        (FILE.replace("features", "Features"), "Features: unknown key"),
        (FILE.replace("pattern", "Pattern"), "feature mine: Pattern: unknown key"),
        (FILE.replace("lexical", "Lexical"), "feature mine: domain: Input should be .*'lexical'"),
        (FILE.replace("id: mine", "id: Mine"), "feature Mine: id: String should match"),
        (FILE.replace("śrī", "Śrī"), "feature mine: pattern: 'Ś' never occurs"),
        (FILE.replace("'", ""), "feature mine: pattern: .*single quotes"),
        (FILE.replace("    domain", "\tdomain"), "line 4: .*indentation"),
        (FILE + "    pattern: a\n", "line 8: the key 'pattern' occurs twice"),
        (FILE + FILE.partition("features:\n")[2], "feature mine: this id is already used"),
        (FILE + "    except: '(a'\n", r"feature mine: bad regex \(missing \)\)"),
        (FILE + "    gold: [{lemma: '[a'}]\n", "feature mine: bad regex"),
        (FILE + "    near: [{pattern: a, offsets: [3, 1]}]\n", "feature mine: near.0: offsets"),
        (FILE + "    weights: LGX\n", "feature mine: weights.0: write up to"),
        (FILE + "    accented: true\n", "feature mine: `accented` needs"),
        (FILE + "    rules: [{pattern: a}]\n", "feature mine: give `pattern` or `rules`"),
        (FILE + "    variant_of: yours\n", "feature mine: variant_of: there is no feature 'yours'"),
        (FILE + "weighting: {base: 6}\n", "weighting.base: .*less than or equal to 1"),
        (FILE + "#" * 1_000_000, "larger than the limit"),
        ("[" * 200_000, "nesting"),
    ],
    ids=lambda value: "" if len(value) > 60 else None,
)
def test_a_bad_file_is_named_with_its_rule_and_cause(tmp_path, data, message):
    (tmp_path / "mine.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(VikaraError, match=rf"mine\.yaml: .*{message}") as caught:
        load_catalogue(tmp_path / "mine.yaml")
    assert "\n" not in str(caught.value)


def test_names_that_do_not_exist(default_catalogue, tmp_path):
    with pytest.raises(VikaraError, match="no such pattern file"):
        load_catalogue("surfce")
    with pytest.raises(VikaraError, match="no pattern files"):
        load_catalogue(tmp_path)
    with pytest.raises(VikaraError, match="did you mean subjunctive"):
        default_catalogue["Subjunctiv"]


def test_fingerprints_have_the_values_that_released_models_store(build_catalogue):
    neighbour = {"offsets": [-2, -1], "lemma": "mā", "mantra": False}
    rule = {
        "rules": [{"pattern": "āt$", "near": "^mā$"}],
        "except": "^k",
        "positive": {"pattern": "a", "offsets": [1, 2]},
    }
    (feature,) = build_catalogue(rule | {"gold": {"tags": ["Mood=Jus"], "not_near": [neighbour]}}).features
    assert (feature.rule_fingerprint, feature.label_fingerprint) == ("b675eda597ba2102", "6c67ed2acfc5779b")
