# @package _global_
# Gold for 10,000 words.
defaults:
  - /experiment/ablation/gold
  - _self_
annotated:
  words: 10000
