# @package _global_
# A compact encoder that trains in seconds, for smoke tests.
defaults: [compact, _self_]
encoder:
  vocabulary_size: 5000
  min_count: 1
  embedding_width: 8
  width: 64
  layers:
    - {_target_: vikara.training.encoders.compact.Convolution, _partial_: true}
    - {_target_: vikara.training.encoders.compact.BiLstm, _partial_: true}
  learning_rate: 1.0e-2
  embedding_learning_rate: 3.0e-2
