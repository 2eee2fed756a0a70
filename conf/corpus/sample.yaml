# @package _global_
# Twelve short model-composed texts that ship with Vikāra. The list is ../corpora/sample.yaml.
corpus: sample
