# Splits each token into words, and gives each its form, lemma, UPOS and FEATS. It needs supervision=gold.
_target_: vikara.training.morphology.head.MorphologyHead
name: morphology
hidden_width: 192        # of the layer under the word classifiers
min_feats_count: 8       # occurrences that a FEATS combination needs in the training data to become a class
decoder_tokens: 160000   # validation tokens on which the decoder's weights are fitted after training
loss_weights:
  boundary: 1.0          # whether a word ends in a subword
  offset: 1.0            # at which letter it ends
  fusion: 1.0            # the initial vowel that the next word has lost
  feats: 1.0
  upos: 0.5
  ends_sentence: 0.3
  mantra: 0.2
  earliest_period: 0.1   # whether the text is Vedic, by which probabilities are calibrated
