"""How the caller of a workflow identifies its run. Importing this module does not import MLflow."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class RunLabel:
    """`name` is what distinguishes the run, such as its overrides. Runs with one `sweep` id share a parent run.

    `expected_hashes` maps tags such as `corpus_hash` to the values that a repeated run must reproduce.
    """

    name: str = ""
    sweep: str | None = None
    expected_hashes: Mapping[str, str] = field(default_factory=dict)
