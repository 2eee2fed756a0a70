"""The exception for errors that the user can correct."""


class VikaraError(Exception):
    """Its message is one line that names the file, the cause and the remedy."""
