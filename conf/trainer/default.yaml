# Add any other option of Lightning's Trainer with ++trainer.OPTION=VALUE.
_target_: pytorch_lightning.Trainer
accelerator: auto            # a CUDA GPU if there is one, and otherwise the CPU
devices: ${training.devices}
precision: null              # null is bf16-mixed where the hardware implements it, and otherwise 32-true
gradient_clip_val: 1.0
accumulate_grad_batches: 1
num_sanity_val_steps: 0
enable_progress_bar: false
enable_model_summary: false
use_distributed_sampler: false  # the data module divides the batches between processes
