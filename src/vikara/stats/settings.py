"""The `analysis` config section; conf/analysis/default.yaml explains each key."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PositiveInt, model_validator

from vikara.core.settings import NonEmptyString, Section

MantraSelection = Literal["include", "exclude", "only"]


class AnalysisSettings(Section):
    per: Literal["grammatical", "written"] = "grammatical"
    false_discovery_rate: Annotated[float, Field(gt=0, lt=1)] = 0.05
    date_draws: Annotated[int, Field(ge=1, le=10_000)] = 100
    clusters: PositiveInt = 3
    passages: Annotated[int, Field(ge=0, le=100)] = 5
    texts: list[str] = Field(default=[])
    compare: tuple[str, str] | None = None
    add: Annotated[
        list[NonEmptyString], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
    ] = Field(default=[])
    mantras: MantraSelection = "include"
    review: NonEmptyString | None = None

    @model_validator(mode="after")
    def _check_review_scope(self) -> Self:
        if self.review and self.mantras != "include":
            raise ValueError("a review samples whole texts, so analysis.review needs analysis.mantras=include")
        return self
