"""The options of the `head` config group."""
