"""Score detectors against gold annotation, and fit a model's config on dev."""
