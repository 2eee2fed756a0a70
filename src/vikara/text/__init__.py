"""Scripts, normalising, and words with their places in the source."""
