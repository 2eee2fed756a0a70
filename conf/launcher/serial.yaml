# @package _global_
# Run a sweep's jobs one after another.
{}
