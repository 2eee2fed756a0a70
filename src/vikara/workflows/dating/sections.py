"""The date of each section of a text, and the test for a break between sections."""

from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.stats.dating.change_point import SIGNIFICANCE_LEVEL, compute_split_p_value, find_best_split
from vikara.stats.dating.reference import CHUNK_LENGTH
from vikara.stats.sections import find_run_bounds, merge_short_sections, split_section
from vikara.text.divisions import count_division_levels, get_divisions
from vikara.text.document import Text
from vikara.workflows.dating.estimator import MIN_WORD_COUNT, DateEstimator
from vikara.workflows.dating.hits import TextHits
from vikara.workflows.dating.texts import TextDate, date_text

type SectionUnit = Literal["section", "window"]
type Span = tuple[int, int]

MIN_STEP = 50  # words


class SectionDate(NamedTuple):
    file: str
    section: str
    words: int
    year: int | None  # None if the whole text is too short
    low: int | None
    high: int | None


class ChangePoint(NamedTuple):
    index: int  # type: ignore[assignment]  # of the first section after the best split
    year_before: int
    year_after: int
    p: float
    significant: bool


class SectionDates(NamedTuple):
    sections: list[SectionDate]
    change: ChangePoint | None  # None if there is one section
    whole: TextDate  # its flags apply to the sections too


def date_sections(
    estimator: DateEstimator,
    text: Text,
    by: SectionUnit = "section",
    window: int = CHUNK_LENGTH,
    step: int | None = None,
    depth: int | None = None,
    hits: TextHits | None = None,
) -> SectionDates:
    """Date the divisions of `text` at `depth` (default: the first level with several), or windows of it.

    Windows have about `window` words, and start every `step` words (default: `window`). They are also used for a text
    without divisions. A division that is too short to date is joined to the next. The break test never uses
    overlapping windows. `hits` are those of `estimator` in `text`, if the caller has them.
    """
    _validate_options(by, window, step, depth)
    hits = hits or estimator.find_hits(text)
    if (whole := date_text(estimator, text, hits)).year is None:
        section = SectionDate(text.name, _label_span(text, 0, len(text)), whole.words, None, None, None)
        return SectionDates([section], None, whole)
    labels = _divide_text(text, hits, depth) if by == "section" else {}
    windows = split_section(0, len(text), hits.word_offsets, window)
    tested = list(labels or pairwise(merge_short_sections(windows, hits.word_offsets, MIN_WORD_COUNT * 0.9).tolist()))
    shown = _slide_window(hits.word_offsets, window, step) if step and not labels else tested
    estimates = {span: estimator.estimate_span(hits, *span) for span in {*tested, *shown}}
    sections = [
        SectionDate(
            text.name,
            labels.get(span) or _label_span(text, *span),
            round(estimates[span].words),
            *estimator.round_interval(estimates[span]),
        )
        for span in shown
    ]
    if len(tested) < 2:
        return SectionDates(sections, None, whole)
    calibration = estimator.profile.header.calibration
    years, sizes = np.array([(estimates[span].year, estimates[span].words) for span in tested]).T
    split = find_best_split(years, sizes, calibration.intervals)
    p = compute_split_p_value(split, calibration.split_statistics)
    index = int(np.argmin([abs(start - tested[split.position][0]) for start, _ in shown]))
    before, after = (round(year / 10) * 10 for year in (split.year_before, split.year_after))
    return SectionDates(sections, ChangePoint(index, before, after, p, p <= SIGNIFICANCE_LEVEL), whole)


def _validate_options(by: str, window: int, step: int | None, depth: int | None) -> None:
    if by not in ("section", "window"):
        raise VikaraError(f"a text can't be divided by {by!r}; use section or window")
    for name, value, minimum in (("window", window, MIN_WORD_COUNT), ("step", step, MIN_STEP), ("depth", depth, 1)):
        if value is not None and value < minimum:
            raise VikaraError(f"{name} is {value}; give {minimum} or more")


def _divide_text(text: Text, hits: TextHits, depth: int | None) -> dict[Span, str]:
    """Return the label of each section by its token span; nothing if no level of `text` has two datable sections."""
    level_count = count_division_levels(text)
    if depth and depth > level_count:
        raise VikaraError(f"{text.name}: its references have {level_count} levels of division; give a smaller depth")
    for level in [depth] if depth else range(1, level_count + 1):
        if divisions := get_divisions(text, level):
            bounds = merge_short_sections(find_run_bounds(divisions.indices), hits.word_offsets, MIN_WORD_COUNT)
            if depth or len(bounds) > 2:
                return {
                    (start, stop): _join_range(*(divisions.labels[divisions.indices[i]] for i in (start, stop - 1)))
                    for start, stop in pairwise(bounds.tolist())
                }
    return {}


def _slide_window(word_offsets: NDArray[np.float64], window: int, step: int) -> list[Span]:
    last_start = max(word_offsets[-1] - window, 0)
    starts = np.r_[np.arange(0, last_start, step), last_start]
    bounds = np.searchsorted(word_offsets, [starts, starts + window]).clip(max=len(word_offsets) - 1)
    return list(dict.fromkeys(zip(*bounds.tolist(), strict=True)))


def _label_span(text: Text, start: int, stop: int) -> str:
    first, last = text.get_references([start, stop - 1])
    if first and last:
        return _join_range(first, last)
    return "lines " + _join_range(str(text.line[start]), str(text.line[stop - 1]))


def _join_range(first: str, last: str) -> str:
    return first if first == last else f"{first}–{last}"
