# @package _global_
# The catalogue in patterns/default.
patterns: default
