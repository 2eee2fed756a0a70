"""Trends, comparison and dating. These modules take counts and run no model."""
