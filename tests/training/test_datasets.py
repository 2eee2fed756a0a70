"""Datasets, and the batches and targets that are built from them."""

import pickle
from dataclasses import replace

import numpy as np
import pytest
import torch

from vikara.core.errors import VikaraError
from vikara.corpus.dcs import load_dcs
from vikara.inference.syllables import SyllableNgramTokenizer
from vikara.patterns.catalogue import load_catalogue
from vikara.text.document import Text
from vikara.training.batches import PassageBatches, ShuffledBatches
from vikara.training.heads.cls import sample_examples
from vikara.training.heads.targets import FeatureTargetBuilder
from vikara.training.heads.token import compute_partial_targets
from vikara.training.weak_labels import UnlabeledCorpus, build_weak_dataset

RULES = """version: 1
features:
  - {id: in_at, domain: morphological, category: cases, description: x, pattern: 'āt$', negative: ['^mā$']}
  - {id: in_am, domain: morphological, category: cases, description: x, pattern: 'am$'}
  - {id: ca, domain: syntactic, category: particles, description: x, pattern: '^ca$'}
"""
EMPTY_TOKENIZER = SyllableNgramTokenizer(np.zeros(0, np.uint32))
GOLD = ("supervision=gold", "gold=dcs")


def create_batches(datasets, config, feature_count=3, augment=False):
    return PassageBatches(datasets, EMPTY_TOKENIZER, FeatureTargetBuilder(datasets, feature_count, 0), config, augment)


def test_weak_labels_distinguish_a_known_negative_from_no_match(tmp_path, prepare_run):
    (tmp_path / "rules.yaml").write_text(RULES, encoding="utf-8")
    catalogue = load_catalogue(tmp_path / "rules.yaml").select_features(["in_at", "in_am", "ca"])
    config, _, _ = prepare_run("weak.silent_weight=0.25")
    text = Text.from_words(["mā", "gāt", "tam", "secret", "ca"])
    corpus = UnlabeledCorpus(text, np.zeros(5, int), np.array([True, True, True, False, True]))

    def build_row(settings):
        dataset = build_weak_dataset(corpus, catalogue, settings, 48)
        assert dataset.text.words == ["mā", "gāt", "tam", "ca"]
        return {name: rows[0, :4] for name, rows in create_batches([dataset], config)[0].items()}

    row = build_row(config.weak)
    assert row["targets"][:, :3].tolist() == [[0, 0, 0], [0, 0, 0], [0, 1, 0], [0, 0, 1]]
    assert row["weights"][:, :3].tolist() == [[0.25] * 3, [1, 1, 0.25], [1, 1, 0.25], [0.25, 0.25, 1]]
    assert not row["weights"][:, 3:].any()
    assert row["confidence"] == pytest.approx([0, 0, 0.6, 0.6])
    assert build_row(config.weak.model_copy(update={"cues": False}))["targets"][1, 0] == 1


def test_a_gold_label_is_on_the_syllable_that_ends_its_word(toy_dcs, prepare_run):
    config, _, data = prepare_run(*GOLD, "training.features=[compound,genitive]")
    (dataset,) = data.training
    assert dataset.text.words == load_dcs().select("train").text.words
    first_sentence = replace(dataset, bounds=np.array([[0, 3]]), repeats=np.array([1]))
    ends = np.cumsum([sum(letter in "aāiīuṛeo" for letter in token) for token in dataset.text.words[:3]]) - 1
    targets = create_batches([first_sentence], config, 2)[0]["targets"][0, : ends[-1] + 1]
    assert np.flatnonzero(targets[:, 2]).tolist() == ends.tolist()
    assert np.flatnonzero(targets[:, 0]).tolist() == [ends[0] + 2]


def test_augmented_passages_locate_each_gold_word(toy_dcs, prepare_run):
    config, _, data = prepare_run(*GOLD, "training.passages=40")
    batches = create_batches(data.training, config, augment=True)
    passages = batches.encode_passages(batches.select_items(0), np.random.default_rng(0))
    table = data.training[0].annotation
    for position, token_index, end in zip(passages.position, passages.token_index, passages.end, strict=True):
        surface = table.labels["surface"][table.columns["surface"][position]]
        assert passages.tokens[token_index][:end][-len(surface) : -1] == surface[:-1]  # a final nasal may vary
    assert (passages.encoding.token_index[passages.subword_index] == passages.token_index).all()


def test_batches_have_a_constant_shape_and_depend_only_on_their_index(toy_dcs, prepare_run):
    config, _, data = prepare_run(*GOLD)
    batches = create_batches(data.training, config, augment=True)
    worker_copy = pickle.loads(pickle.dumps(batches))
    indices = [0, batches.batches_per_epoch - 1, batches.batches_per_epoch]
    expected = [batches[index]["targets"] for index in indices]
    assert len({targets.shape for targets in expected}) == 1
    np.testing.assert_equal([worker_copy[index]["targets"] for index in reversed(indices)], expected[::-1])


def test_an_epoch_has_every_item_and_its_own_order():
    batches = ShuffledBatches([np.arange(7), np.arange(3)], batch_size=4, seed=0)
    first, second = (np.concatenate([batches.select_items(3 * epoch + i) for i in range(3)]) for epoch in (0, 1))
    assert len(np.unique(first, axis=0)) == len(np.unique(second, axis=0)) == 10
    assert first.tolist() != second.tolist()


def test_cls_examples_are_matches_with_a_share_of_unmatched_tokens(prepare_run):
    _, _, data = prepare_run()
    builder = FeatureTargetBuilder(data.training, 3, 0)
    (tokens,) = sample_examples(builder, 200, 0.25, seed=0)
    matched = data.training[0].token_index[builder.labels[0].features.nonzero()[0]]
    assert (len(set(tokens)), np.isin(tokens, matched).sum()) == (200, 150)


def test_cls_examples_favour_rare_features(prepare_run):
    config, _, _ = prepare_run("weak.partial_labels=false")
    text = Text.from_words(["devaḥ"] * 9900 + ["devasya"] * 100)
    corpus = UnlabeledCorpus(text, np.zeros(len(text), int), np.ones(len(text), bool))
    catalogue = load_catalogue().select_features(["nominative", "genitive"])
    builder = FeatureTargetBuilder([build_weak_dataset(corpus, catalogue, config.weak, 48)], 2, 0)
    (tokens,) = sample_examples(builder, 500, 0, seed=0)
    assert 25 < (tokens >= 9900).sum() < 55  # a uniform sample would have 5


def test_a_partial_label_replaces_the_negatives_of_a_token_that_no_rule_decides(prepare_run):
    config, _, _ = prepare_run()
    catalogue = load_catalogue().select_features(["nominative", "accusative", "genitive"])
    text = Text.from_words(["ca", "devaḥ", "phalaṃ", "khādati", "devaiḥ"])
    corpus = UnlabeledCorpus(text, np.zeros(5, int), np.ones(5, bool))
    batch = create_batches([build_weak_dataset(corpus, catalogue, config.weak, 48)], config)[0]
    last_syllables = [0, 2, 4, 7, 9]
    assert batch["targets"][0, last_syllables, :3].nonzero() == ([1], [0])
    # The last token is decided by the rule of a feature that this run does not learn.
    expected_priors = [[0, 0, 0, 1], [0, 0, 0, 0], [1 / 3, 2 / 3, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
    np.testing.assert_allclose(batch["priors"][0, last_syllables, 0], expected_priors, atol=1e-6)
    assert batch["weights"][0, 4, :3].tolist() == [1, 1, 1]


@pytest.mark.parametrize(("self_training", "expected"), [(0, [2 / 3, 1 / 3]), (0.5, [0.8, 0.2]), (1, [8 / 9, 1 / 9])])
def test_the_target_of_a_partial_label_follows_the_models_odds(self_training, expected):
    logits = torch.tensor([[4.0, 1, 9, 1, 1]] * 2).log()
    priors = torch.tensor([[[2 / 3, 1 / 3, 0, 0]], [[0.0, 0, 0, 0]]])
    targets = compute_partial_targets(logits, priors, self_training)
    np.testing.assert_allclose(targets, [[*expected, 0, 0, 0], [0] * 5], atol=1e-6)


def test_gold_supervision_refuses_isolated_examples_unless_told_to_use_the_dcs(toy_dcs, prepare_run):
    with pytest.raises(VikaraError, match=r"gold=sample has isolated examples.*annotated.source=dcs"):
        prepare_run("supervision=gold")
    assert prepare_run("supervision=gold", "annotated.source=dcs")[2].name == "dcs"
