"""Learn the lemmatizer's tables from annotated words."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.inference.morphology.lemmatizer import (
    GENDERS,
    Lemmatizer,
    get_gender_index,
    get_verb_stems,
    hash_endings,
    is_verbal,
)
from vikara.inference.morphology.lookup import (
    HashTable,
    decode_strings,
    encode_strings,
    hash_spellings,
    hash_strings,
    to_keys,
)
from vikara.inference.morphology.surfaces import MAX_SPAN_LENGTH, extract_surfaces, split_endings
from vikara.text.annotation import AnnotationTable
from vikara.training.morphology.edit_rules import learn_edit_rules
from vikara.training.morphology.endings import is_possible_ending, normalize_ending
from vikara.training.morphology.gold_words import IGNORED, TagSet, locate_gold_spans

CHUNK_WORDS = 500_000
MIN_SHARE = 0.01  # a rarer ending or lemma is taken for an error of annotation
MAX_LEMMAS_PER_STEM = 2
MAX_COUNT = 60_000  # within float16


class Observation(NamedTuple):
    core: str
    printed_ending: str
    context: int
    annotated_ending: str
    lemma: str
    upos: int
    feats: int


class Entry(NamedTuple):
    form: str
    lemma: str
    upos: int
    feats: int


def fit_lemmatizer(table: AnnotationTable, tag_set: TagSet) -> Lemmatizer:
    """Return a lemmatizer for the classes in `tag_set`, with the forms and lemmas of `table`."""
    observations = Counter(_iter_observations(table, tag_set))
    endings = _count_endings(observations)
    entries = _count_entries(observations, endings)
    lemmas = {lemma: index for index, lemma in enumerate(sorted({entry.lemma for entry in entries}))}
    rules = learn_edit_rules([(entry.form, entry.lemma, entry.feats) for entry in entries], tag_set.feats)
    affix_set = {ending for counts in endings.values() for ending in counts} | {rule.affix for rule in rules}
    affixes = {affix: index for index, affix in enumerate(sorted(affix_set))}
    feats_counts = np.bincount([entry.feats for entry in entries], list(entries.values()), len(tag_set.feats))
    return Lemmatizer(
        feats_labels=tag_set.feats,
        upos_labels=tag_set.upos,
        lemmas=list(lemmas),
        affixes=list(affixes),
        feats_counts=feats_counts.astype(np.float32) + 1,
        ending_table=_build_ending_table(endings, affixes),
        word_table=_build_table(
            hash_spellings(encode_strings([entry.form for entry in entries])),
            [(lemmas[entry.lemma], entry.upos, entry.feats, min(count, MAX_COUNT)) for entry, count in entries.items()],
            [("lemma", "u4"), ("upos", "i1"), ("feats", "u2"), ("count", "f2")],
        ),
        stem_table=_build_stem_table([entry for entry in entries if is_verbal(tag_set.feats[entry.feats])], lemmas),
        rule_table=_build_table(
            hash_strings(encode_strings([rule.suffix for rule in rules]), [rule.feats for rule in rules]),
            [(rule.strip_length, affixes[rule.affix], rule.share) for rule in rules],
            [("strip_length", "u1"), ("affix", "u4"), ("share", "f2")],
        ),
        lemma_table=_build_lemma_table(entries, lemmas, tag_set),
    )


def _iter_observations(table: AnnotationTable, tag_set: TagSet) -> Iterator[Observation]:
    stream, spans, is_aligned = locate_gold_spans(table)
    feats, upos = tag_set.encode_feats(table), tag_set.encode_upos(table)
    form_endings = split_endings(encode_strings([form[-MAX_SPAN_LENGTH:] for form in table.labels["form"]]))[1]
    annotated = np.array(list(map(cache(normalize_ending), decode_strings(form_endings))), object)
    lemmas = np.array(table.labels["lemma"], object)
    usable = np.flatnonzero(is_aligned & (feats != IGNORED) & (spans.end - spans.start <= MAX_SPAN_LENGTH))
    for first in range(0, len(usable), CHUNK_WORDS):
        rows = usable[first : first + CHUNK_WORDS]
        core, ending, context = extract_surfaces(stream, spans.select_rows(rows))
        form, lemma = table.columns["form"][rows], table.columns["lemma"][rows]
        columns = (column.tolist() for column in (context, annotated[form], lemmas[lemma], upos[rows], feats[rows]))
        yield from map(Observation._make, zip(decode_strings(core), decode_strings(ending), *columns, strict=True))


type EndingCounts = dict[tuple[str, int, int], Counter[str]]  # by printed ending, context, and FEATS or -1 for any


def _count_endings(observations: Counter[Observation]) -> EndingCounts:
    endings: EndingCounts = defaultdict(Counter)
    is_possible = cache(is_possible_ending)
    for word, count in observations.items():
        if is_possible(word.printed_ending, word.context, word.annotated_ending):
            weight = round(count**0.5)  # between types and tokens, so that one frequent word hides no other ending
            for feats in (word.feats, -1):
                endings[word.printed_ending, word.context, feats][word.annotated_ending] += weight
    for (printed, context, feats), counts in list(endings.items()):
        if printed.endswith("n"):  # some editions print devānt sa
            endings.setdefault((printed + "t", context, feats), counts)
    return dict(endings)


def _count_entries(observations: Counter[Observation], endings: EndingCounts) -> Counter[Entry]:
    """Count the words by form. An impossible annotated ending is replaced by the usual one."""
    entries: Counter[Entry] = Counter()
    for word, count in observations.items():
        key, ending = (word.printed_ending, word.context), word.annotated_ending
        counts = endings.get((*key, word.feats)) or endings.get((*key, -1)) or Counter([word.printed_ending])
        ending = ending if ending in counts else counts.most_common(1)[0][0]
        entries[Entry(word.core + ending, word.lemma, word.upos, word.feats)] += count
    totals: Counter[tuple[str, int]] = Counter()
    for entry, count in entries.items():
        totals[entry.form, entry.feats] += count
    return Counter({e: count for e, count in entries.items() if count >= MIN_SHARE * totals[e.form, e.feats]})


def _build_ending_table(endings: EndingCounts, affixes: dict[str, int]) -> HashTable:
    rows = [
        (key, (affixes[ending], count / counts.total()))
        for key, counts in endings.items()
        for ending, count in counts.items()
        if count >= MIN_SHARE * counts.total()
    ]
    printed, context, feats = zip(*(key for key, _ in rows), strict=True)
    hashes = hash_endings(encode_strings(printed), np.array(context), np.array(feats))
    return _build_table(hashes, [row for _, row in rows], [("affix", "u4"), ("share", "f2")])


def _build_stem_table(verbs: list[Entry], lemmas: dict[str, int]) -> HashTable:
    by_stem: dict[str, Counter[tuple[int, int]]] = defaultdict(Counter)
    for stems in get_verb_stems(encode_strings([verb.form for verb in verbs]), 2):
        for stem, verb in zip(decode_strings(stems), verbs, strict=True):
            if len(stem) > 1:
                by_stem[stem][lemmas[verb.lemma], verb.upos] += 1
    rows = [
        (stem, (*lemma, count, count / counts.total()))
        for stem, counts in by_stem.items()
        for lemma, count in counts.most_common(MAX_LEMMAS_PER_STEM)
    ]
    dtype = [("lemma", "u4"), ("upos", "i1"), ("count", "f2"), ("share", "f2")]
    return _build_table(hash_spellings(encode_strings([stem for stem, _ in rows])), [row for _, row in rows], dtype)


def _build_lemma_table(entries: Counter[Entry], lemmas: dict[str, int], tag_set: TagSet) -> HashTable:
    genders = list(map(get_gender_index, tag_set.feats))
    by_lemma: dict[tuple[str, int], list[int]] = defaultdict(lambda: [0] * (len(GENDERS) + 1))
    for entry, count in entries.items():
        by_lemma[entry.lemma, entry.upos][genders[entry.feats]] += count
    rows = []
    for (lemma, upos), (*counts, genderless_count) in by_lemma.items():
        shares = [(count + 1 / len(GENDERS)) / (sum(counts) + 1) for count in counts]
        rows.append((lemmas[lemma], upos, min(sum(counts) + genderless_count, MAX_COUNT), [*shares, 1]))
    dtype = [("lemma", "u4"), ("upos", "i1"), ("count", "f2"), ("gender_share", "f2", len(GENDERS) + 1)]
    return _build_table(hash_spellings(encode_strings([lemma for lemma, _ in by_lemma])), rows, dtype)


def _build_table(hashes: NDArray[np.uint64], rows: Sequence[tuple[Any, ...]], dtype: list[Any]) -> HashTable:
    keys = to_keys(hashes)
    order = np.argsort(keys, kind="stable")
    return HashTable(keys[order], np.array(rows, dtype)[order])
