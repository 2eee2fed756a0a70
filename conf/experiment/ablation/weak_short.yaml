# @package _global_
# A quarter of the steps. Every other ablation changes one thing in this, on the same budget.
defaults:
  - /experiment/ablation/weak
  - _self_
training:
  steps: 600
