"""Encoders, heads and the Lightning loop."""
