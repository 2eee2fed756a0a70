# @package _global_
# Runs every step offline, in seconds. The resulting model is only useful for testing.
defaults:
  - _self_
  - override /corpus: sample
  - override /encoder: compact_tiny
  - override /supervision: weak
gold: sample
training:
  epochs: 12
  width: 64
  checks: 2
tuning:
  trials: 3
