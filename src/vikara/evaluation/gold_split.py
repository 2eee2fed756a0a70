"""The train, dev and test splits of a user's CoNLL-U."""

from pathlib import Path

from vikara.core.errors import VikaraError
from vikara.corpus.dcs_split import Split
from vikara.text.annotation import AnnotationTable

BUNDLED_GOLD = (None, "dcs", "sample")


def is_annotation_path(gold: str | None) -> bool:
    """Return whether the setting `gold` names CoNLL-U (a file or a directory), and not a table or a bundled set."""
    path = Path(gold or "")
    return gold not in BUNDLED_GOLD and (path.is_dir() or path.suffix.lower() in (".conllu", ".conll"))


def select_split(table: AnnotationTable, split: Split, source: str) -> AnnotationTable:
    """Return the sentences of `table` in `split`. `source` names the file in the error for an empty split."""
    selected = table.select(split)
    if not len(selected.text):
        raise VikaraError(
            f"{source}: none of its {len(table.columns['split'])} sentences falls in the {split} split "
            "(80% train, 10% dev, 10% test); annotate more sentences"
        )
    return selected
