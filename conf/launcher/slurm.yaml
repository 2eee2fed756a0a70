# @package _global_
# Submit a sweep's jobs to a SLURM cluster. This needs MLFLOW_TRACKING_URI, and often hydra.launcher.partition.
defaults:
  - override /hydra/launcher: submitit_slurm
hydra:
  launcher:
    timeout_min: 240
    cpus_per_task: 2
    mem_gb: 8
