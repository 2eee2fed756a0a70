# Stop when `patience` validations in a row bring no improvement, and export the best checkpoint.
defaults: [best_checkpoint, _self_]
early_stopping:
  _target_: pytorch_lightning.callbacks.EarlyStopping
  monitor: ${..best_checkpoint.monitor}
  mode: ${..best_checkpoint.mode}
  patience: 3
