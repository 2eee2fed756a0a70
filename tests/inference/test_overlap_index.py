import numpy as np
import pytest

from vikara.inference.count_calibration import estimate_count, select_calibration
from vikara.inference.model_config import CountCalibration, FeatureMetrics
from vikara.inference.overlap_index import EMPTY_OVERLAP_INDEX, TrainingOverlapIndex
from vikara.text.document import Text
from vikara.text.shingles import ShingleHasher

SYLLABLES = [consonant + vowel for consonant in "kgjṭḍtdnpbmyrlvśṣs" for vowel in "aāiīuūṛeo"]


def generate_tokens(seed, count):
    rng = np.random.default_rng(seed)
    return ["".join(rng.choice(SYLLABLES, rng.integers(2, 6))) for _ in range(count)]


@pytest.mark.parametrize("seed", range(5))
def test_a_training_passage_is_known_in_another_edition_and_its_neighbours_are_not(seed):
    trained = generate_tokens(seed, 2000)
    index = TrainingOverlapIndex.from_texts([Text.from_words(trained)])
    reprint = [(left + right).replace("ṣ", "s") for left, right in zip(trained[::2], trained[1::2], strict=True)]
    reprint[500] = "tu"
    found = index.match_tokens(
        Text.from_words([*generate_tokens(seed + 10, 500), *reprint, *generate_tokens(seed + 20, 500)])
    )
    assert found[500:1500].mean() > 0.95
    assert not found[:350].any() and not found[1650:].any()


def test_no_token_overlaps_in_a_very_short_text_or_with_an_empty_index():
    text = Text.from_words(generate_tokens(0, 500))
    assert TrainingOverlapIndex.from_texts([text]).match_tokens(Text.from_words(text.words[:2])).tolist() == [
        False,
        False,
    ]
    assert not EMPTY_OVERLAP_INDEX.match_tokens(text).any()


def test_the_hashes_that_models_store_stay_as_they_are():
    text = Text.from_words(["rājā", "vanaṃ", "gatvā", "ṛṣim", "apaśyat", "īḻe", "kḷptaṃ", "pitṝn", "ūḍhaṃ", "gacchati"])
    assert ShingleHasher(text).hash_shingles(32).hash[[0, -1]].tolist() == [16485580587461421065, 13515077485221241010]


def test_each_part_of_a_text_gets_its_own_correction():
    new = CountCalibration(gain=0.8, false_alarms=0, noise=0.2, spread=0.1)
    measured = FeatureMetrics(correction=new, scores={}, familiar=new.model_copy(update={"gain": 1.0}))
    instances = [estimate_count(200, 10_000, select_calibration(measured, share))[0] for share in (0, 0.6, 1)]
    assert instances == pytest.approx([250, 120 + 100, 200])
