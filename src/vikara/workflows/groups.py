"""The passages that a side of a comparison names, such as `rigveda:2-7`, `prose:no-mantras` or `my_text.txt`."""

import logging
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from vikara.core.errors import VikaraError
from vikara.corpus.manifest import BUNDLED, Corpus, load_corpus
from vikara.corpus.manifest_entry import Entry
from vikara.corpus.parts import parse_ranges
from vikara.formats.readers import ReadOptions, read_texts
from vikara.stats.settings import MantraSelection
from vikara.text.document import Text

ALL_TEXTS = "all"
MANTRA_SUFFIXES: dict[str | None, MantraSelection] = {None: "include", "mantras": "only", "no-mantras": "exclude"}
SELECTOR = re.compile(r"(.+?)(?::(\d[\d\s.,;–—to-]*))?(?::(mantras|no-mantras))?", re.DOTALL)

log = logging.getLogger(__name__)


class GroupMember(NamedTuple):
    text: Text
    mantras: MantraSelection = "include"
    references: str | None = None  # ranges such as "2-7"; None for the whole text


type Selector = str | Path | Text | GroupMember


def iter_members(selector: Selector, corpus: Corpus | None, options: ReadOptions) -> Iterator[GroupMember]:
    """Yield the texts that `selector` names. A string is NAME[:RANGE][:mantras|:no-mantras].

    NAME is an id, a period or a genre in `corpus`, or `all`; failing that, a path or the name of a bundled corpus.
    """
    if isinstance(selector, GroupMember | Text):
        yield selector if isinstance(selector, GroupMember) else GroupMember(selector)
        return
    name, references, suffix = str(selector), None, None
    if isinstance(selector, str) and not Path(selector).exists() and (match := SELECTOR.fullmatch(selector)):
        name, references, suffix = match.groups()
    if references:
        try:
            parse_ranges(references)
        except ValueError as error:
            raise VikaraError(f"{selector}: {error}") from error
    entries = match_entries(corpus.entries, name) if corpus and isinstance(selector, str) else []
    if not entries and name in BUNDLED and not Path(name).exists():
        corpus = load_corpus(name)
        entries = corpus.entries
    if corpus and entries:
        if corpus.model_composed:
            log.info(f"{selector}: the texts of this corpus are model-composed, and are no evidence about Sanskrit.")
        texts: Iterator[Text] = map(
            corpus.read, replace(corpus, entries=entries).with_defaults(options.scheme, options.layer).entries
        )
    elif corpus and name != "-" and not Path(name).expanduser().exists():
        raise create_unknown_name_error(corpus.name, corpus.entries, name)
    else:
        texts = read_texts([name], options)
    yield from (GroupMember(text, MANTRA_SUFFIXES[suffix], references) for text in texts)


def name_group(selectors: Sequence[Selector]) -> str:
    """Return the `selectors` as the user wrote them, joined by plus signs."""
    texts = (selector.text if isinstance(selector, GroupMember) else selector for selector in selectors)
    return " + ".join(text.name if isinstance(text, Text) else str(text) for text in texts)


def match_entries(entries: Sequence[Entry], name: str) -> list[Entry]:
    """Return the entry whose id is `name`, or else those of that title, period or genre, or all for `all`."""
    if exact := [entry for entry in entries if entry.id == name]:
        return exact
    for key in ("id", "title", "period", "genre"):
        if matches := [entry for entry in entries if _fold_name(getattr(entry, key) or "") == _fold_name(name) != ""]:
            return matches
    return list(entries) if name == ALL_TEXTS else []


def create_unknown_name_error(corpus_name: str, entries: Sequence[Entry], name: str) -> VikaraError:
    groups = dict.fromkeys([*(entry.period for entry in entries), *(entry.genre for entry in entries), ALL_TEXTS])
    return VikaraError(
        f"{corpus_name}: there is no text {name!r}; its ids are {', '.join(entry.id for entry in entries)}, "
        f"and its groups are {', '.join(filter(None, groups))}"
    )


def _fold_name(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.replace("_", " ").casefold().split()))
