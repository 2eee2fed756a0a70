"""A model's `model.json`: what it detects, and all that was fitted for it on dev. Field names are stored keys."""

from pathlib import Path
from typing import Any, Final, Literal

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from vikara.core.errors import VikaraError
from vikara.core.validation import describe_validation_error
from vikara.inference.subwords import CONTEXT_TOKENS

CONFIG_FILE = "model.json"
GRAPH_FILE = "model.onnx"
LEMMATIZER_FILE = "lemmatizer.npz"
DECODER_FILE = "decoder.json"
# Version 2 added `remembers_text` and `familiar`. Version 3 added `tokenizer`, `weight_bits`,
# `context_tokens` and analyses.
MODEL_FORMAT_VERSION: Final = 3
WORD_COUNT_OUTPUTS = 2  # logits after those of the features: a grammatical word ends in the subword, and a second does

DetectorKind = Literal["ensemble", "neural", "patterns"]
Supervision = Literal["weak", "gold", "mixed"]


class FrozenModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class EnsembleWeights(FrozenModel):
    """w_t and w_r of the paper's equation 2. A part with weight 0 is ignored, whatever the confidence thresholds."""

    model: float = 0.35
    patterns: float = 0.65
    detected_from: float = 0.5  # the threshold of a blend, in which a rule that does not match scores 0


class EnsembleConfig(FrozenModel):
    high: float = 0.75
    low: float = 0.25
    weights: dict[str, EnsembleWeights] = {}  # by category
    left_to_patterns: list[str] = []  # features, mostly rare ones, whose rules outscore their category's blend


class Temperature(FrozenModel):
    """Fitted after training. Text of the first period is oversampled, so it has a temperature of its own."""

    earliest: float = 1.0
    other: float = 1.0


class CountCalibration(FrozenModel):
    """A text with T instances in N words gets a score of about `gain`·T + `false_alarms`·N."""

    gain: float
    false_alarms: float
    noise: float  # the variance for each unit of score
    spread: float  # the relative standard deviation between works


class FeatureScore(FrozenModel):
    n: int
    precision: float | None
    recall: float | None
    f1: float | None


class FeatureMetrics(FrozenModel):
    """The errors of one detector kind on one feature, on the tuning data."""

    correction: CountCalibration
    scores: dict[str, FeatureScore]  # by age
    familiar: CountCalibration | None = None  # on passages that the model was trained on


class ModelConfig(FrozenModel):
    version: Literal[1, 2, 3] = MODEL_FORMAT_VERSION
    encoder: str
    tokenizer: Literal["syllable_ngram", "huggingface"]
    head: str
    supervision: Supervision
    has_analyses: bool = False  # the outputs are those of a morphology head, and not a logit for each feature
    weight_bits: Literal[7, 8] = 8
    features: dict[str, str]  # label fingerprints: of the outputs in order or, with analyses, of the tuned features
    counts_words: bool
    remembers_text: bool = False  # the directory has a TrainingOverlapIndex
    width: int  # subwords in a window
    context_tokens: int = CONTEXT_TOKENS  # on each side of the token that a `cls` head reads
    temperature: Temperature = Temperature()
    ensemble: EnsembleConfig = EnsembleConfig()
    tuned_on: str | None = None
    rules: dict[str, str] = {}  # each feature's definition fingerprint at the time of tuning
    measured: dict[DetectorKind, dict[str, FeatureMetrics]] = {}
    reliability: dict[DetectorKind, list[dict[str, float]]] = {}
    query_calibration: dict[str, float] = {}  # the parameters of any query's rate and interval

    @model_validator(mode="before")
    @classmethod
    def _infer_tokenizer(cls, fields: Any) -> Any:
        """Migrate versions 1 and 2, in which the encoder's name implies the tokenizer."""
        if not isinstance(fields, dict):
            return fields
        return {"tokenizer": "syllable_ngram" if fields.get("encoder") == "compact" else "huggingface"} | fields

    @classmethod
    def load(cls, model_directory: Path) -> ModelConfig:
        path = model_directory / CONFIG_FILE
        try:
            return cls.model_validate_json(path.read_bytes())
        except OSError as error:
            raise VikaraError(
                f"{model_directory}: no readable {CONFIG_FILE}; name a directory that `vikara train` wrote"
            ) from error
        except ValidationError as error:
            raise VikaraError(
                f"{path}: damaged, or from a later release ({describe_validation_error(error)}); "
                "copy the model again, or upgrade Vikāra"
            ) from error

    def save(self, model_directory: Path) -> None:
        current = self.model_copy(update={"version": MODEL_FORMAT_VERSION})
        (model_directory / CONFIG_FILE).write_text(current.model_dump_json() + "\n", encoding="utf-8")
