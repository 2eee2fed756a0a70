"""The learned lemmatizer: from a word's surface and FEATS to its candidate forms, lemmas and parts of speech.

A form (the word without sandhi) is the surface's core with a restored ending. A form that training had with these
FEATS gets its lemmas from the word table. Any other form gets candidates from the same form with other FEATS, from
verb stems, and from edit rules, which are chosen by the FEATS and the form's longest known suffix.
"""

from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index, enumerate_ranges
from vikara.inference.model_config import LEMMATIZER_FILE
from vikara.inference.morphology.lookup import (
    STRING_DTYPE,
    HashTable,
    Strings,
    encode_strings,
    factorize_strings,
    hash_spellings,
    hash_strings,
)
from vikara.inference.morphology.surfaces import SandhiContext, Surfaces, strip_last_syllable

SUFFIX_LENGTHS = (0, 1, 2, 3, 4, 5, 6, 8, 10)
GENDERS = ("Masc", "Fem", "Neut")
UNKNOWN_UPOS = -1
SOURCES = ("word", "form", "stem", "rule_known_lemma", "rule_new_lemma")
# `share` is a candidate's probability in its table, and `count` its frequency in training. `detail` is the FEATS'
# frequency (word), whether only the case differs (form), the stem's length (stem), the lemma's share of this gender
# (rule_known_lemma), or the lemma's length (rule_new_lemma). All but the flag are logarithms.
SOURCE_FEATURES = ("bias", "ending_share", "share", "count", "detail")
LEXICAL_FEATURES = tuple(f"{source}_{name}" for name in SOURCE_FEATURES for source in SOURCES)


class LemmaCandidates(NamedTuple):
    """Candidate analyses, sorted by the index of the query that each answers."""

    query_index: Index
    form_index: Index  # into `forms`
    lemma: Index  # into the lemmatizer's `lemmas`, which `new_lemmas` continues
    upos: Index  # UNKNOWN_UPOS for a new lemma
    source: Index  # into SOURCES
    features: NDArray[np.float32]  # a row for each of SOURCE_FEATURES
    forms: Strings
    new_lemmas: Strings


class _SourceCandidates(NamedTuple):
    form_index: Index
    lemma: NDArray[Any]
    upos: NDArray[Any]
    log_share: NDArray[Any]
    log_count: NDArray[Any]
    detail: NDArray[Any]


@dataclass(frozen=True)
class Lemmatizer:
    feats_labels: list[str]  # in the order of the network's outputs
    upos_labels: list[str]
    lemmas: list[str]
    affixes: list[str]  # the endings of forms, and the suffixes that edit rules append
    feats_counts: NDArray[np.float32]
    ending_table: HashTable  # (printed ending, context, FEATS or none) -> affix, share
    word_table: HashTable  # form -> lemma, upos, feats, count
    stem_table: HashTable  # verb stem -> lemma, upos, count, share
    rule_table: HashTable  # (suffix of a form, FEATS) -> strip_length, affix, share
    lemma_table: HashTable  # lemma -> lemma, upos, count, gender_share

    @classmethod
    def load(cls, model_directory: Path) -> Lemmatizer:
        with np.load(model_directory / LEMMATIZER_FILE) as stored:
            values: dict[str, Any] = {"feats_counts": stored["feats_counts"]}
            for name in (field.name for field in fields(cls) if field.name not in values):
                if name.endswith("_table"):
                    values[name] = HashTable(stored[f"{name}_keys"], stored[name])
                else:
                    values[name] = stored[name].tobytes().decode().split("\n")
        return cls(**values)

    def save(self, model_directory: Path) -> None:
        arrays: dict[str, Any] = {}
        for name in (field.name for field in fields(self)):
            match getattr(self, name):
                case HashTable(keys, rows):
                    arrays |= {f"{name}_keys": keys, name: rows}
                case list(strings):
                    arrays[name] = np.frombuffer("\n".join(strings).encode(), np.uint8)
                case array:
                    arrays[name] = array
        np.savez_compressed(model_directory / LEMMATIZER_FILE, **arrays)

    def find_candidates(self, surfaces: Surfaces, feats: Index) -> LemmaCandidates:
        """Return at least one candidate for each of `surfaces` with the FEATS of that index in `feats`."""
        query_index, forms, ending_share = self._restore_forms(surfaces, feats)
        form_feats = feats[query_index]
        known, related = self._find_in_word_table(forms, form_feats)
        is_unseen = ~(np.bincount(query_index[known.form_index], minlength=len(feats)) > 0)[query_index]
        unseen = np.flatnonzero(is_unseen)
        by_rule, new, new_lemmas = self._apply_rules(forms, form_feats, unseen)
        sources = [
            known,
            _SourceCandidates._make(column[is_unseen[related.form_index]] for column in related),
            self._find_by_stem(forms, unseen[self.is_verbal[form_feats[unseen]]]),
            by_rule,
            new,
        ]
        merged = _SourceCandidates(*map(np.concatenate, zip(*sources, strict=True)))
        order = np.argsort(merged.form_index, kind="stable")
        form_index = merged.form_index[order]
        source = np.repeat(np.arange(len(SOURCES)), [len(candidates.lemma) for candidates in sources])[order]
        rows: list[NDArray[Any]] = [np.ones(len(order)), np.log(ending_share)[merged.form_index], *merged[3:]]
        features = np.stack(rows, dtype=np.float32).take(order, axis=1)
        lemma, upos = merged.lemma[order].astype(np.intp), merged.upos[order].astype(np.intp)
        return LemmaCandidates(query_index[form_index], form_index, lemma, upos, source, features, forms, new_lemmas)

    def label_lemmas(self, candidates: LemmaCandidates, lemma: Index) -> tuple[list[str], Index]:
        """Return the distinct strings of `lemma`, which has values of `candidates.lemma`, and an index into them."""
        is_new, codes = lemma >= len(self.lemmas), np.zeros(len(lemma), np.intp)
        known, codes[~is_new] = np.unique(lemma[~is_new], return_inverse=True)
        new, new_codes = factorize_strings(candidates.new_lemmas[lemma[is_new] - len(self.lemmas)])
        codes[is_new] = len(known) + new_codes
        return [*map(self.lemmas.__getitem__, known.tolist()), *new], codes

    def get_lemma_counts(self, lemma: Index) -> NDArray[np.float64]:
        """Return the training frequency of each of `lemma`, which has values of `LemmaCandidates.lemma`."""
        return self._lemma_counts.take(lemma, mode="clip")

    def _restore_forms(self, surfaces: Surfaces, feats: Index) -> tuple[Index, Strings, NDArray[np.float32]]:
        """Return each possible form with its query's index and its ending's share. An unknown ending is kept."""
        table = self.ending_table
        first, count = table.find_ranges(hash_endings(surfaces.ending, surfaces.context, feats))
        unseen = np.flatnonzero(count == 0)
        hashes = hash_endings(surfaces.ending[unseen], surfaces.context[unseen], -1)
        first[unseen], count[unseen] = table.find_ranges(hashes)
        query_index, row_index = enumerate_ranges(first, np.maximum(count, 1))
        rows, is_unknown = table.rows.take(row_index, mode="clip"), count[query_index] == 0
        forms = np.strings.add(surfaces.core[query_index], self._affix_strings[rows["affix"]]).astype(STRING_DTYPE)
        unknown = query_index[is_unknown]
        forms[is_unknown] = np.strings.add(surfaces.core[unknown], surfaces.ending[unknown])
        return query_index, forms, np.where(is_unknown, np.float32(1), rows["share"].astype(np.float32))

    def _find_in_word_table(self, forms: Strings, feats: Index) -> tuple[_SourceCandidates, _SourceCandidates]:
        """Return the entries of each form that have its FEATS, and those that have other FEATS."""
        form_index, rows = self.word_table.find_rows(hash_spellings(forms))
        is_exact, counts = rows["feats"] == feats[form_index], rows["count"].astype(np.float32)
        has_exact = np.bincount(form_index, is_exact, len(forms)) > 0
        same_class = self._inflection_class[rows["feats"]] == self._inflection_class[feats[form_index]]

        def select_entries(selected: NDArray[np.bool_], detail: NDArray[Any]) -> _SourceCandidates:
            index, entries = form_index[selected], rows.compress(selected)
            total = np.bincount(index, counts[selected], len(forms))[index]
            lemmas, share = entries["lemma"], counts[selected] / total
            return _SourceCandidates(index, lemmas, entries["upos"], np.log(share), np.log(total), detail[selected])

        feats_frequency = np.log(self.feats_counts / self.feats_counts.max())[rows["feats"]]
        return select_entries(is_exact, feats_frequency), select_entries(~has_exact[form_index], same_class)

    def _find_by_stem(self, forms: Strings, verbs: Index) -> _SourceCandidates:
        """Return the lemmas of the longest known stem of each of forms[verbs]."""
        first, count, length = np.zeros((3, len(verbs)), np.intp)
        for stems in get_verb_stems(forms[verbs], 3):
            pending = np.flatnonzero(count == 0)
            first[pending], count[pending] = self.stem_table.find_ranges(hash_spellings(stems[pending]))
            length[pending] = np.strings.str_len(stems[pending])
        index, row_index = enumerate_ranges(first, count)
        rows = self.stem_table.rows.take(row_index)
        logs = (np.log(values, dtype=np.float32) for values in (rows["share"], rows["count"], length[index] + 1))
        return _SourceCandidates(verbs[index], rows["lemma"], rows["upos"], *logs)

    def _apply_rules(
        self, forms: Strings, feats: Index, unseen: Index
    ) -> tuple[_SourceCandidates, _SourceCandidates, Strings]:
        """Return the known and the new lemmas that edit rules give for forms[unseen], and the new ones' strings."""
        first, count = np.zeros((2, len(unseen)), np.intp)
        lengths = np.strings.str_len(forms)
        for suffix_length in reversed(SUFFIX_LENGTHS):
            pending = np.flatnonzero((count == 0) & (lengths[unseen] >= suffix_length))
            rows = unseen[pending]
            suffixes = np.strings.slice(forms[rows], lengths[rows] - suffix_length, lengths[rows])
            first[pending], count[pending] = self.rule_table.find_ranges(hash_strings(suffixes, feats[rows]))
        index, row_index = enumerate_ranges(first, count)
        form_index, rules = unseen[index], self.rule_table.rows.take(row_index)
        stems = np.strings.slice(forms[form_index], np.maximum(lengths[form_index] - rules["strip_length"], 0))
        lemmas = np.strings.add(stems, self._affix_strings[rules["affix"]]).astype(STRING_DTYPE)
        log_share = np.log(rules["share"], dtype=np.float32)

        hit, entries = self.lemma_table.find_rows(hash_spellings(lemmas))
        gender_share = entries["gender_share"][np.arange(len(hit)), self._gender_index[feats[form_index[hit]]]]
        logs = (np.log(values, dtype=np.float32) for values in (entries["count"], gender_share))
        known = _SourceCandidates(form_index[hit], entries["lemma"], entries["upos"], log_share[hit], *logs)
        miss = np.flatnonzero(np.bincount(hit, minlength=len(lemmas)) == 0)
        upos, log_length = np.full(len(miss), UNKNOWN_UPOS), np.log1p(np.strings.str_len(lemmas[miss]))
        has_known = np.bincount(known.form_index, minlength=len(forms))[form_index[miss]] > 0
        new_index = len(self.lemmas) + np.arange(len(miss))
        new = _SourceCandidates(form_index[miss], new_index, upos, log_share[miss], has_known, log_length)
        return known, new, lemmas[miss]

    @cached_property
    def _lemma_counts(self) -> NDArray[np.float64]:
        """By lemma, followed by the count 0 of any new lemma."""
        rows = self.lemma_table.rows
        return np.bincount(rows["lemma"], rows["count"], len(self.lemmas) + 1).astype(float)

    @cached_property
    def _affix_strings(self) -> Strings:
        return encode_strings(self.affixes)

    @cached_property
    def is_verbal(self) -> NDArray[np.bool_]:
        return np.array(list(map(is_verbal, self.feats_labels)))

    @cached_property
    def _gender_index(self) -> Index:
        return np.array(list(map(get_gender_index, self.feats_labels)))

    @cached_property
    def _inflection_class(self) -> Index:
        """Equal for FEATS that a form can swap without changing its lemma: the same gender, verbal or not."""
        return 2 * self._gender_index + self.is_verbal


def hash_endings(endings: Strings, context: Index, feats: Index | int) -> NDArray[np.uint64]:
    """Return the ending table's hashes. `feats` is -1 for the rows that hold for any FEATS."""
    return hash_strings(endings, (feats + 1) * len(SandhiContext) + context)


def get_verb_stems(forms: Strings, stem_count: int) -> list[Strings]:
    """Return `forms` without an augment and without their last 1, 2, … `stem_count` syllables."""
    stems = [np.strings.lstrip(forms, b"a")]
    for _ in range(stem_count):
        stems.append(strip_last_syllable(stems[-1]))
    return stems[1:]


def is_verbal(feats: str) -> bool:
    return "Mood=" in feats or "VerbForm=" in feats


def get_gender_index(feats: str) -> int:
    """Return the index of the gender of `feats` in GENDERS, or len(GENDERS) if it has none."""
    return next((index for index, gender in enumerate(GENDERS) if f"Gender={gender}" in feats), len(GENDERS))
