"""The options of the `encoder` config group."""
