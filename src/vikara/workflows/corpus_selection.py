"""Select and read the texts that `analyze` measures, and the two groups that it compares."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from vikara.core.errors import VikaraError
from vikara.corpus.dcs import build_work_text, load_dcs
from vikara.corpus.manifest import Corpus, Entry
from vikara.formats.readers import read_texts
from vikara.patterns.catalogue import Catalogue
from vikara.stats.settings import AnalysisSettings
from vikara.text.document import Text
from vikara.workflows.annotated_works import AnnotatedWorks
from vikara.workflows.groups import ALL_TEXTS, create_unknown_name_error, match_entries

MAX_TEXT_COUNT = 500
ADDED_TEXTS = "added"  # the name of the group of several added files

type ComparedGroups = dict[str, list[str]]  # text ids by the group's name; two groups or none


class CorpusSelection(NamedTuple):
    texts: list[tuple[Entry, Text]]
    groups: ComparedGroups
    annotated_works: AnnotatedWorks | None = None


def read_selection(corpus: Corpus, catalogue: Catalogue, options: AnalysisSettings) -> CorpusSelection:
    """Return the texts of `corpus` that `options` selects, and those that it adds.

    Unless `options.compare` names two groups, added texts are compared with the others.
    """
    added = _read_added_texts(options.add, corpus)
    added_entries = [entry for entry, _ in added]
    known_entries, names = [*corpus.entries, *added_entries], {*options.texts, *(options.compare or ())}
    if unknown := [name for name in options.texts if name not in {entry.id for entry in known_entries}]:
        raise create_unknown_name_error(corpus.name, known_entries, unknown[0])
    entries = [entry for entry in corpus.entries if not options.texts or entry.id in names]
    if len(entries) + len(added) > MAX_TEXT_COUNT:
        raise VikaraError(
            f"{corpus.name}: {len(entries) + len(added):,} texts, and a report holds at most {MAX_TEXT_COUNT}; "
            "join the files of each work, or use `vikara count` for rates alone"
        )
    groups = resolve_groups(corpus.name, [*entries, *added_entries], options.compare)
    if added and entries and not groups:
        added_ids = [entry.id for entry in added_entries]
        groups = {added_ids[0] if len(added) == 1 else ADDED_TEXTS: added_ids, ALL_TEXTS: [e.id for e in entries]}
    # A corpus of whole DCS works is read from the annotated sentences, so that gold rates are of the same tokens.
    if corpus.is_annotated:
        works = AnnotatedWorks(load_dcs(), [entry.dcs_work or "" for entry in entries], catalogue)
        texts = [(entry, build_work_text(works.dcs, entry.dcs_work or "")) for entry in entries]
        return CorpusSelection([*texts, *added], groups, works)
    return CorpusSelection([*((entry, corpus.read(entry)) for entry in entries), *added], groups)


def resolve_groups(corpus_name: str, entries: Sequence[Entry], names: tuple[str, str] | None) -> ComparedGroups:
    """Return the ids among `entries` for each of two `names`. A text that both name counts in the smaller group."""
    groups = {name: [entry.id for entry in match_entries(entries, name)] for name in names or ()}
    for name in groups:
        if not groups[name]:
            raise create_unknown_name_error(corpus_name, entries, name)
    if names:
        smaller, larger = sorted(names, key=lambda name: len(groups[name]))
        groups[larger] = [text_id for text_id in groups[larger] if text_id not in groups[smaller]]
        if not groups[larger]:
            raise VikaraError(f"{corpus_name}: {smaller!r} and {larger!r} are the same texts; compare two that differ")
    return groups


def _read_added_texts(paths: Sequence[str], corpus: Corpus) -> list[tuple[Entry, Text]]:
    """Return an undated entry for each text in `paths`. Its id is the file's stem, with a number if that is taken."""
    used_ids, added = {ALL_TEXTS, *(entry.id for entry in corpus.entries)}, []
    for text in read_texts(paths):
        stem = Path(text.name).stem
        candidates = (stem if number == 1 else f"{stem}_{number}" for number in range(1, len(used_ids) + 2))
        text_id = next(candidate for candidate in candidates if candidate not in used_ids)
        used_ids.add(text_id)
        added.append((Entry(id=text_id, title=text_id), text))
    return added
