"""Errors, hashing, atomic writes, the cache and bundled resources."""
