"""Read a user's CSV or TSV of labelled examples."""

import unicodedata
from functools import cache
from pathlib import Path

import numpy as np

from vikara.core.errors import VikaraError
from vikara.evaluation.dataset import ALL_AGES, EvaluationDataset, build_gold_candidates
from vikara.evaluation.seen_examples import hash_tokens
from vikara.formats.tables import read_table
from vikara.patterns.catalogue import Catalogue, load_catalogue
from vikara.text.document import Text
from vikara.text.normalization import normalize_line

LABEL_COLUMNS = ("true_features", "expected_false_positives")


def read_gold_table(path: Path, catalogue: Catalogue) -> EvaluationDataset:
    """Return the examples in `path`. A feature that any row names is negative in each row that does not list it."""
    load_default_catalogue = cache(load_catalogue)  # needed only for a feature that `catalogue` lacks
    tokens: list[str] = []
    targets, ages, lengths, hashes = [], [], [], []
    period_spellings = {ALL_AGES: ALL_AGES}
    labels: dict[str, dict[int, list[int]]] = {column: {} for column in LABEL_COLUMNS}
    for row in read_table(path, ["word", "context", "true_features"]):
        context = normalize_line(row["context"].replace("<", " ").replace(">", " "))
        target_index = _find_target_index(path, row, context)
        targets.append(len(tokens) + target_index)
        hashes.append(hash_tokens([*context[:target_index], "<", *context[target_index:]]))
        tokens += context
        lengths.append(len(context))
        period = " ".join(unicodedata.normalize("NFC", row.get("period", "")).split()) or ALL_AGES
        ages.append(period_spellings.setdefault(period.casefold(), period))
        for column, tokens_by_feature in labels.items():
            for name in set(row.get(column, "").lower().replace(",", " ").replace(";", " ").split()):
                if name in catalogue.ids:
                    tokens_by_feature.setdefault(catalogue.get_index(name), []).append(targets[-1])
                elif name not in load_default_catalogue().ids:
                    raise VikaraError(
                        f"{path}: {row['word']}: no feature is called {name!r}; see `vikara patterns list`"
                    )
    positive_tokens, negative_tokens = labels.values()
    if not positive_tokens and not negative_tokens:
        raise VikaraError(f"{path}: no row lists a feature of the catalogue {catalogue.name}; add some")
    age, positives = np.repeat(np.array(ages, object), lengths), build_gold_candidates(positive_tokens)
    return EvaluationDataset(
        name=str(path),
        text=Text.from_words(tokens, str(path)),
        annotation=None,
        example_hashes=np.array(hashes, np.uint64),
        example=np.repeat(np.arange(len(lengths)), lengths),
        age=age,
        work=age,
        scored=np.isin(np.arange(len(tokens)), targets),
        features=sorted({*positive_tokens, *negative_tokens}),
        positives=positives,
        instances=positives,
        expected_false_positives=build_gold_candidates(negative_tokens),
    )


def _find_target_index(path: Path, row: dict[str, str], context: list[str]) -> int:
    """Return the index in `context` of the row's word, which must be marked as <word> if it occurs twice."""
    word = normalize_line(row["word"])
    indices = [index for index, token in enumerate(context) if [token] == word]
    if "<" in row["context"] and (marked_index := len(normalize_line(row["context"].partition("<")[0]))) in indices:
        return marked_index
    if len(indices) != 1:
        cause = "occurs twice in its context; mark it as <word>" if indices else "is not a token of its context"
        raise VikaraError(f"{path}: {row['word']!r} {cause}: {row['context']}")
    return indices[0]
