"""The interface of an encoder."""

from typing import Any

from torch import nn

from vikara.inference.subwords import SubwordTokenizer


class Encoder(nn.Module):
    """Maps subword ids (rows × subwords × channels) to states (rows × subwords × `width`) in `forward`.

    A subclass is constructed with `data=TrainingData` and the keys of its config. Its `tokenizer` is a
    `SyllableNgramTokenizer` or a `HuggingFaceTokenizer`, since inference must load it without torch.
    """

    inference_row_width: int | None = None  # subwords in a row at inference; None means `training.width`

    def __init__(self, tokenizer: SubwordTokenizer, width: int, learning_rate: float | None = None) -> None:
        super().__init__()
        self.tokenizer, self.width, self.learning_rate = tokenizer, width, learning_rate

    def get_parameter_groups(self) -> list[dict[str, Any]]:
        """Return the optimizer's parameter groups. Options that a group lacks come from the `optimizer` config."""
        options = {} if self.learning_rate is None else {"lr": self.learning_rate}
        return [{"params": list(self.parameters()), **options}]
