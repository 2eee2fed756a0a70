"""Load the gold data that the settings select: the DCS, the sample's labels, a gold table or a user's CoNLL-U."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Mask
from vikara.core.errors import VikaraError
from vikara.core.resources import SAMPLE_GOLD_DIRECTORY
from vikara.corpus.dcs import load_dcs
from vikara.evaluation.dataset import EvaluationDataset, build_evaluation_dataset
from vikara.evaluation.gold_split import BUNDLED_GOLD, is_annotation_path, select_split
from vikara.evaluation.gold_table import read_gold_table
from vikara.evaluation.seen_examples import NO_HASHES, Hashes, SeenExamples, hash_sentences
from vikara.evaluation.settings import CalibrationSettings, ScoringSettings
from vikara.formats.annotation_reader import read_annotation
from vikara.inference.detector import Detector
from vikara.text.annotation import AnnotationTable

MAX_TRAINING_TOKENS = 200_000  # of each age, for measuring a model's errors on its own training text
log = logging.getLogger(__name__)


class TuningData(NamedTuple):
    dev: EvaluationDataset
    training: EvaluationDataset | None  # annotated text that the model was trained on, if any is at hand
    seen: SeenExamples  # includes `dev`


def load_tuning_data(
    detector: Detector, settings: CalibrationSettings, trained_on_gold: bool = False, parent_model: Path | None = None
) -> TuningData:
    """Return the data on which to fit the config of `detector`.

    Of a user's CoNLL-U, dev is every sentence outside the test split that the model was not trained on.
    `trained_on_gold` says that it has just been trained on that file's train split, and `parent_model` is the model
    from which that training started.
    """
    seen = SeenExamples.load(parent_model or detector.tagger.directory)
    token_limit, training_table = settings.tuning.words, None
    if settings.gold and is_annotation_path(settings.gold):
        table = read_annotation(settings.gold)
        if trained_on_gold:
            seen = seen.merge_with(SeenExamples(trained=hash_sentences(table.select("train"))))
        is_trained = _find_trained_sentences(detector, seen, table)
        dev_table = table.take(~is_trained & table.match_labels("split", "test".__ne__))
        if not len(dev_table.text):
            raise VikaraError(f"{settings.gold}: no sentence is left to tune on; add some that the model has not seen")
        dev = _build_dataset([detector], dev_table.sample(token_limit, settings.seed), settings, settings.gold)
        training_table = table.take(is_trained).sample(token_limit or MAX_TRAINING_TOKENS, settings.seed)
    else:
        dev = _load_split([detector], settings, "dev", token_limit)
        if dev.annotation is not None and detector.config.remembers_text:
            dcs = load_dcs().select("train", benchmark=True)
            training_table = _sample_ages(
                dcs.take(_find_overlapping_chapters(detector, dcs)), settings, token_limit or MAX_TRAINING_TOKENS
            )
    training = None
    if detector.config.remembers_text and training_table is not None and len(training_table.text):
        training = _build_dataset([detector], training_table, settings, "the training text")
    return TuningData(dev, training, seen.merge_with(SeenExamples(tuned=dev.example_hashes)))


def load_test_dataset(detectors: Sequence[Detector], settings: ScoringSettings) -> EvaluationDataset:
    """Return the data on which to evaluate `detectors`, which share a catalogue.

    Unless `evaluation.split` is `dev` or `all`, a user's examples that one of the models has seen are excluded.
    """
    gold, split, token_limit = settings.gold, settings.evaluation.split, settings.evaluation.words
    if gold is None or gold in BUNDLED_GOLD:
        if split == "all":
            raise VikaraError("evaluation.split=all is for your own gold=FILE; use dev or test")
        return _load_split(detectors, settings, "dev" if split == "dev" else "test", token_limit)
    if is_annotation_path(gold):
        table = read_annotation(gold)
        table = select_split(table, split, gold) if split == "dev" or split == "test" else table
        if split in ("auto", "test"):
            table = table.take(_select_unseen_examples(detectors, hash_sentences(table), gold, table))
        return _build_dataset(detectors, table.sample(token_limit, settings.seed), settings, gold)
    dataset = read_gold_table(Path(gold), detectors[0].catalogue)
    if split == "all":
        return dataset
    is_unseen = _select_unseen_examples(detectors, dataset.example_hashes, gold)
    return replace(dataset, scored=dataset.scored & is_unseen[dataset.example])


def select_input_tokens(detector: Detector, dataset: EvaluationDataset) -> NDArray[np.int64]:
    """Return the indices of the tokens that `detector` reads: only the scored ones for a `cls` model."""
    return np.flatnonzero(dataset.scored) if detector.samples_tokens else np.arange(len(dataset.text))


def _load_split(
    detectors: Sequence[Detector], settings: ScoringSettings, split: str, token_limit: int | None
) -> EvaluationDataset:
    """Return `split` of the DCS or of the sample's labels. A user's gold table has no splits."""
    if settings.gold == "sample":
        dataset = read_gold_table(SAMPLE_GOLD_DIRECTORY / f"{split}.tsv", detectors[0].catalogue)
        return replace(dataset, name="the sample's labels (model-labelled)")
    if settings.gold not in (None, "dcs"):
        return read_gold_table(Path(settings.gold), detectors[0].catalogue)
    table = _sample_ages(load_dcs().select(split, benchmark=True), settings, token_limit)
    if not len(table.text):
        raise VikaraError(f"the DCS's {split} split has no text of evaluation.ages={settings.evaluation.ages}")
    return _build_dataset(detectors, table, settings, f"DCS {split}")


def _sample_ages(dcs: AnnotationTable, settings: ScoringSettings, token_limit: int | None) -> AnnotationTable:
    """Return random chapters of `dcs` with about `token_limit` tokens of each of `evaluation.ages`."""
    samples = [dcs.select(age=age).sample(token_limit, settings.seed) for age in settings.evaluation.ages]
    return dcs.take(np.isin(dcs.columns["chapter"], np.concatenate([sample.columns["chapter"] for sample in samples])))


def _build_dataset(
    detectors: Sequence[Detector], table: AnnotationTable, settings: ScoringSettings, name: str
) -> EvaluationDataset:
    """Apply `evaluation.joined` to `table` and, if a detector has the slow `cls` head, `evaluation.sampled_words`."""
    table = table.join_tokens() if settings.evaluation.joined else table
    dataset = build_evaluation_dataset(table, detectors[0].catalogue, name)
    if not any(detector.samples_tokens for detector in detectors):
        return dataset
    rng, scored = np.random.default_rng(settings.seed), np.zeros(len(dataset.text), bool)
    for mask in dataset.group_tokens(dataset.age).values():
        scored[rng.permutation(np.flatnonzero(mask))[: settings.evaluation.sampled_words]] = True
    return replace(dataset, scored=scored)


def _select_unseen_examples(
    detectors: Sequence[Detector], hashes: Hashes, gold: str, table: AnnotationTable | None = None
) -> Mask:
    """Return a mask of the `hashes` that no detector's model has seen. `table` has their sentences, if any."""
    is_seen = np.zeros(len(hashes), bool)
    for detector in detectors:
        seen = SeenExamples.load(detector.tagger.directory)
        is_seen |= np.isin(hashes, seen.tuned if len(seen.tuned) else _hash_named_tuning_table(detector))
        if table is not None:
            is_seen |= _find_trained_sentences(detector, seen, table)
    if is_seen.all():
        raise VikaraError(
            f"{gold}: the model was trained or tuned on all {len(hashes)} of these examples; "
            "evaluate on others, or set evaluation.split=all to score them regardless"
        )
    if is_seen.any():
        log.info(f"Excluding {is_seen.sum()} of {len(hashes)} examples, on which the model was trained or tuned")
    return ~is_seen


def _hash_named_tuning_table(detector: Detector) -> Hashes:
    """Return the hashes of the gold table whose path a model of release 0.2.0 stored, if it is still there."""
    with suppress(VikaraError, OSError):
        return read_gold_table(Path(detector.config.tuned_on or ""), detector.catalogue).example_hashes
    return NO_HASHES


def _find_trained_sentences(detector: Detector, seen: SeenExamples, table: AnnotationTable) -> Mask:
    """Return a mask of the sentences of `table` that the model was trained on.

    The overlap index also flags a training sentence's neighbours, so it is used only where there are no hashes.
    """
    if len(seen.trained):
        return np.isin(hash_sentences(table), seen.trained)
    return _find_overlapping_chapters(detector, table)


def _find_overlapping_chapters(detector: Detector, table: AnnotationTable) -> Mask:
    """Return a mask of the sentences in whose chapter most tokens match the model's overlap index."""
    chapter = table.columns["chapter"]
    votes = np.bincount(
        chapter[table.columns["sentence"]], detector.tagger.overlap_index.match_tokens(table.text) - 0.5
    )
    return votes[chapter] > 0
