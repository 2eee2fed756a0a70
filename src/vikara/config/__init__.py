"""Hydra composition into typed configs."""
