# @package _global_
# Applied with hydra/sweeper=optuna. Every command's objective is better when it is higher.
hydra:
  sweeper:
    direction: maximize
