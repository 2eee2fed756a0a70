# @package _global_
# Run a sweep's jobs in parallel on this machine.
defaults:
  - override /hydra/launcher: joblib
