"""Decode the outputs of a morphology head into words with forms, lemmas and tags."""
