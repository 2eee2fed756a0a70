"""The error for a query that cannot be run."""

from collections.abc import Collection
from difflib import get_close_matches

from vikara.core.errors import VikaraError

MAX_QUOTED_LENGTH = 120
MAX_LISTED_CHOICES = 20


class QueryError(VikaraError):
    """`position` is the index in `query` of the fault, from 0. `cause` includes a suggestion."""

    def __init__(self, query: str, position: int, cause: str) -> None:
        super().__init__(query, position, cause)
        self.query, self.position, self.cause = query, position, cause

    def __str__(self) -> str:
        quoted = self.query if len(self.query) <= MAX_QUOTED_LENGTH else self.query[:MAX_QUOTED_LENGTH] + "…"
        return f"query {' '.join(quoted.splitlines())}: position {self.position + 1}: {self.cause}"


def suggest_choice(value: str, choices: Collection[str]) -> str:
    """Return the remedy for an unknown `value`: the most similar of `choices`, or else a list of them."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    prefixes = [choice for choice in by_lower_case if len(choice) > 2 and value.lower().startswith(choice)]
    if similar := get_close_matches(value.lower(), by_lower_case, n=1) or prefixes[:1]:
        return f"did you mean {by_lower_case[similar[0]]}?"
    listed = list(choices)[:MAX_LISTED_CHOICES]
    return f"use one of {', '.join(listed)}{', …' if len(listed) < len(choices) else ''}"
