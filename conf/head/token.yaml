# Predicts the catalogue's features for every subword of a passage in one forward pass.
_target_: vikara.training.heads.token.TokenHead
name: token
loss:                           # of the features; it returns a value for each logit
  _target_: torch.nn.BCEWithLogitsLoss
  reduction: none
confidence_target: correctness  # what the confidence output learns: correctness, or weak_label
self_training: 0.5              # the exponent of the model's own odds in the target of a partial label; 0 ignores them
tag_weight: 1.0                 # with gold, the loss weight of the auxiliary task of predicting a word's tags
period_weight: ${training.period_weight}
learn_temperature: ${training.temperature}
