import numpy as np
import pandas as pd
import pytest

from vikara.stats.shares import compute_variant_shares


def test_a_share_has_wilsons_interval_and_is_missing_without_the_slot():
    counts = pd.DataFrame({"ebhis": [40, 0, np.nan], "ais": [60, 0, 5], "other": 7}, ["old", "empty", "unknown"])
    shares = compute_variant_shares(counts, [["ebhis", "ais"]])
    assert shares.index.tolist() == [("old", "ebhis"), ("old", "ais")]
    assert shares.loc["old", "ebhis"].tolist() == pytest.approx([0.4, 0.3094, 0.4980], abs=1e-4)
