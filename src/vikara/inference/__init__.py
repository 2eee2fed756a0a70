"""Running an exported model, the ensemble, and rates."""
