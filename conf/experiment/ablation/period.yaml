# @package _global_
# Gold, with the period head.
defaults:
  - /experiment/ablation/gold
  - _self_
training:
  period_weight: 0.1
