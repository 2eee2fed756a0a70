# @package _global_
# Gold and weak labels together.
defaults:
  - /experiment/ablation/weak_short
  - _self_
  - override /supervision: mixed
