"""Compare the rates in two groups of passages, with sections as the sampling units."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse, special, stats
from scipy.optimize.elementwise import find_root

from vikara.core.arrays import FloatArray
from vikara.stats.multiple_testing import compute_adaptive_q_values

# A cap on the detector's relative standard error in one text. Above it, a rate's interval reflects errors on single
# words, which the variance between sections already includes.
MAX_SYSTEMATIC_ERROR = 0.1
Z = 1.96


class SampleCounts(NamedTuple):
    """The sufficient statistics of a set of sections.

    `table` has a row for each item: its `count` of detections, the corrected `estimate` of that count and the 95%
    `margin` of the estimate, and the sums over sections of count² (`count_squares`) and count × size (`products`).
    """

    words: float
    section_sizes: FloatArray
    table: pd.DataFrame


def summarize_sample(
    items: Sequence[str],
    item_index: NDArray[np.integer],
    section_index: NDArray[np.integer],
    section_sizes: FloatArray,
    rates: pd.DataFrame | None = None,
) -> SampleCounts:
    """Return the statistics of the hits that have these indices into `items` and into `section_sizes`.

    `rates` has `words`, `rate`, `low` and `high` for each of `items`. Without it, the counts are taken as exact.
    """
    shape = (len(items), len(section_sizes))
    counts = sparse.csr_array((np.ones(len(item_index)), (item_index, section_index)), shape)
    columns = {"count": counts.sum(1), "count_squares": (counts**2).sum(1), "products": counts @ section_sizes}
    table = pd.DataFrame(columns, pd.Index(items, name="feature"))
    if rates is None:
        return SampleCounts(
            float(section_sizes.sum()), section_sizes, table.assign(estimate=table["count"], margin=0.0)
        )
    words = rates.words.max()
    table["estimate"] = rates.rate.to_numpy() * words / 1000
    table["margin"] = np.nan_to_num((rates.high - rates.low).to_numpy() / 2 * words / 1000)
    return SampleCounts(words, section_sizes, table.mask(table.estimate.isna(), axis=0))


def pool_samples(samples: Sequence[SampleCounts]) -> SampleCounts:
    """Return the statistics of all the sections of `samples`. An item that one of them can't measure is missing."""
    samples = [sample for sample in samples if sample.words] or samples
    table = pd.concat([sample.table for sample in samples]).groupby(level=0, sort=False).sum(skipna=False)
    section_sizes = np.concatenate([sample.section_sizes for sample in samples])
    return SampleCounts(sum(sample.words for sample in samples), section_sizes, table)


def compute_rate_ratios(first: SampleCounts, second: SampleCounts) -> pd.DataFrame:
    """Return, for each item, the ratio of the `second` rate to the `first`, with its 95% interval and p-value.

    Given the sum of the two counts, the second is binomial, and gets a mid-p test. Both are first divided by
    their design effect.
    """
    items = first.table.index.union(second.table.index, sort=False)
    first, second = (sample._replace(table=sample.table.reindex(items, fill_value=0)) for sample in (first, second))
    table = pd.DataFrame(
        {
            "first_count": first.table["count"].astype("Int64"),
            "second_count": second.table["count"].astype("Int64"),
            "first_rate": 1000 * first.table.estimate / first.words,
            "second_rate": 1000 * second.table.estimate / second.words,
        }
    )
    table["ratio"] = table.second_rate / table.first_rate.where(table.first_rate > 0)
    second_share = second.words / (first.words + second.words)
    design_effect = _compute_design_effect(first, second, second_share)
    first_count, second_count = first.table.estimate / design_effect, second.table.estimate / design_effect
    counts = first_count.to_numpy(float), second_count.to_numpy(float)

    # The design effect is estimated from the sections, so tail probabilities are those of Student's t, with
    # Welch's degrees of freedom.
    weights = ((second_share, first), (1 - second_share, second))
    student = stats.t(1 / sum(weight**2 / max(len(sample.section_sizes) - 1, 1) for weight, sample in weights))
    tail = stats.norm.cdf(student.ppf(0.025))
    bounds = {"ratio_low": _invert_mid_p(tail, *counts), "ratio_high": 1 - _invert_mid_p(tail, *counts[::-1])}
    for name, bound in bounds.items():
        share = pd.Series(bound, items).where(lambda share: share < 1)
        table[name] = (share / (1 - share) * first.words / second.words).round(12)
    smaller_tail = np.minimum(_compute_mid_p(second_share, *counts), _compute_mid_p(1 - second_share, *counts[::-1]))
    table["p"] = np.minimum(1, 2 * student.cdf(stats.norm.ppf(smaller_tail)))
    return table


def _compute_mid_p(share: float, other_count: FloatArray, count: FloatArray) -> FloatArray:
    """Return P(X > count) + P(X = count) / 2, where X is binomial with probability `share` in the two counts' sum."""
    return (special.betainc(count, other_count + 1, share) + special.betainc(count + 1, other_count, share)) / 2


def _invert_mid_p(tail: float, other_count: FloatArray, count: FloatArray) -> FloatArray:
    """Return the share at which `_compute_mid_p` equals `tail`, or 0 where `count` is 0."""
    root = find_root(lambda share, *counts: _compute_mid_p(share, *counts) - tail, (0, 1), args=(other_count, count))
    return np.where(count == 0, 0, root.x)


def judge_differences(ratios: pd.DataFrame, names: tuple[str, str], level: float) -> pd.DataFrame:
    """Return the rows of comparison.csv for `ratios`, which have a `kind`, at the false discovery rate `level`."""
    table = ratios.reset_index()
    table["q"] = compute_adaptive_q_values(table.p)
    is_significant = table.q <= level
    directions = [is_significant & (table.ratio_high < 1), is_significant & (table.ratio_low > 1)]
    table = table.assign(first=names[0], second=names[1])
    table["higher_in"] = np.select(directions, ["first", "second"], "neither")
    leading = ["feature", "first", "second", "higher_in", "first_rate", "second_rate"]
    return table[[*leading, "ratio", "ratio_low", "ratio_high", "p", "q", "first_count", "second_count", "kind"]]


def _compute_design_effect(first: SampleCounts, second: SampleCounts, second_share: float) -> pd.Series:
    """Return each item's variance as a multiple of the Poisson variance; NaN for an item with no detection."""
    counts = first.table["count"], second.table["count"]
    estimates = first.table.estimate, second.table.estimate
    total_count, total_estimate = (pair[0] + pair[1] for pair in (counts, estimates))
    total_count = total_count.where((total_count > 0) & (total_estimate > 0))
    clumping = _compute_clumping(first), _compute_clumping(second)
    # The smaller group contributes more of the variance, but may have too few hits to show its clumping.
    by_variance = second_share * clumping[0] + (1 - second_share) * clumping[1]
    by_hits = (counts[0] * clumping[0] + counts[1] * clumping[1]) / total_count
    relative_variance = sum(
        (sample.table.margin / Z / sample.table.estimate).fillna(0).clip(upper=MAX_SYSTEMATIC_ERROR) ** 2
        for sample in (first, second)
    )
    correction_factor = (total_estimate / total_count).clip(lower=1)  # a correction adds no evidence
    sampling = np.maximum(by_variance, by_hits) * correction_factor
    return sampling + relative_variance * estimates[0] * estimates[1] / total_estimate


def _compute_clumping(sample: SampleCounts) -> pd.Series:
    """Return the variance of each item's count between sections, over its Poisson variance, and at least 1."""
    table, sizes = sample.table, sample.section_sizes
    rate = table["count"] / sizes.sum()
    sum_of_squares = table.count_squares - 2 * rate * table.products + rate**2 * (sizes**2).sum()
    clumping = sum_of_squares / table["count"] * len(sizes) / max(len(sizes) - 1, 1)
    return clumping.fillna(1).clip(lower=1)
