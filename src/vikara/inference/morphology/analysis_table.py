"""Turn a scored lattice into an AnnotationTable: the best path's words, each with its candidate analyses."""

from itertools import count

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index, find_run_starts
from vikara.inference.letters import match_letters
from vikara.inference.morphology.boundaries import FUSIONS, LetterStream
from vikara.inference.morphology.boundary_scores import FLAGS
from vikara.inference.morphology.decoder import AnalysisLattice, Posteriors
from vikara.inference.morphology.lemmatizer import Lemmatizer
from vikara.inference.morphology.lookup import Strings, encode_string, factorize_strings
from vikara.inference.morphology.surfaces import MAX_SPAN_LENGTH, WordSpans, slice_letters
from vikara.text.annotation import ANALYSIS_COLUMNS, TOKEN_COLUMNS, WORD_COLUMNS, AnnotationTable, Columns, Labels

MIN_ANALYSIS_PROBABILITY = 0.005
# Sandhi changes these initial sounds; the lemma shows which one a form had.
INITIAL_SANDHI = (("ch", "ś"), ("dh", "h"), ("ṣ", "s"), ("ṇ", "n"))


def build_annotation_table(
    tokens: list[str],
    stream: LetterStream,
    analyses: AnalysisLattice,
    posteriors: Posteriors,
    lemmatizer: Lemmatizer,
    mantra_scale: float,
) -> AnnotationTable:
    lattice, probability = analyses.lattice, posteriors.analysis_probability
    path = lattice.find_best_path(posteriors.edge_score)
    first_row = find_run_starts(analyses.edge_index)
    minimum = np.full(len(first_row), MIN_ANALYSIS_PROBABILITY)
    edge_maximum = np.maximum.reduceat(probability, first_row)
    minimum[path] = edge_maximum[path].clip(max=MIN_ANALYSIS_PROBABILITY)
    rows = np.flatnonzero(probability >= minimum[analyses.edge_index])

    columns, labels = _label_analyses(stream, analyses, rows, lemmatizer)
    labels |= {"feats": lemmatizer.feats_labels, "upos": lemmatizer.upos_labels}
    columns = _merge_duplicates(columns | {"probability": probability[rows]}, labels)
    edge = columns.pop("edge")
    columns["word_index"] = lattice.target[path].searchsorted(lattice.target[edge]).astype(np.int32)
    best = edge.searchsorted(path)
    words = {name: columns[name][best] for name in labels}

    end = analyses.spans.end[path]
    token_index = stream.token_ends.searchsorted(end)
    flags = dict(zip(FLAGS, analyses.flags[path].T, strict=True))
    ends_sentence = flags["ends_sentence"][np.diff(token_index, append=-1) != 0] >= 0.5
    mantra_probability = np.minimum(flags["mantra"] * mantra_scale, 1)
    token_codes = dict(zip(dict.fromkeys(tokens), count()))
    words |= {
        "token": np.fromiter(map(token_codes.__getitem__, tokens), np.int32, len(tokens)),
        "sentence": np.cumsum(ends_sentence, dtype=np.int32) - ends_sentence,
        "token_index": token_index.astype(np.int32),
        "end": (end - stream.token_starts[token_index]).astype(np.int32),
        "mantra": (mantra_probability >= 0.5).astype(np.int32),
        "mantra_probability": mantra_probability,
        "earliest_probability": flags["earliest_period"],
    }
    return AnnotationTable(words, labels | {"token": list(token_codes)}, columns)


def create_empty_table() -> AnnotationTable:
    """Return the prediction for no tokens."""
    columns = dict.fromkeys((*TOKEN_COLUMNS, *WORD_COLUMNS), np.zeros(0, np.int32))
    probabilities = dict.fromkeys(("mantra_probability", "earliest_probability"), np.zeros(0, np.float32))
    labels: Labels = {name: [] for name in ("token", "surface", "form", "lemma", "upos", "feats")}
    return AnnotationTable(columns | probabilities, labels, dict.fromkeys(ANALYSIS_COLUMNS, np.zeros(0, np.int32)))


def _label_analyses(
    stream: LetterStream, analyses: AnalysisLattice, rows: Index, lemmatizer: Lemmatizer
) -> tuple[Columns, Labels]:
    """Return the columns of the analyses in `rows`, and the labels of their strings."""
    candidates, edge = analyses.candidates, analyses.edge_index[rows]
    used, candidate = np.unique(analyses.candidate_index[rows], return_inverse=True)
    lemmas, lemma = lemmatizer.label_lemmas(candidates, candidates.lemma[used])
    forms, form = factorize_strings(_restore_initials(candidates.forms[candidates.form_index[used]], lemmas, lemma))
    spans = analyses.spans
    surfaces, surface = factorize_strings(slice_letters(stream.letters, _get_surface_starts(stream, spans), spans.end))
    labels = {"surface": surfaces, "form": forms, "lemma": lemmas}
    columns: Columns = {"surface": surface[edge], "form": form[candidate], "lemma": lemma[candidate]}
    for row in np.flatnonzero((spans.end - spans.start > MAX_SPAN_LENGTH)[edge]).tolist():
        start, end = spans.start.item(edge.item(row)), spans.end.item(edge.item(row))
        letters: list[int] = stream.letters[start : end - MAX_SPAN_LENGTH].tolist()
        omitted = "".join(map(chr, letters))
        for name, strings in labels.items():
            strings.append(omitted + strings[columns[name][row]])
            columns[name][row] = len(strings) - 1
    return columns | {"edge": edge, "feats": analyses.feats[rows], "upos": analyses.upos[rows]}, labels


def _get_surface_starts(stream: LetterStream, spans: WordSpans) -> Index:
    """A word's surface includes the vowel that it shares with the word before it."""
    shares_vowel = (spans.fusion_before > 0) & (spans.fusion_before != FUSIONS.index("ṛ"))
    is_diphthong = match_letters(stream.letters[spans.start - 1], "iu") & (stream.letters[spans.start - 2] == ord("a"))
    return spans.start - shares_vowel * (1 + is_diphthong)


def _restore_initials(forms: Strings, lemmas: list[str], lemma_index: Index) -> Strings:
    lemma_initials = np.array(lemmas, "U1")[lemma_index]
    for printed, original in INITIAL_SANDHI:
        rows = np.flatnonzero(lemma_initials == original)
        rows = rows[np.strings.startswith(forms[rows], encode_string(printed))]
        forms[rows] = np.strings.add(encode_string(original), np.strings.slice(forms[rows], len(printed), None))
    return forms


def _merge_duplicates(columns: Columns, labels: Labels) -> Columns:
    """Sum the rows that differ only in form or source. Sort the result by edge, then by descending probability."""
    key: NDArray[np.int64] = columns["edge"]
    for name in ("lemma", "feats", "upos"):
        key = key * len(labels[name]) + columns[name]
    order = np.argsort(key, kind="stable")
    probability, first = columns["probability"][order], find_run_starts(key[order])
    group_maximum = np.repeat(np.maximum.reduceat(probability, first), np.diff(first, append=len(order)))
    rows = np.maximum.reduceat(np.where(probability == group_maximum, order, -1), first)
    total = np.minimum(np.add.reduceat(probability, first), 1)
    order = np.argsort(columns["edge"][rows] - total / 2, kind="stable")
    merged: Columns = {name: columns[name][rows[order]].astype(np.int32) for name in ("edge", *labels)}
    return merged | {"probability": total[order].astype(np.float32)}
