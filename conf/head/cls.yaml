# @package _global_
# The paper's head: one forward pass for each token, paired with its context window.
defaults: [token@head, _self_]
head:
  _target_: vikara.training.heads.cls.ClsHead
  name: cls
  examples: 50000        # tokens in an epoch
  negative_share: 0.25   # the fraction of them that have no feature
  context_tokens: 20     # on each side of the token; a step takes time in proportion to the window
  batch_size: 8
optimizer:
  lr: 3.0e-5             # with batches this small, a faster head can make mBERT give every token one output
encoder:
  learning_rate: ${optimizer.lr}
