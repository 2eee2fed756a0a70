"""Indices of complexity for verbs, nouns and compounds, and a test of whether complexity is lost or moved.

The inflectional indices are effective numbers: how many equally common forms would be as hard to predict as the
text's own. They are rarefied to samples of equal size, so that they do not depend on the text's length.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import special, stats

from vikara.patterns.catalogue import Catalogue
from vikara.stats.permutation import sample_permutations
from vikara.stats.trends import MIN_TEXT_COUNT

TENSES_AND_MOODS = [
    *("present_indicative", "imperfect", "aorist", "perfect", "future"),
    *("subjunctive", "injunctive", "optative", "imperative", "precative"),
]
# The annotation calls these forms subjunctive or imperative by the age of the text, so they are no evidence.
CONVENTIONAL_MOOD_FEATURE = "first_person_hortative"
CASES = ["nominative", "accusative", "instrumental", "dative", "ablative", "genitive", "locative", "vocative"]
SAMPLE_SIZE = 50  # consecutive forms
PERMUTATION_COUNT = 9999

INDICES = {
    "verbal": ("Verbs", f"Effective number of finite tenses and moods in {SAMPLE_SIZE} consecutive verbs, out of ten"),
    "nominal": ("Nouns: cases", f"Effective number of cases in {SAMPLE_SIZE} consecutive forms, out of eight"),
    "endings": ("Nouns: endings", "Effective number of endings in a slot that has rival ones"),
    "compounding": ("Compounding", "Compounds per 100 words"),
}
INDEX_SUBJECTS = {
    "verbal": "the variety of tenses and moods",
    "nominal": "the variety of cases",
    "endings": "the variety of noun endings",
    "compounding": "compounding",
}


def compute_inflection_indices(
    catalogue: Catalogue, token_index: NDArray[np.integer], feature_index: NDArray[np.integer]
) -> dict[str, float]:
    """Return the three inflectional indices of a text from its hits, which are sorted by `token_index`.

    An index is NaN if `catalogue` lacks one of its features, or the text has fewer than SAMPLE_SIZE such forms.
    """
    ids = catalogue.ids
    is_conventional = np.array([name == CONVENTIONAL_MOOD_FEATURE for name in ids])[feature_index]
    verbs = feature_index[~np.isin(token_index, token_index[is_conventional])]
    groups = catalogue.get_variant_groups()
    endings = [group for group in groups if all(catalogue[form].category == "noun endings" for form in group)]
    return {
        "verbal": compute_effective_number(verbs, ids, [TENSES_AND_MOODS]),
        "nominal": compute_effective_number(feature_index, ids, [CASES]),
        "endings": compute_effective_number(feature_index, ids, endings),
    }


def compute_effective_number(feature_index: NDArray[np.integer], ids: Sequence[str], slots: list[list[str]]) -> float:
    """Return the exponential of the mean entropy of the form, given its slot, over all runs of SAMPLE_SIZE forms.

    `feature_index` is a sequence of indices into `ids`; those that are in none of `slots` are skipped.
    """
    forms = [form for slot in slots for form in slot]
    if not set(forms) <= set(ids):
        return np.nan
    sequence = feature_index[np.isin(feature_index, [ids.index(form) for form in forms])]
    if len(sequence) < SAMPLE_SIZE:
        return np.nan
    information = 0.0
    for slot in slots:
        totals = [np.cumsum(np.r_[False, sequence == ids.index(form)]) for form in slot]
        counts = np.array([total[SAMPLE_SIZE:] - total[:-SAMPLE_SIZE] for total in totals])
        information += (special.entr(counts).sum(axis=0) - special.entr(counts.sum(axis=0))).mean()
    return float(np.exp(information / SAMPLE_SIZE))


def compute_compounding(counts: pd.DataFrame, words: pd.Series) -> pd.Series:
    """Return compounds per 100 `words` by text; NaN for a very short text, or if `counts` lacks that feature."""
    return 100 * counts.reindex(columns=["compound"]).compound / words.where(words >= SAMPLE_SIZE)


def summarize_by_period(values: pd.DataFrame, periods: pd.Series) -> pd.DataFrame:
    """Return each index's mean over a period's texts, with Student's 95% interval clipped at the index's minimum."""
    groups = values.groupby(periods, observed=True)
    table = pd.DataFrame({"texts": groups.count().unstack(), "mean": groups.mean().unstack()})
    margin = stats.t.ppf(0.975, table.texts - 1) * groups.sem().unstack()
    minimum = np.where(table.index.get_level_values(0) == "compounding", 0, 1)
    table = table.assign(low=(table["mean"] - margin).clip(lower=minimum), high=table["mean"] + margin)
    return table.rename_axis(["index", "period"]).reset_index()


def correlate_with_date(values: pd.DataFrame, dates: pd.Series, seed: int = 0) -> pd.DataFrame:
    """Return Spearman's correlation of each index with `dates`, its permutation p-value, and Holm's adjustment."""
    table, rng = pd.DataFrame(np.nan, values.columns, ["spearman_rho", "spearman_p"]), np.random.default_rng(seed)
    for name in values:
        pairs = pd.DataFrame({"value": values[name], "date": dates}).dropna()
        if len(pairs) >= MIN_TEXT_COUNT and (pairs.nunique() > 1).all():
            value_ranks, date_ranks = stats.zscore(pairs.rank().to_numpy()).T
            permutations = sample_permutations(np.zeros(len(pairs), np.intp), PERMUTATION_COUNT, rng)
            rho, permuted = (ranks @ value_ranks / len(pairs) for ranks in (date_ranks, date_ranks[permutations]))
            table.loc[name] = rho, (1 + (abs(permuted) >= abs(rho) - 1e-9).sum()) / (1 + PERMUTATION_COUNT)
    ordered = table.spearman_p.dropna().sort_values()
    return table.assign(holm_p=(ordered * np.arange(len(ordered), 0, -1)).cummax().clip(upper=1))


def state_complexity_answer(correlations: pd.DataFrame, level: float) -> str | None:
    """Return one sentence on whether complexity is lost or moved, from `correlations` as `correlate_with_date` gives.

    It has moved if one index falls and another rises, each with `holm_p` at most `level`. None if there is no test.
    """
    tested = correlations.dropna()
    if tested.empty:
        return None
    changed = tested[tested.holm_p <= level]
    falling, rising = changed[changed.spearman_rho < 0], changed[changed.spearman_rho > 0]
    if changed.empty:
        verdict = "Complexity is shown neither to be lost nor to move"
    elif len(falling) and len(rising):
        verdict = "Complexity moves"
    else:
        verdict = "Complexity is lost, with no gain shown" if len(falling) else "Complexity grows, with no loss shown"
    steady = tested.drop(changed.index)
    groups = [(falling, "falls", "fall"), (rising, "rises", "rise"), (steady, "shows no trend", "show no trend")]
    clauses = [
        f"{_list_indices(group)} {singular if len(group) == 1 else plural}"
        for group, singular, plural in groups
        if len(group)
    ]
    return f"{verdict}: {'; '.join(clauses)} (Spearman's ρ with date, permutation test with Holm's correction)."


def _list_indices(correlations: pd.DataFrame) -> str:
    *others, last = (
        f"{INDEX_SUBJECTS[str(name)]} (ρ = {rho:.2f}, p = {p:.2g})".replace("= -", "= −")
        for name, rho, p in correlations[["spearman_rho", "holm_p"]].itertuples()
    )
    return f"{', '.join(others)} and {last}" if others else last
