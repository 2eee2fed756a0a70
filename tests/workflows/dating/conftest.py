"""A synthetic reference in which early words give way to late ones, and a profile built from it."""

from types import SimpleNamespace

import numpy as np
import pytest

import vikara

EARLY_WORDS = (
    "agnim īḷe ṛtvijam hotāram rayim devebhiḥ viśvā somam indraḥ vṛtram ahan pibā maghavan dhehi stomam uṣāḥ "
    "marutaḥ vājam ṛtasya sūnuḥ kṛṇoti devāsaḥ pūrvyam uta cit sutam barhiḥ girah yakṣat ūtaye"
)
LATE_WORDS = (
    "rājā nagaram gatvā dṛṣṭvā sarvam dharmeṇa putraḥ jalam karoti uvāca tathā api kāraṇāt śāstreṣu "
    "mahābalaḥ kanyā śrutvā vacanam bhāryā duḥkhena kṛtavān munibhiḥ tapasā vanam kāryam tu evam loke gantum jñānam"
)


def compose_lines(year, word_count, seed):
    rng, late_share = np.random.default_rng(seed), (year + 1300) / 2600
    early, late = (rng.choice(words.split(), word_count) for words in (EARLY_WORDS, LATE_WORDS))
    return [" ".join(line) for line in np.where(rng.random(word_count) < late_share, late, early).reshape(-1, 10)]


@pytest.fixture(scope="session")
def synthetic(tmp_path_factory):
    directory, rows = tmp_path_factory.mktemp("reference"), ["file,earliest,latest,family"]
    for index, year in enumerate(range(-1200, 1201, 100)):
        (directory / f"work{index}.txt").write_text("\n".join(compose_lines(year, 4000, index)), encoding="utf-8")
        rows.append(f"work{index}.txt,{year - 40},{year + 40},{'first' if index < 2 else ''}")
    (directory / "corpus.csv").write_text("\n".join(rows), encoding="utf-8")
    detector, profile = vikara.load_detector(), directory / "profile.npz"
    vikara.build_profile(profile, directory / "corpus.csv", detector)
    return SimpleNamespace(directory=directory, profile=profile, detector=detector, compose_lines=compose_lines)
