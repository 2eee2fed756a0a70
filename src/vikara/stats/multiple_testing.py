"""Control of the false discovery rate."""

import pandas as pd
from scipy import stats


def compute_q_values(p_values: pd.Series) -> pd.Series:
    """Return Benjamini and Hochberg's adjusted `p_values`. A missing value stays missing and counts as no test."""
    tested = p_values.dropna()
    return pd.Series(stats.false_discovery_control(tested), tested.index, float).reindex(p_values.index)


def compute_adaptive_q_values(p_values: pd.Series) -> pd.Series:
    """Return `compute_q_values` times Storey's estimate of the share of true null hypotheses, but no less than p."""
    null_share = min(2 * (1 + (p_values > 0.5).sum()) / max(p_values.count(), 1), 1)
    return (compute_q_values(p_values) * null_share).clip(lower=p_values)
