# Gold and weak labels together.
_target_: vikara.training.supervision.build_mixed_data
name: mixed
