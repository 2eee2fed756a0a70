# @package _global_
# Gold, with no temperature learned or refitted.
defaults:
  - /experiment/ablation/gold
  - _self_
training:
  temperature: false
