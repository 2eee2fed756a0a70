"""The vikara command."""
