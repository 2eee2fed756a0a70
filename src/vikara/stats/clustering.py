"""Principal components and Ward's clustering of the texts' standardized rates."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import linalg, stats
from scipy.cluster import hierarchy

MAX_COMPONENT_COUNT = 5


class ClusteringResult(NamedTuple):
    coordinates: pd.DataFrame  # by text: cluster, pc1, pc2, ...
    loadings: pd.DataFrame  # by feature: pc1, pc2, ...
    explained: list[float]  # each component's share of the variance
    leaves: list[str]  # the texts in the dendrogram's order
    links: list[tuple[list[float], list[float]]]  # each merge as four vertices: leaf positions, and heights


def cluster_texts(rates: pd.DataFrame, cluster_count: int) -> ClusteringResult | None:
    """Return the clustering on the columns of `rates` that vary and have no NaN; None below 3 texts or 2 columns."""
    usable = rates.loc[:, rates.notna().all() & (rates.nunique() > 1)]
    if len(usable) < 3 or usable.shape[1] < 2:
        return None
    standardized = stats.zscore(usable.to_numpy(float))
    left, singular_values, right = linalg.svd(standardized, full_matrices=False)
    component_count = min(MAX_COMPONENT_COUNT, len(usable) - 1, usable.shape[1])
    scores = (left * singular_values)[:, :component_count]
    signs = np.where(scores[0] > 0, -1, 1)  # the sign is arbitrary: give the first text a negative score
    names = [f"pc{index + 1}" for index in range(component_count)]

    tree = hierarchy.linkage(standardized, "ward", optimal_ordering=True)
    dendrogram = hierarchy.dendrogram(tree, no_plot=True)
    coordinates = pd.DataFrame(scores * signs, usable.index, names)
    coordinates.insert(0, "cluster", pd.factorize(hierarchy.fcluster(tree, cluster_count, "maxclust"))[0] + 1)
    positions = (np.array(dendrogram["icoord"]) - 5) / 10  # SciPy draws its leaves at 5, 15, 25, ...
    return ClusteringResult(
        coordinates,
        pd.DataFrame(right[:component_count].T * signs, usable.columns, names),
        (singular_values**2 / (singular_values**2).sum())[:component_count].tolist(),
        usable.index[dendrogram["leaves"]].tolist(),
        list(zip(positions.tolist(), np.array(dendrogram["dcoord"]).tolist(), strict=True)),
    )
