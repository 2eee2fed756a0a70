import os

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vikara.config.composition import compose_config
from vikara.config.settings import TuneConfig
from vikara.evaluation.dataset import EvaluationDataset, build_gold_candidates
from vikara.evaluation.ensemble_search import open_study
from vikara.evaluation.fitting import fit_model_config
from vikara.evaluation.model_calibration import fit_temperature, refit_temperature
from vikara.inference.candidates import Candidates
from vikara.inference.model_config import Temperature
from vikara.inference.prediction import Prediction
from vikara.text.document import Text


def build_inputs(detector, probabilities, labels):
    """Return a prediction of the model's first output on each token, and a dataset with `labels` for it."""
    zeros, ones = np.zeros(len(labels), np.float32), np.ones(len(labels), bool)
    tokens, output = np.arange(len(labels)), int(np.argmax(detector.feature_of_output >= 0))
    feature = int(detector.feature_of_output[output])
    gold = build_gold_candidates({feature: np.flatnonzero(labels)})
    text = Text.from_words(["ca"] * len(labels))
    dataset = EvaluationDataset("toy", text, None, tokens, tokens, zeros, zeros, ones, [feature], gold, gold)
    candidates = Candidates.from_unsorted(tokens, zeros + output, probabilities, ones)
    return Prediction(zeros, zeros, zeros > 0, zeros, candidates), dataset


def test_temperature_that_raises_ece_is_rejected(small_detector):
    # One confident error dominates the likelihood, while the many cases at 0.8 are calibrated as they are.
    inputs = build_inputs(small_detector, [0.8] * 100 + [0.99999], [1] * 80 + [0] * 21)
    assert fit_temperature(small_detector, *inputs).other > 1.1
    fit = refit_temperature(small_detector, *inputs)
    assert (fit.temperature, fit.ece_after) == (Temperature(), fit.ece_before)


def test_temperature_corrects_overconfidence(small_detector):
    inputs = build_inputs(small_detector, [0.9] * 100, [1] * 75 + [0] * 25)
    fit = refit_temperature(small_detector, *inputs)
    assert (fit.temperature.other, fit.ece_before, fit.ece_after) == pytest.approx((2, 0.15, 0), abs=1e-3)
    assert refit_temperature(small_detector, *inputs, enabled=False).temperature == Temperature()


@given(seed=st.integers(0, 1000))
def test_refit_never_raises_ece(small_detector, seed):
    rng = np.random.default_rng(seed)
    fit = refit_temperature(small_detector, *build_inputs(small_detector, rng.random(30), rng.integers(2, size=30)))
    assert fit.ece_after <= fit.ece_before


def test_interrupted_study_resumes_and_needs_no_symbolic_link(tmp_path, monkeypatch):
    monkeypatch.setenv("VIKARA_CACHE", str(tmp_path))
    monkeypatch.setattr(os, "symlink", lambda *_: pytest.fail("Windows needs a privilege for a symbolic link"))
    with pytest.raises(KeyboardInterrupt), open_study("digest", 0) as study:
        study.optimize(lambda trial: trial.suggest_float("x", 0, 1), 4, n_jobs=2)
        raise KeyboardInterrupt
    with open_study("digest", 0) as study:
        assert len(study.trials) == 4
    assert list(tmp_path.glob("studies/*.log")) == []


def test_feature_with_no_gold_case_is_left_to_its_rules(user_conllu, small_detector):
    config = compose_config(TuneConfig, [f"gold={user_conllu}", "tuning.trials=1"])
    assert fit_model_config(small_detector, config).detector.get_decider("gerund") == "patterns"
