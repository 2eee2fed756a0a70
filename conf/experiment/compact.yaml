# @package _global_
# The compact encoder with the token head, on all the gold. experiment=bundled starts from this model.
defaults:
  - _self_
  - override /encoder: compact
  - override /supervision: gold
training:
  epochs: 9
  passages: 32
  period_weight: 0.1
  width: 96
  validation_batches: 40
tuning:
  words: null
