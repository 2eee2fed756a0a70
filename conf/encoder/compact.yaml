# @package _global_
# Syllable n-gram embeddings, convolutions and BiLSTMs, trained from scratch.
encoder:
  _target_: vikara.training.encoders.compact.CompactEncoder
  name: compact
  vocabulary_size: 480000    # the largest number of n-grams that get an embedding
  min_count: 3               # occurrences that an n-gram needs in the training text
  embedding_width: 32
  width: 256
  layers:                    # each is called with `width` and `dropout`
    - {_target_: vikara.training.encoders.compact.Convolution, _partial_: true}
    - {_target_: vikara.training.encoders.compact.Convolution, _partial_: true}
    - {_target_: vikara.training.encoders.compact.BiLstm, _partial_: true}
    - {_target_: vikara.training.encoders.compact.BiLstm, _partial_: true}
  dropout: 0.15
  ngram_dropout: 0.1         # the probability that an n-gram is replaced by the unknown id
  rare_ngram_dropout: 0.4    # the probability that a span of six syllables loses its rarer n-grams
  freeze_embeddings: false   # for a warm start on little data
  learning_rate: 4.0e-3
  embedding_learning_rate: 2.0e-2
optimizer:
  lr: ${encoder.learning_rate}
  weight_decay: 0.05
