"""The options of the `supervision` config group: each selects the training and validation data."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from vikara.core.errors import VikaraError
from vikara.corpus.dcs import load_dcs
from vikara.corpus.dcs_split import AGES
from vikara.corpus.manifest import load_corpus
from vikara.evaluation.gold_split import is_annotation_path, select_split
from vikara.formats.annotation_reader import read_annotation
from vikara.patterns.catalogue import Catalogue
from vikara.text.document import Text
from vikara.training.datasets import TrainingData
from vikara.training.decontamination import find_held_out_tokens
from vikara.training.gold_labels import build_gold_dataset
from vikara.training.settings import FitConfig
from vikara.training.weak_labels import UnlabeledCorpus, build_weak_dataset

WEAK_VALIDATION_INTERVAL = 20  # one passage in this many is held out for validation


def build_weak_data(config: FitConfig, catalogue: Catalogue) -> TrainingData:
    """Return `config.corpus`, labelled by the rules of `catalogue`."""
    corpus = load_unlabeled_corpus(config)
    dataset = build_weak_dataset(corpus, catalogue, config.weak, config.training.passage_words)
    held_out = np.arange(len(dataset.repeats)) % WEAK_VALIDATION_INTERVAL == 1
    if not held_out.any():
        raise VikaraError(
            f"{config.corpus}: too short to train on; "
            f"it needs more than training.passage_words={config.training.passage_words} tokens"
        )
    training, validation = (replace(dataset, repeats=mask.astype(np.int64)) for mask in (~held_out, held_out))
    return TrainingData("weak", catalogue, [training], [validation], int(corpus.period.max()) + 1, config.corpus)


def build_gold_data(config: FitConfig, catalogue: Catalogue) -> TrainingData:
    """Return the gold annotation, for the features that have a gold condition."""
    return _load_gold(config, catalogue.select_features(_list_gold_features(catalogue)))


def build_mixed_data(config: FitConfig, catalogue: Catalogue) -> TrainingData:
    """Return the gold annotation together with weakly labelled passages of `config.corpus`."""
    weights = np.where(np.isin(catalogue.ids, _list_gold_features(catalogue)), config.weak.mixed_weight, 1)
    data = replace(_load_gold(config, catalogue), supervision="mixed")
    corpus = _load_undated_corpus(config)
    weak = build_weak_dataset(corpus, catalogue, config.weak, config.training.passage_words, weights)
    passage_count = round(data.training[0].repeats.sum() * config.weak.mixed_share / (1 - config.weak.mixed_share))
    training = [*data.training, weak.resample_passages(passage_count, config.seed)]
    return replace(data, training=training, name=f"{data.name} and {config.corpus}")


def _list_gold_features(catalogue: Catalogue) -> list[str]:
    if not (feature_ids := [feature.id for feature in catalogue.features if feature.gold]):
        raise VikaraError(f"{catalogue.name}: no feature has a gold condition; use supervision=weak")
    return feature_ids


def _load_gold(config: FitConfig, catalogue: Catalogue) -> TrainingData:
    source = "dcs" if config.annotated.source == "dcs" else config.gold or "dcs"
    if source == "dcs":
        dcs = load_dcs()
        train, dev = dcs.select("train"), dcs.select("dev", benchmark=True)
    elif is_annotation_path(source):
        table = read_annotation(Path(source))
        train, dev = select_split(table, "train", source), select_split(table, "dev", source)
    else:
        raise VikaraError(
            f"gold={source} has isolated examples, but training on gold needs fully annotated sentences; "
            "set gold=FILE.conllu or gold=dcs, or add annotated.source=dcs to train on the DCS and tune on the examples"
        )
    training, validation = (
        build_gold_dataset(table, catalogue, config.annotated.repeats, config.training.passage_words)
        for table in (train.sample(config.annotated.words, config.seed), dev)
    )
    if not training.repeats.any() or not validation.repeats.any():
        raise VikaraError(f"{source}: annotated.repeats={config.annotated.repeats} excludes every passage; raise it")
    return TrainingData("gold", catalogue, [training], [validation], len(AGES), source)


def _load_undated_corpus(config: FitConfig) -> UnlabeledCorpus:
    """Return the corpus without its periods, which are not comparable with the ages of the gold annotation."""
    corpus = load_unlabeled_corpus(config)
    return corpus._replace(period=np.full(len(corpus.text), -1))


def load_unlabeled_corpus(config: FitConfig) -> UnlabeledCorpus:
    """Return `config.corpus` as one token stream, in which the tokens of dev and test sentences are unusable."""
    if config.corpus == "dcs":
        table = load_dcs().select("train")
        text, period = table.text, np.unique(table.age_of_token, return_inverse=True)[1]
    else:
        corpus = load_corpus(config.corpus)
        texts = [corpus.read(entry) for entry in corpus.entries]
        text = Text.from_words(token for part in texts for token in part.words)
        names = list(dict.fromkeys(entry.period for entry in corpus.entries if entry.period))
        indices = [names.index(entry.period) if entry.period else -1 for entry in corpus.entries]
        period = np.repeat(indices, list(map(len, texts)))
    usable = np.ones(len(text), bool)
    for held_out in _load_held_out_texts(config):
        usable &= ~find_held_out_tokens(text, held_out)
    if not usable.any():
        raise VikaraError(f"{config.corpus}: all of its text is in the dev or test split; train on another corpus")
    return UnlabeledCorpus(text, period, usable)


def _load_held_out_texts(config: FitConfig) -> list[Text]:
    """Return the dev and test sentences of the gold annotation. A user's CoNLL-U replaces the DCS."""
    texts = []
    if config.gold and is_annotation_path(config.gold):
        table = read_annotation(Path(config.gold))
        texts.append(table.take(table.match_labels("split", "train".__ne__)).text)
    # The sample quotes no DCS sentence, and corpus=dcs is the train split.
    if config.corpus not in ("sample", "dcs") and (not texts or config.annotated.source == "dcs"):
        dcs = load_dcs()
        texts.append(dcs.take(dcs.match_labels("split", "train".__ne__) & (dcs.columns["repeated"] == 0)).text)
    return texts
