"""Where the files that ship with Vikāra lie, in a checkout and in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = _PACKAGE / "bundled"
_ROOT = _PACKAGE.parents[1] if _PACKAGE.parent.name == "src" else _BUNDLED

CONFIG_DIRECTORY = _ROOT / "conf"
PATTERNS_DIRECTORY = _ROOT / "patterns"
SAMPLE_DIRECTORY = _BUNDLED / "sample"
MODEL_DIRECTORY = _BUNDLED / "model"
SAMPLE_GOLD_DIRECTORY = _BUNDLED / "sample_gold"
