# @package _global_
# mBERT with the token head, in about half an hour on one core. That is a fraction of an epoch, spent mostly on Vedic.
defaults:
  - _self_
  - override /corpus: paper
  - override /supervision: mixed
training:
  steps: 1600
  passages: 14
  passage_words: 14
  validation_batches: 6
  features: ${evaluation.benchmark}
head:
  tag_weight: 0.0
annotated:
  repeats: {vedic: 25}
weak:
  mixed_share: 0.05
tuning:
  trials: 60
  words: 15000
evaluation:
  ages: [vedic]
