"""The feature catalogue: its schema, regex rules and gold conditions, and the query language."""
