# @package _global_
# Makes the bundled model from the encoder of experiment=compact's model, which model= must name.
defaults:
  - override /encoder: compact
  - override /head: morphology
  - override /supervision: gold
  - _self_
encoder:
  freeze_embeddings: true
  dropout: 0.1
  rare_ngram_dropout: 0.5
  learning_rate: 1.2e-3
optimizer:
  lr: 3.0e-3
head:
  hidden_width: 256
training:
  epochs: 10
  minutes: 50
  passages: 20
  passage_words: 80
  warmup_share: 0.03
  validation_batches: 20
tuning:
  words: null
