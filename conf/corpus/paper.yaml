# @package _global_
# The paper's twenty texts. The list is ../corpora/paper.yaml.
corpus: paper
