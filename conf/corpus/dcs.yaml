# @package _global_
# The datable works of the Digital Corpus of Sanskrit. The list is ../corpora/dcs.yaml.
corpus: dcs
