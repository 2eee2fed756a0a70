# @package _global_
# mBERT with the token head, on weak labels. It reads about as many subwords as mbert_cls.
defaults:
  - /experiment/ablation/weak_short
  - _self_
  - override /encoder: mbert
training:
  steps: 400
  passages: 8
  width: 128
  validation_batches: 2
tuning:
  words: 4000
evaluation:
  words: 4000
