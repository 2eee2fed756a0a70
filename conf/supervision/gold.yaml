# Labels from the annotation that gold= names. The section `annotated` of config.yaml has the settings.
_target_: vikara.training.supervision.build_gold_data
name: gold
