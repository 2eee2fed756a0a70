from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from vikara.stats.sections import assign_sampling_units, merge_short_sections, split_section
from vikara.text.document import References, Text


def build_hymns(lengths):
    text = Text.from_words(["agnim"] * sum(lengths))
    verse_starts = [
        (start + offset, f"1.{hymn}.{offset}")
        for hymn, (start, length) in enumerate(zip(np.cumsum([0, *lengths]), lengths, strict=False), 1)
        for offset in range(0, length, 10)
    ]
    tokens, labels = zip(*verse_starts, strict=True)
    return replace(text, references=References(text.start[list(tokens)].tolist(), labels))


def test_hymns_are_the_units_with_short_ones_joined_and_long_ones_split():
    text = build_hymns([20, 100, 1000, *[200] * 20])
    units = assign_sampling_units(text, np.ones(len(text), bool))
    assert np.bincount(units).tolist() == [120, 500, 500, *[200] * 20]


def test_a_text_without_divisions_has_ten_units_or_more_and_masked_tokens_have_none():
    text, mask = Text.from_words(["agnim"] * 1000), np.arange(1000) % 2 == 0
    units = assign_sampling_units(text, mask)
    assert np.bincount(units[mask]).tolist() == [50] * 10
    assert set(units[~mask]) == {-1}


@given(st.lists(st.integers(1, 400), min_size=1, max_size=30))
def test_merged_and_split_sections_cover_the_text(lengths):
    bounds = np.cumsum([0, *lengths])
    offsets = np.arange(bounds[-1] + 1.0)
    merged, split = merge_short_sections(bounds, offsets, 250), split_section(0, bounds[-1], offsets, 250)
    assert (merged[0], merged[-1]) == (split[0], split[-1]) == (0, bounds[-1])
    assert set(merged) <= set(bounds)
    assert np.diff(merged).min() >= min(250, bounds[-1])
    assert np.ptp(np.diff(split)) <= 2
