"""Score predicted lemmas, tags and mantra marks against gold annotation of the same tokens."""

from collections.abc import Callable, Hashable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Mask
from vikara.evaluation.classification import ConfusionCounts
from vikara.evaluation.scorer import Metrics
from vikara.sanskrit.tagset import COMPOUND_MEMBER_TAG, format_feats, parse_feats
from vikara.text.annotation import AnnotationTable

SCORED_KEYS = frozenset({"Case", "Gender", "Number", "Person", "Mood", "Tense", "VerbForm", "Voice"})
FINITE_ONLY_KEYS = frozenset({"Tense", "Voice"})

type Codes = NDArray[np.int64]


def normalize_feats(feats: str) -> str:
    """Return `feats` without the keys that the DCS fills inconsistently.

    A compound member keeps only its Case, and a form without Mood loses FINITE_ONLY_KEYS.
    """
    values = parse_feats(feats)
    if values.get("Case") == "Cpd":
        return COMPOUND_MEMBER_TAG
    keys = SCORED_KEYS if "Mood" in values else SCORED_KEYS - FINITE_ONLY_KEYS
    return format_feats({key: value for key, value in values.items() if key in keys})


class AnalysisAlignment:
    """Matches the words of `predicted` with those of `gold`, within each token.

    A layer is what two words must share to match: `lemma`, `feats`, or `full` for both.
    """

    def __init__(self, predicted: AnnotationTable, gold: AnnotationTable) -> None:
        self.predicted, self.gold = predicted, gold
        self.token_count = len(gold.columns["token"])
        self._tokens = [table.columns["token_index"].astype(np.int64) for table in (gold, predicted)]
        self.gold_counts, self.predicted_counts = (self._count_by_token(tokens) for tokens in self._tokens)
        lemmas, feats = self._encode_column("lemma", str), self._encode_column("feats", normalize_feats)
        layers = {"lemma": lemmas, "feats": feats, "full": _combine_codes(lemmas, feats)}
        self.correct_counts = {layer: self._count_matches(codes) for layer, codes in layers.items()}
        positions = [np.arange(len(tokens)) - np.searchsorted(tokens, tokens) for tokens in self._tokens]
        word_counts = np.maximum(self.gold_counts, self.predicted_counts)
        self.is_exact = {
            layer: self._count_matches(_combine_codes(layers[layer], positions)) == word_counts
            for layer in ("lemma", "full")
        }

    def compute_metrics(self, mask: Mask) -> Metrics:
        """Return the measures of morphology.csv over the tokens in `mask`."""
        true, predicted = int(self.gold_counts[mask].sum()), int(self.predicted_counts[mask].sum())
        metrics = {
            f"{layer}_f1": ConfusionCounts(true, predicted, int(counts[mask].sum())).f1
            for layer, counts in self.correct_counts.items()
        }
        sentence = self.gold.columns["sentence"]
        sentence_count = len(np.unique(sentence[mask]))
        for layer, is_exact in self.is_exact.items():
            metrics[f"{layer}_sentences"] = 1 - len(np.unique(sentence[mask & ~is_exact])) / sentence_count
        gold_mantra, predicted_mantra = (
            self._count_by_token(table.columns["token_index"][table.columns["mantra"] != 0]) > 0
            for table in (self.gold, self.predicted)
        )
        if gold_mantra.any():  # annotation with no mantra at all probably does not mark them
            counts = ConfusionCounts.from_masks(gold_mantra[mask], predicted_mantra[mask])
            metrics |= {"mantra_precision": counts.precision, "mantra_recall": counts.recall}
        return metrics

    def _encode_column(self, column: str, normalize: Callable[[str], Hashable]) -> list[Codes]:
        """Return `column` of the gold and of the predicted table, as indices into one list of normalized labels."""
        indices: dict[Hashable, int] = {}
        columns = []
        for table in (self.gold, self.predicted):
            used_codes, rows = np.unique(table.columns[column], return_inverse=True)
            labels = (normalize(table.labels[column][code]) for code in used_codes.tolist())
            columns.append(np.array([indices.setdefault(label, len(indices)) for label in labels], np.int64)[rows])
        return columns

    def _count_matches(self, codes: list[Codes]) -> Codes:
        """Return, for each token, the size of the intersection of its gold and its predicted multiset of `codes`."""
        gold, predicted = (np.unique_all(keys) for keys in _combine_codes(self._tokens, codes))
        _, gold_rows, predicted_rows = np.intersect1d(gold.values, predicted.values, return_indices=True)
        match_counts = np.minimum(gold.counts[gold_rows], predicted.counts[predicted_rows])
        return self._count_by_token(np.repeat(self._tokens[0][gold.indices[gold_rows]], match_counts))

    def _count_by_token(self, token_indices: NDArray[Any]) -> Codes:
        return np.bincount(token_indices, minlength=self.token_count)


def _combine_codes(first: list[Codes], second: list[Codes]) -> list[Codes]:
    """Return one code for each distinct pair of codes. Each list has a gold and a predicted column."""
    radix = max(codes.max(initial=0) for codes in second) + 1
    return [major * radix + minor for major, minor in zip(first, second, strict=True)]
