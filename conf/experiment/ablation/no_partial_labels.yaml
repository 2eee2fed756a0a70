# @package _global_
# Weak labels from the rules' matches alone, so that every miss is a negative.
defaults:
  - /experiment/ablation/weak_short
  - _self_
weak:
  partial_labels: false
