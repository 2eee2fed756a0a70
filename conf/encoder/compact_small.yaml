# @package _global_
# A compact encoder of half the width, which trains three times as fast. The ablations use it.
defaults: [compact, _self_]
encoder:
  vocabulary_size: 200000
  embedding_width: 16
  width: 128
