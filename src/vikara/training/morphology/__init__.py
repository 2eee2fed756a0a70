"""The morphology head, which splits tokens into words and gives each its form, lemma, UPOS and FEATS."""
