trials: 40           # of Optuna's search for the ensemble's weights and thresholds
words: 20000         # tokens of each age from dev; null for all
workers: 1           # trials that run at once
temperature: ${training.temperature}  # refit the temperature on dev
