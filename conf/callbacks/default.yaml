# Each key is a Lightning callback. The checkpoint from which an interrupted run resumes is always added.
progress:
  _target_: vikara.training.reporting.ProgressLogger
  interval_seconds: 30
