# @package _global_
# mBERT with the cls head: a step has 8 words, not 8 passages.
defaults:
  - /experiment/ablation/mbert_token
  - _self_
  - override /head: cls
training:
  checks: 4
  validation_batches: 6
evaluation:
  sampled_words: 4000
