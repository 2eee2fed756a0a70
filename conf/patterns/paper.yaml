# @package _global_
# 163 features with context cues, as in the paper, from patterns/paper.
patterns: paper
