"""Text with labels to train on, whether they come from gold annotation or from patterns."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from vikara.core.storage import compute_digest
from vikara.inference.model_config import Supervision
from vikara.inference.subwords import SubwordTokenizer
from vikara.patterns.catalogue import Catalogue
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text
from vikara.text.joining import strip_boundary_markers
from vikara.training.augmentation import apply_sandhi

CHUNK_TOKENS = 100_000


class FeatureLabels(NamedTuple):
    """The catalogue's features at each label position of a dataset."""

    features: sparse.csr_array  # positions × features; 1 where the feature is present
    weights: NDArray[np.float32]  # rows of loss weights by feature; row 0 applies where there is no label position
    weight_row: NDArray[Any]  # by position: its row of `weights`
    confidence: NDArray[np.float32] | None = None  # by position: the confidence of a weak label
    # Partial labels × groups × (features + 1): prior probabilities, of which the last is that of no feature.
    priors: NDArray[np.float32] | None = None
    prior_row: NDArray[Any] | None = None  # by position: its row of `priors`; row 0 is all zeros


@dataclass(frozen=True)
class LabeledDataset:
    """A token stream that is divided into passages, with its label positions in text order.

    A label position is the offset in a token at which a labelled span ends. With gold, position i is word i of
    `annotation`. With weak labels it is a rule match or a partial label. An unlabelled dataset has no positions.
    """

    text: Text
    starts_sentence: NDArray[np.bool_]  # by token
    # By label position:
    token_index: NDArray[Any]
    end: NDArray[Any]
    ignored: NDArray[np.bool_]  # the annotation is unreliable here
    # By passage:
    bounds: NDArray[np.int64]  # the start and stop token
    repeats: NDArray[np.int64]  # occurrences in one epoch
    period: NDArray[np.int64]  # -1 if unknown
    unsandhied: NDArray[np.bool_]
    annotation: AnnotationTable | None = None
    build_feature_labels: Callable[[], FeatureLabels] | None = None  # expensive, so called only by heads that need it

    @classmethod
    def from_text(cls, text: Text, period: NDArray[np.int64], passage_words: int) -> Self:
        """Return `text` without labels, in passages of `passage_words` tokens. `period` is by token."""
        bounds = compute_passage_bounds(np.ones(len(text), bool), np.diff(period, prepend=-2) != 0, passage_words)
        return cls(
            text=text,
            starts_sentence=np.zeros(len(text), bool),
            token_index=np.zeros(0, np.int64),
            end=np.zeros(0, np.int64),
            ignored=np.zeros(0, bool),
            bounds=bounds,
            repeats=np.ones(len(bounds), np.int64),
            period=period[bounds[:, 0]],
            unsandhied=np.zeros(len(bounds), bool),
        )

    @property
    def repeats_by_token(self) -> NDArray[np.int64]:
        return np.repeat(self.repeats, np.diff(self.bounds)[:, 0])

    @property
    def fingerprint(self) -> str:
        """A hash of the tokens, label positions, annotation and sampling."""
        arrays = [self.token_index, self.end, self.repeats, self.period]
        names = []
        if self.annotation is not None:
            for column in ("form", "lemma", "upos", "feats"):
                arrays.append(self.annotation.columns[column])
                names.append("\n".join(self.annotation.labels[column]))
        return compute_digest(self.text.fingerprint, *names, *(array.tobytes() for array in arrays))

    def resample_passages(self, passage_count: int, seed: int) -> Self:
        """Return a copy whose epoch has `passage_count` passages, drawn as evenly as possible."""
        drawn = np.resize(np.random.default_rng(seed).permutation(len(self.repeats)), passage_count)
        return replace(self, repeats=np.bincount(drawn, minlength=len(self.repeats)))

    def find_positions(self, start: int, stop: int) -> NDArray[np.int64]:
        """Return the indices of the label positions in tokens `start` to `stop` (exclusive)."""
        return np.arange(*np.searchsorted(self.token_index, np.array([start, stop], self.token_index.dtype)))

    def format_passage(self, passage_index: int) -> str:
        """Return a passage with a boundary marker at each label position, in the notation of `augmentation`."""
        start, stop = self.bounds[passage_index].tolist()
        tokens = [self.text.vocabulary[token_id] for token_id in self.text.ids[start:stop].tolist()]
        positions = self.find_positions(start, stop)[::-1]
        ends_word = np.ones(len(positions), bool) if self.annotation is None else self.annotation.ends_word[positions]
        columns = (self.token_index[positions] - start, self.end[positions], np.where(ends_word, "|", "+"))
        for index, end, marker in zip(*(column.tolist() for column in columns), strict=True):
            tokens[index] = tokens[index][:end] + marker + tokens[index][end:]
        separators = np.where(self.starts_sentence[start:stop], "\n", " ").tolist()
        return "".join(separator + token for separator, token in zip(separators, tokens, strict=True))


@dataclass(frozen=True)
class TrainingData:
    """What an option of the `supervision` config group returns."""

    supervision: Supervision
    catalogue: Catalogue  # the features to learn
    training: list[LabeledDataset]
    validation: list[LabeledDataset]
    period_count: int
    name: str  # of the source, for the run's record
    pretrained_tokenizer: SubwordTokenizer | None = None  # set on a warm start

    @property
    def validation_labels(self) -> str:
        return "weak" if self.supervision == "weak" else "gold"

    @property
    def corpus_fingerprint(self) -> str:
        return compute_digest(*(dataset.text.fingerprint for dataset in self.training))

    def iter_weighted_tokens(self) -> Iterator[tuple[Sequence[str], float]]:
        """Yield the training tokens in chunks, each with its number of occurrences in an epoch."""
        for dataset in self.training:
            repeats = dataset.repeats_by_token
            for weight in np.unique(repeats[repeats > 0]).tolist():
                ids = dataset.text.ids[repeats == weight]
                for start in range(0, len(ids), CHUNK_TOKENS):
                    yield [dataset.text.vocabulary[i] for i in ids[start : start + CHUNK_TOKENS].tolist()], weight

    def iter_annotated_texts(self) -> Iterator[Text]:
        """Yield the training text that has gold. Unsandhied passages are also yielded with sandhi applied."""
        for dataset in self.training:
            if dataset.annotation is not None:
                yield dataset.text.select(dataset.repeats_by_token > 0)
                indices = np.flatnonzero(dataset.unsandhied & (dataset.repeats > 0)).tolist()
                passages = (strip_boundary_markers(apply_sandhi(dataset.format_passage(i))) for i in indices)
                yield Text.from_words(token for passage in passages for token in passage.split())


def compute_passage_bounds(
    may_start: NDArray[np.bool_], must_start: NDArray[np.bool_], passage_words: int
) -> NDArray[np.int64]:
    """Return the start and stop of passages of about `passage_words` tokens. Both masks are by token."""
    candidates = np.flatnonzero(may_start)
    starts = np.union1d(candidates[np.diff(candidates // passage_words, prepend=-1) != 0], np.flatnonzero(must_start))
    return np.stack([starts, np.concatenate([starts[1:], [len(may_start)]])], axis=1)


def build_indicator_matrix(rows_by_column: list[NDArray[Any]], row_count: int) -> sparse.csr_array:
    """Return a matrix whose column j has ones in the rows `rows_by_column[j]`."""
    columns = np.repeat(np.arange(len(rows_by_column), dtype=np.int32), [len(rows) for rows in rows_by_column])
    ones = np.ones(len(columns), np.float32)
    return sparse.csr_array((ones, (np.concatenate(rows_by_column), columns)), shape=(row_count, len(rows_by_column)))
