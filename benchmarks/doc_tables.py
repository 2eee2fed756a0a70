"""Write measured tables into a page of the docs, between its `<!-- name -->` and `<!-- end -->` comments."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"


def format_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def replace_tables(page: str, tables: dict[str, str]) -> None:
    text = (DOCS / page).read_text(encoding="utf-8")
    section = re.compile(rf"<!-- ({'|'.join(tables)}) -->\n.*?<!-- end -->", re.DOTALL)
    text = section.sub(lambda found: f"<!-- {found[1]} -->\n{tables[found[1]]}\n<!-- end -->", text)
    (DOCS / page).write_text(text, encoding="utf-8")
    print(*tables.values(), sep="\n\n")
