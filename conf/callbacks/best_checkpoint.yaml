# Export the checkpoint with the lowest validation loss, in place of the last one.
defaults: [default, _self_]
best_checkpoint:
  _target_: pytorch_lightning.callbacks.ModelCheckpoint
  monitor: validation/loss
  mode: min
  filename: best
  save_on_train_epoch_end: false
