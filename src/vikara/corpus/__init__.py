"""Readers, sources, dates, and the DCS with its split."""
