"""The base class of config sections."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

# An empty string, as from an unset shell variable, would denote the working directory.
NonEmptyString = Annotated[str, Field(min_length=1)]


class Section(BaseModel):
    """An immutable config section that rejects unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)
