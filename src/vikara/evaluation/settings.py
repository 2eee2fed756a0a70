"""The settings that tuning and evaluation read. The config classes of the commands inherit from these."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from vikara.core.settings import NonEmptyString, Section
from vikara.corpus.dcs_split import Age


class TuningSettings(Section):
    """The `tuning` section; conf/tuning/default.yaml explains each key."""

    trials: NonNegativeInt
    words: PositiveInt | None
    workers: PositiveInt
    temperature: bool


class EvaluationSettings(Section):
    """The `evaluation` section; conf/evaluation/default.yaml explains each key."""

    split: Literal["auto", "dev", "test", "all"]
    ages: Annotated[list[Age], Field(min_length=1)]
    joined: bool
    benchmark: list[str]
    words: PositiveInt | None
    sampled_words: PositiveInt
    baseline: NonEmptyString | None
    resamples: Annotated[int, Field(ge=100, le=100_000)]


class ScoringSettings(Section):
    """The top-level keys that select the gold data."""

    gold: NonEmptyString | None
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    evaluation: EvaluationSettings


class CalibrationSettings(ScoringSettings):
    """The top-level keys that fitting a model's config reads."""

    tuning: TuningSettings
