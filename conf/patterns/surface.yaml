# @package _global_
# Word endings alone, as in the paper, from patterns/surface.
patterns: surface
