"""Search for the ensemble's weights and thresholds with Optuna, on cached predictions."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
import optuna
from filelock import FileLock
from optuna.storages.journal import JournalFileBackend, JournalStorage
from optuna.trial import TrialState

from vikara.core.storage import compute_digest, get_cache_directory
from vikara.evaluation.classification import MIN_SUPPORT, ConfusionCounts, count_by_feature, sum_counts
from vikara.evaluation.dataset import EvaluationDataset
from vikara.evaluation.settings import TuningSettings
from vikara.inference.candidates import Candidates
from vikara.inference.detector import Detector
from vikara.inference.ensemble import MODEL_ONLY, PATTERNS_ONLY, AlignedScores, blend_scores
from vikara.inference.model_config import EnsembleConfig, EnsembleWeights

RATE_ERROR_WEIGHT = 0.25
MIN_CATEGORY_GAIN = 0.002  # in F1; a smaller gain is noise, and blending would worsen the model's calibration
MIN_FEATURE_GAIN = 0.02
optuna.logging.set_verbosity(optuna.logging.WARNING)


class TrialScore(NamedTuple):
    f1: float
    count_error: float

    @property
    def objective(self) -> float:
        return self.f1 - RATE_ERROR_WEIGHT * self.count_error


type TrialCallback = Callable[[int, dict[str, float], TrialScore], None]


class EnsembleObjective:
    """Scores ensemble configs on the learned features of `dataset`, from the aligned `scores` of both parts."""

    def __init__(self, scores: AlignedScores, dataset: EvaluationDataset, detector: Detector) -> None:
        self.ids = detector.catalogue.ids
        self.categories = [feature.category for feature in detector.catalogue.features]
        features = sorted(index for index in dataset.features if self.ids[index] in detector.learned_features)
        candidates = Candidates(scores.token_index, scores.feature, scores.model, scores.kept)
        rows = (candidates.get_ranks() == 0) & dataset.scored[scores.token_index] & np.isin(scores.feature, features)
        self.scores = AlignedScores._make(column[rows] for column in scores)
        self.is_correct = dataset.is_correct(candidates.select_rows(rows))
        self.gold_features = dataset.select_scored(dataset.positives).feature
        self.has_rules = [feature.has_rules for feature in detector.catalogue.features]
        # A gold table has chosen examples, so a feature's absence from it says nothing.
        self.absent_features = (
            set() if dataset.word_counts is None else set(features) - set(self.gold_features.tolist())
        )
        self.features_by_category: dict[str, list[int]] = {}
        for feature in np.intersect1d(features, self.gold_features).tolist():
            self.features_by_category.setdefault(self.categories[feature], []).append(feature)

    @property
    def fingerprint(self) -> str:
        columns = (*self.scores, self.is_correct, self.gold_features)
        return compute_digest(*self.categories, *(column.tobytes() for column in columns))

    def count_by_feature(self, ensemble: EnsembleConfig) -> list[ConfusionCounts]:
        hits = blend_scores(self.scores, ensemble, [ensemble.weights.get(name, MODEL_ONLY) for name in self.categories])
        predicted, correct = hits.feature[hits.detected], hits.feature[hits.detected & self.is_correct]
        return count_by_feature(self.gold_features, predicted, correct, len(self.ids))

    def score_categories(self, ensemble: EnsembleConfig) -> dict[str, TrialScore]:
        """Return each category's micro-F1 and the relative error of its features' counts."""
        counts, scores = self.count_by_feature(ensemble), {}
        for category, features in self.features_by_category.items():
            total = sum_counts(counts[index] for index in features)
            count_error = sum(abs(counts[index].predicted - counts[index].true) for index in features)
            scores[category] = TrialScore(total.f1 or 0.0, count_error / total.true)
        return scores

    def build_ensemble(self, params: dict[str, float]) -> EnsembleConfig:
        weights = {
            name: EnsembleWeights(model=1 - params[name], patterns=params[name], detected_from=params[f"{name} from"])
            for name in self.features_by_category
        }
        return EnsembleConfig(high=params["high"], low=params["low"], weights=weights)

    def select_category_weights(self, best: EnsembleConfig, trials: Sequence[EnsembleConfig]) -> EnsembleConfig:
        """Return `best` with, for each category, the weights of `trials` that score highest under its thresholds.

        If those do not exceed the F1 of the model or of the patterns by MIN_CATEGORY_GAIN, that part decides alone.
        """
        parts = [dict.fromkeys(self.features_by_category, part) for part in (MODEL_ONLY, PATTERNS_ONLY)]
        options = [*parts, *(trial.weights for trial in trials)]
        scores = [self.score_categories(best.model_copy(update={"weights": weights})) for weights in options]
        selected: dict[str, EnsembleWeights] = dict.fromkeys(self.categories, MODEL_ONLY)
        for name in self.features_by_category:
            blend = max(range(len(parts), len(options)), key=lambda option: scores[option][name].objective)
            f1 = {option: scores[option][name].f1 - MIN_CATEGORY_GAIN * (option == blend) for option in (0, 1, blend)}
            selected[name] = options[max(f1, key=f1.__getitem__)][name]
        ensemble = best.model_copy(update={"weights": selected})
        return ensemble.model_copy(update={"left_to_patterns": self._find_pattern_features(ensemble)})

    def _find_pattern_features(self, ensemble: EnsembleConfig) -> list[str]:
        """Return the features whose rules beat `ensemble` by MIN_FEATURE_GAIN or, below MIN_SUPPORT, tie with it.

        A feature with no gold case is included unless its rules give more false positives.
        """
        rule_counts = self.count_by_feature(EnsembleConfig(weights=dict.fromkeys(self.categories, PATTERNS_ONLY)))
        names = []
        for index, (rule, blend) in enumerate(zip(rule_counts, self.count_by_feature(ensemble), strict=True)):
            if index in self.absent_features:
                prefers_rules = rule.predicted <= blend.predicted
            else:
                min_gain = 0 if rule.true < MIN_SUPPORT else MIN_FEATURE_GAIN
                prefers_rules = rule.correct > 0 and (rule.f1 or 0) - (blend.f1 or 0) >= min_gain
            if prefers_rules and self.has_rules[index]:
                names.append(self.ids[index])
        return names


def search_ensemble(
    objective: EnsembleObjective, settings: TuningSettings, seed: int, on_trial: TrialCallback | None = None
) -> EnsembleConfig:
    """Return the best ensemble of `settings.trials` trials, of which the first has the paper's values."""
    categories, initial = objective.features_by_category, EnsembleConfig()

    def run_trial(trial: optuna.Trial) -> float:
        params = {"low": trial.suggest_float("low", 0, 0.5), "high": trial.suggest_float("high", 0.5, 1)}
        params |= {name: trial.suggest_float(name, 0, 1) for name in categories}
        params |= {f"{name} from": trial.suggest_float(f"{name} from", 0.1, 0.6) for name in categories}
        category_scores = objective.score_categories(objective.build_ensemble(params))
        score = TrialScore(*np.mean(list(category_scores.values()), axis=0).tolist())
        if on_trial:
            on_trial(trial.number, params, score)
        return score.objective

    if not settings.trials or not categories:
        return initial
    initial_params = {"low": initial.low, "high": initial.high} | dict.fromkeys(categories, EnsembleWeights().patterns)
    initial_params |= {f"{name} from": EnsembleWeights().detected_from for name in categories}
    with open_study(compute_digest(str(seed), objective.fingerprint), seed) as study:
        study.enqueue_trial(initial_params, skip_if_exists=True)
        finished_count = len(study.get_trials(states=[TrialState.COMPLETE]))
        study.optimize(run_trial, max(settings.trials - finished_count, 0), n_jobs=settings.workers)
        trials = [objective.build_ensemble(trial.params) for trial in study.get_trials(states=[TrialState.COMPLETE])]
        return objective.select_category_weights(objective.build_ensemble(study.best_params), trials)


@contextmanager
def open_study(digest: str, seed: int) -> Iterator[optuna.Study]:
    """Yield the study `digest`. Its journal in the cache outlives an interruption, and is deleted on success.

    One process at a time holds the journal, under a lock that the system releases if it is killed. Optuna's own lock
    is a symbolic link, which needs a privilege on Windows and stays behind after a kill.
    """
    journal = get_cache_directory("studies") / f"{digest}.log"
    thread_lock: Any = threading.Lock()
    with FileLock(journal.with_suffix(".lock")):
        yield optuna.create_study(
            storage=JournalStorage(JournalFileBackend(str(journal), thread_lock)),
            sampler=optuna.samplers.TPESampler(seed=seed),
            study_name="ensemble",
            direction="maximize",
            load_if_exists=True,
        )
        journal.unlink()
