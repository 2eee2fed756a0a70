# @package _global_
# Run a sweep's jobs through submitit on this machine, to test a sweep before launcher=slurm.
defaults:
  - override /hydra/launcher: submitit_local
hydra:
  launcher:
    timeout_min: 240
