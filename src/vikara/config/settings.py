"""The config class of each command. The files in conf/ explain each key."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from vikara.core.settings import NonEmptyString, Section
from vikara.evaluation.settings import CalibrationSettings, ScoringSettings
from vikara.inference.model_config import DetectorKind
from vikara.stats.settings import AnalysisSettings
from vikara.training.settings import FitConfig


class CommandConfig(Section):
    """The keys that every command reads."""

    patterns: NonEmptyString
    output: Path
    seed: Annotated[int, Field(ge=0, lt=2**32)]


class TrainConfig(CommandConfig, CalibrationSettings, FitConfig):
    model: NonEmptyString | None  # the model to warm-start from


class TuneConfig(CommandConfig, CalibrationSettings):
    model: NonEmptyString | None


class EvaluateConfig(CommandConfig, ScoringSettings):
    detector: DetectorKind
    model: NonEmptyString | None


class AnalyzeConfig(CommandConfig):
    corpus: NonEmptyString
    detector: DetectorKind
    model: NonEmptyString | None
    analysis: AnalysisSettings


CONFIG_CLASSES: dict[str, type[CommandConfig]] = {
    "train": TrainConfig,
    "tune": TuneConfig,
    "evaluate": EvaluateConfig,
    "analyze": AnalyzeConfig,
}
