# Labels from the patterns' matches in the corpus. The section `weak` of config.yaml has the settings.
_target_: vikara.training.supervision.build_weak_data
name: weak
