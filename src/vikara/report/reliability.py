"""The reliability diagram of an evaluation."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure


def plot_reliability_diagram(bins: Mapping[Any, Sequence[Mapping[str, float]]], path: Path) -> None:
    """Write to `path` a line through each detector's `bins`. A calibrated detector follows the diagonal."""
    figure = Figure(figsize=(4.5, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="0.7", linewidth=1)
    for (detector, rows), marker in zip(bins.items(), "ox^", strict=False):
        confidence, accuracy = ([row[key] for row in rows] for key in ("confidence", "accuracy"))
        axes.plot(confidence, accuracy, marker=marker, label=f"{detector} ({len(rows)} bins)")
    axes.set(xlabel="Predicted probability", ylabel="Fraction correct", xlim=(0, 1), ylim=(0, 1), aspect="equal")
    axes.legend(frameon=False)
    figure.savefig(path)
