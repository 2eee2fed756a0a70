"""The config that determines a model's weights. conf/config.yaml explains each key."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from vikara.core.settings import NonEmptyString, Section


def _require_target(node: dict[str, Any]) -> dict[str, Any]:
    if not isinstance(node.get("_target_"), str):
        raise ValueError("needs a `_target_`, the import path of a class or function")
    return node


Share = Annotated[float, Field(ge=0, le=1)]
ComponentConfig = Annotated[dict[str, Any], AfterValidator(_require_target)]  # `_target_` and its arguments


class TrainingSettings(Section):
    epochs: PositiveFloat
    steps: PositiveInt | None
    minutes: PositiveFloat | None
    warmup_share: Annotated[float, Field(gt=0, lt=1)]
    passages: PositiveInt
    passage_words: PositiveInt
    width: Annotated[int, Field(ge=32, le=500)]
    checks: PositiveInt
    validation_batches: PositiveInt
    period_weight: NonNegativeFloat
    temperature: bool
    features: list[str]
    devices: PositiveInt
    workers: NonNegativeInt | None


class WeakSettings(Section):
    cues: bool
    partial_labels: bool
    silent_weight: Share
    mixed_weight: Share
    mixed_share: Annotated[float, Field(gt=0, lt=1)]


class AnnotatedSettings(Section):
    source: Literal["gold", "dcs"]
    words: PositiveInt | None
    repeats: dict[str, NonNegativeInt]
    vary_editions: bool


class FitConfig(Section):
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    corpus: NonEmptyString
    gold: NonEmptyString | None
    encoder: ComponentConfig
    head: ComponentConfig
    supervision: ComponentConfig
    optimizer: ComponentConfig
    scheduler: ComponentConfig | None
    trainer: ComponentConfig
    callbacks: dict[str, ComponentConfig | None]
    training: TrainingSettings
    weak: WeakSettings
    annotated: AnnotatedSettings

    def get_component_name(self, group: Literal["encoder", "head"]) -> str:
        """Return the name under which a model records its encoder or head: the `name` key, or else the class name."""
        node = getattr(self, group)
        return str(node.get("name") or node["_target_"].rpartition(".")[2])
