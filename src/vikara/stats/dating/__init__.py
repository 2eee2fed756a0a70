"""Estimating the date of a text's language from counts. These modules import NumPy, but neither pandas nor SciPy."""
