"""The paper's measures that need no annotation. Neither of them is accuracy."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from vikara.evaluation.calibration import compute_pearson_r

RELATIVE_TOLERANCE = 0.30


class Agreement(NamedTuple):
    rate: float | None
    positive: int  # cells in which both rates are positive and within RELATIVE_TOLERANCE of the larger
    negative: int  # cells in which both rates are 0
    cells: int
    pearson_r: float | None


def compute_agreement(regex_rates: ArrayLike, neural_rates: ArrayLike) -> Agreement:
    """Compare two arrays with a rate for each feature and text. Cells in which either is missing are excluded."""
    rates = np.array([np.ravel(regex_rates), np.ravel(neural_rates)], float)
    regex, neural = rates[:, ~np.isnan(rates).any(axis=0)]
    larger = np.maximum(regex, neural)
    positive, negative = int((abs(regex - neural) < RELATIVE_TOLERANCE * larger).sum()), int((larger == 0).sum())
    rate = (positive + negative) / len(larger) if len(larger) else None
    return Agreement(rate, positive, negative, len(larger), compute_pearson_r(regex, neural))


def compute_detection_rate(rates: ArrayLike) -> float | None:
    """Return the fraction of the non-missing `rates` that are positive. False positives raise it."""
    cells = np.array(rates, float)
    cells = cells[~np.isnan(cells)]
    return float((cells > 0).mean()) if len(cells) else None
