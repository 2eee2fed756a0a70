# @package _global_
# All the gold in place of weak labels.
defaults:
  - /experiment/ablation/weak_short
  - _self_
  - override /supervision: gold
