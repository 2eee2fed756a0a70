"""Train, tune, evaluate and analyze."""
