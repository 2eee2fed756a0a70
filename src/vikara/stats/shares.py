"""A form's share among the variants of its slot, which is independent of how often a text uses the slot."""

import numpy as np
import pandas as pd
from statsmodels.stats.proportion import proportion_confint


def compute_variant_totals(counts: pd.DataFrame, variant_groups: list[list[str]]) -> pd.DataFrame:
    """Return, for each text (row) and each feature in `variant_groups` (column), the sum of its group's `counts`."""
    totals = {form: counts[forms].sum(axis=1, skipna=False) for forms in variant_groups for form in forms}
    return pd.DataFrame(totals, counts.index, dtype=float)


def compute_variant_shares(counts: pd.DataFrame, variant_groups: list[list[str]]) -> pd.DataFrame:
    """Return shares with Wilson's 95% interval by text and feature, omitting those whose group total is below 1."""
    totals = compute_variant_totals(counts, variant_groups).stack()
    totals = totals[totals >= 1]
    form_counts = counts.stack().reindex(totals.index)
    low, high = proportion_confint(form_counts.to_numpy(), totals.to_numpy(), method="wilson")
    return pd.DataFrame(
        {"rival_share": form_counts / totals, "rival_low": np.maximum(low, 0), "rival_high": np.minimum(high, 1)}
    )
