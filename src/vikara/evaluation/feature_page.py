"""The catalogue and its scores as a Markdown page."""

from collections.abc import Iterator
from typing import get_args

from vikara.evaluation.classification import ConfusionCounts
from vikara.evaluation.pattern_scores import PatternScore
from vikara.patterns.schema import Domain

SHOWN_AGES = ("vedic", "later")
ESCAPES = str.maketrans({"\n": " "} | {mark: "\\" + mark for mark in "\\|*_`[]<>"})
INTRODUCTION = """# Features

This page is made by `{command}`.

The catalogue has {total} features, and {scored} of them have a gold condition. The figures are for the patterns alone,
on {words:,} written words of the {split} split of the Digital Corpus of Sanskrit (Oliver Hellwig, CC BY 4.0). Each cell
gives precision / recall, and the number of true cases in brackets. A dash is a value that can't be measured.
"""


def render_feature_page(scores: list[PatternScore], split: str, words: int, command: str) -> Iterator[str]:
    scored = sum(bool(score.feature.gold) for score in scores)
    yield INTRODUCTION.format(command=command, total=len(scores), scored=scored, words=words, split=split)
    if split != "test":
        yield "The rules were written with this split in view, so unseen text will score somewhat lower.\n"
    for domain in get_args(Domain):
        if rows := sorted((s for s in scores if s.feature.domain == domain), key=lambda s: s.feature.category):
            yield f"## {domain.capitalize()} ({len(rows)})\n"
            yield "| Feature | Category | Description | Example | Source | Vedic | Later |"
            yield "|---|---|---|---|---|---|---|"
            yield from map(_row, rows)
            yield ""


def format_value(value: float | None, form: str = ".2f") -> str:
    return "–" if value is None else format(value, form)


def _row(score: PatternScore) -> str:
    feature = score.feature
    description = feature.description.translate(ESCAPES)
    description += f" Rival of `{feature.variant_of}`." if feature.variant_of else ""
    description += " Needs accents." if feature.requires else ""
    example = min(feature.matches, key=len, default="").translate(ESCAPES).replace(r"\<", "**").replace(r"\>", "**")
    figures = [_cell(score.tallies.get(age)) if feature.gold else "no gold" for age in SHOWN_AGES]
    cells = [f"`{feature.id}`", feature.category, description, example, (feature.source or "").translate(ESCAPES)]
    return f"| {' | '.join(cells + figures)} |"


def _cell(tally: ConfusionCounts | None) -> str:
    return (
        f"{format_value(tally.precision)} / {format_value(tally.recall)} ({tally.true:,})"
        if tally
        else format_value(None)
    )
