import numpy as np
import pytest

from vikara.stats.dispersion import compute_clumping, compute_dispersion


def test_dispersion_of_even_clumped_and_rare_features():
    counts, sizes = np.column_stack([np.full(10, 2), 10 * np.eye(10)[0], np.eye(10)[0]]), np.full(10, 10.0)
    assert compute_dispersion(counts, sizes).tolist() == pytest.approx([0, 0.9, np.nan], nan_ok=True)
    assert compute_clumping(counts, sizes).tolist() == pytest.approx([1, (9**2 + 9) / 9, 1])
