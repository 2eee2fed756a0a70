# @package _global_
# The compact encoder on weak labels alone, trained until it has learned them.
defaults:
  - _self_
  - override /corpus: paper
  - override /encoder: compact_small
  - override /supervision: weak
training:
  steps: 2400
  passages: 16
  width: 96
  checks: 1
  features: ${evaluation.benchmark}
tuning:
  trials: 20
  words: 50000
evaluation:
  ages: [vedic, later]
