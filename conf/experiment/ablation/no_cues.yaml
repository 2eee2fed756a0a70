# @package _global_
# Weak labels from the rules alone, without Algorithm 1's context cues.
defaults:
  - /experiment/ablation/weak_short
  - _self_
weak:
  cues: false
