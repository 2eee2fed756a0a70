# The default of every setting. Each entry of `defaults` names a directory beside this file and an option in it.
defaults:
  - _self_
  - corpus: sample      # sample, paper, dcs, or your own directory or corpus list
  - patterns: default   # default, paper, surface, or your own file or directory
  - encoder: mbert      # mbert, compact, or a Hugging Face model id
  - head: token
  - supervision: weak
  - trainer: default
  - callbacks: default
  - tuning: default
  - evaluation: default
  - analysis: default
  - launcher: serial
  - optional sweeper: ${hydra/sweeper}
  - experiment: null    # an overlay on everything above
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

detector: ensemble   # ensemble, neural or patterns
model: null          # a model directory, an MLflow run id or models:/NAME/VERSION; null is the bundled model.
                     # In `train` it is the model to warm-start from, and null means none.
gold: null           # the annotation: dcs, sample, your own CoNLL-U or a table of examples. null is the DCS, except that
                     # weak training on the sample is tuned on the sample's own labels, and so downloads no data
output: results
seed: 0

training:
  epochs: 3
  steps: null            # optimizer steps, in place of epochs
  minutes: null          # a time limit; the learning rate is annealed within it
  warmup_share: 0.05     # the fraction of the run during which the learning rate rises
  passages: 8            # in a batch
  passage_words: 48      # tokens in a passage
  width: 128             # subwords in a row of a batch
  checks: 10             # validations in a run, each followed by a checkpoint
  validation_batches: 16
  period_weight: 0.0     # above 0, adds the period classifier with this weight in the loss
  temperature: true      # learn a temperature, and refit it on dev
  features: []           # the ids of the features to learn; empty means all
  devices: 1             # more than 1 trains with DDP
  workers: null          # processes that build batches; null is 0 on a CPU, and up to 14 on a GPU

optimizer:
  _target_: torch.optim.AdamW
  lr: 1.0e-3             # of the head; an encoder has encoder.learning_rate
  betas: [0.9, 0.98]
  eps: 1.0e-9
  weight_decay: 0.01
  fused: true

scheduler: null          # a torch scheduler's `_target_` and arguments; null is linear warm-up and linear decay

weak:
  cues: true             # false ignores the patterns' positive and negative cues
  partial_labels: true   # where no rule matched, learn from the set of features that the token's ending allows
  silent_weight: 0.5     # of a negative label where no rule of the feature's category matched
  mixed_weight: 0.05     # with supervision=mixed, of a weak label for a feature that also has gold
  mixed_share: 0.15      # with supervision=mixed, the fraction of the passages that are weakly labelled

annotated:
  source: gold           # train on what gold= names; `dcs` trains on the DCS, and only tunes on gold=
  words: null            # train on about this many tokens; null means all
  repeats: {vedic: 3, sutra: 1, later: 1}  # occurrences of each age of the DCS in an epoch
  vary_editions: true    # augmentation: join words, apply sandhi and vary spelling at random

hydra:
  output_subdir: null
  run:
    dir: .
  sweep:
    dir: ${output}/sweeps/${now:%Y-%m-%d_%H-%M-%S}
