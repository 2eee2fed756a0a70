import pandas as pd
import pytest

from vikara.stats.detection_rates import summarize_detection


def test_detection_and_agreement_by_period():
    counts = {  # of the features x, y and unlearned
        "a": {"patterns": [10, 0, 1], "neural": [12, 0, 1]},
        "b": {"patterns": [10, 0, 1], "neural": [20, 3, 1]},
        "c": {"patterns": [0, 0, 0], "neural": [0, 0, 0]},
        "d": {"patterns": [0, None, 0], "neural": [5, None, 0]},
    }
    rows = [
        (text, kind, feature, count, 1000)
        for text, kinds in counts.items()
        for kind, row in kinds.items()
        for feature, count in zip(["x", "y", "unlearned"], row, strict=True)
    ]
    rates = pd.DataFrame(rows, columns=["text", "detector", "feature", "count", "words"])
    periods = pd.Series(["early", "early", "late", "late"], list("abcd"))
    table = summarize_detection(rates.set_index(["text", "detector", "feature"]), periods, "neural", {"x", "y"})
    assert table.cells.tolist() == [6, 5, 11]
    assert table.detection_neural.tolist() == pytest.approx([5 / 6, 1 / 5, 6 / 11])
    assert table.agreement.tolist() == pytest.approx([2 / 4, 2 / 3, 4 / 7])
    assert (table.positive.tolist(), table.negative.tolist()) == ([1, 0, 1], [1, 2, 3])
    # The texts' rates are 2/3, 1 and 0, 1/2: squares between are 49/144, and within 13/72 on two degrees of freedom.
    assert table.anova_f.iloc[-1] == pytest.approx(49 / 13)
