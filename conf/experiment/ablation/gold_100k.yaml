# @package _global_
# Gold for 100,000 words.
defaults:
  - /experiment/ablation/gold
  - _self_
annotated:
  words: 100000
