# @package _global_
# The paper's recipe. docs/paper.md gives the section that each setting comes from.
defaults:
  - _self_
  - override /corpus: paper
  - override /patterns: paper
  - override /encoder: mbert
  - override /head: cls
  - override /supervision: weak
training:
  epochs: 3
  period_weight: 0.1
  checks: 20
  validation_batches: 8
head:
  confidence_target: weak_label
  batch_size: 32
optimizer:
  lr: 1.0e-3
encoder:
  learning_rate: 1.0e-4
  freeze_embeddings: false
  dropout: 0.1
weak:
  partial_labels: false
  silent_weight: 1.0   # unmatched words are the negatives
tuning:
  trials: 0            # keep the thresholds 0.75 and 0.25, and the regex weight 0.65
evaluation:
  sampled_words: 1000
analysis:
  per: written
