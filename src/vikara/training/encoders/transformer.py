"""mBERT, or any other cased Hugging Face encoder."""

import torch
from pydantic import PositiveFloat
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging as transformers_logging

from vikara.core.errors import VikaraError
from vikara.inference.wordpieces import HuggingFaceTokenizer
from vikara.training.datasets import TrainingData
from vikara.training.encoders.base import Encoder
from vikara.training.settings import Share


class TransformerEncoder(Encoder):
    """`pretrained` is a model id on huggingface.co or a directory. It has its vocabulary, so `data` is unused."""

    def __init__(
        self,
        pretrained: str,
        data: TrainingData | None = None,
        learning_rate: PositiveFloat | None = None,
        freeze_embeddings: bool = True,
        dropout: Share = 0.0,
    ) -> None:
        transformers_logging.set_verbosity_error()
        transformers_logging.disable_progress_bar()
        try:
            tokenizer = AutoTokenizer.from_pretrained(pretrained, add_prefix_space=True)
            model = AutoModel.from_pretrained(pretrained, dtype=torch.float32).train()
        except (OSError, ValueError) as error:
            raise VikaraError(
                f"{pretrained}: this encoder could not be loaded ({str(error).splitlines()[0]}); "
                "use mbert, compact, a model id on huggingface.co or a model directory"
            ) from error
        if tokenizer.tokenize("rāma") == tokenizer.tokenize("rama"):
            raise VikaraError(f"{pretrained}: its tokenizer strips diacritics, so that ā equals a; use a cased model")
        super().__init__(HuggingFaceTokenizer(tokenizer.backend_tokenizer), model.config.hidden_size, learning_rate)
        model.pooler = None
        model.get_input_embeddings().requires_grad_(not freeze_embeddings)
        for layer in model.modules():
            if isinstance(layer, nn.Dropout):
                layer.p = dropout
        self.model, self.delimiter_ids = model, (tokenizer.cls_token_id, tokenizer.sep_token_id)

    def forward(self, ids: Tensor) -> Tensor:
        """Return the state of each subword or, for the three-channel sentence pairs of `head=cls`, that of [CLS]."""
        subwords = ids[..., 0]
        if ids.shape[-1] > 1:
            segments = {"token_type_ids": ids[..., 1]} if getattr(self.model.config, "type_vocab_size", 0) > 1 else {}
            return self.model(subwords, attention_mask=ids[..., 2], **segments).last_hidden_state[:, :1]
        first, last = (torch.full_like(subwords[:, :1], delimiter_id) for delimiter_id in self.delimiter_ids)
        return self.model(torch.cat([first, subwords, last], dim=1)).last_hidden_state[:, 1:-1]
