"""The compact encoder: embeddings of each syllable's n-grams, then a configurable stack of layers."""

from collections.abc import Callable
from typing import Annotated, Any

import numpy as np
import torch
from pydantic import Field, PositiveFloat, PositiveInt
from torch import Tensor, nn

from vikara.core.errors import VikaraError
from vikara.inference.syllables import BUCKET_BITS, NGRAMS_PER_SYLLABLE, SyllableNgramTokenizer, hash_syllable_ngrams
from vikara.training.datasets import TrainingData
from vikara.training.encoders.base import Encoder
from vikara.training.settings import Share

SPAN_LENGTH = 6  # syllables that share one vocabulary cutoff
MIN_VOCABULARY_SHARE = 0.02  # the lowest cutoff


def build_syllable_tokenizer(data: TrainingData, vocabulary_size: int, min_count: int) -> SyllableNgramTokenizer:
    """Return a tokenizer with the most frequent n-grams of an epoch, or on a warm start the pretrained one.

    An n-gram must occur `min_count` times in the training text. `vocabulary_size` includes the unknown id 0.
    """
    if isinstance(data.pretrained_tokenizer, SyllableNgramTokenizer):
        return data.pretrained_tokenizer
    counts, weights = np.zeros(1 << BUCKET_BITS, np.int32), np.zeros(1 << BUCKET_BITS, np.float32)
    for tokens, weight in data.iter_weighted_tokens():
        buckets = hash_syllable_ngrams(tokens).ids
        buckets = buckets[np.diff(buckets, prepend=-1) != 0]  # in a short token, several n-gram lengths coincide
        np.add.at(counts, buckets, np.int32(1))
        np.add.at(weights, buckets, np.float32(weight))
    candidates = np.flatnonzero(counts >= min_count)
    ranked = candidates[np.argsort(-weights[candidates], kind="stable")]
    return SyllableNgramTokenizer(ranked[: vocabulary_size - 1].astype(np.uint32))


class Convolution(nn.Module):
    """A residual convolution over three syllables, written as a matrix product so that it is quantized to int8."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.linear = nn.Linear(3 * width, width)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor) -> Tensor:
        padded = nn.functional.pad(self.norm(states), (0, 0, 1, 1))
        windows = torch.cat([padded[:, :-2], padded[:, 1:-1], padded[:, 2:]], dim=-1)
        return states + self.dropout(self.linear(windows).relu())


class BiLstm(nn.Module):
    """A residual bidirectional LSTM."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.lstm = nn.LSTM(width, width // 2, bidirectional=True, batch_first=True)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor) -> Tensor:
        return states + self.dropout(self._run_lstm(self.norm(states)))

    def _run_lstm(self, inputs: Tensor) -> Tensor:
        """Return the LSTM's outputs. On CUDA it runs in float32, since autocast may choose float16 for cuDNN."""
        if not inputs.is_cuda:
            return self.lstm(inputs)[0]
        with torch.autocast("cuda", enabled=False):
            return self.lstm(inputs.float())[0]


class CompactEncoder(Encoder):
    """conf/encoder/compact.yaml explains the parameters. Each of `layers` is called with `width` and `dropout`."""

    inference_row_width = 512  # these layers accept longer rows than they were trained on

    def __init__(
        self,
        data: TrainingData,
        vocabulary_size: Annotated[int, Field(ge=2)],
        min_count: PositiveInt,
        embedding_width: PositiveInt,
        width: Annotated[int, Field(ge=4, multiple_of=4)],
        layers: list[Callable[..., nn.Module]],
        dropout: Share,
        ngram_dropout: Share,
        rare_ngram_dropout: Share,
        freeze_embeddings: bool,
        learning_rate: PositiveFloat,
        embedding_learning_rate: PositiveFloat,
    ) -> None:
        tokenizer = build_syllable_tokenizer(data, vocabulary_size, min_count)
        if freeze_embeddings and tokenizer is not data.pretrained_tokenizer:
            raise VikaraError("encoder.freeze_embeddings=true needs trained embeddings; name a model with model=")
        super().__init__(tokenizer, width, learning_rate)
        self.ngram_dropout, self.rare_ngram_dropout = ngram_dropout, rare_ngram_dropout
        self.embedding_learning_rate = embedding_learning_rate
        self.embedding = nn.Embedding(len(tokenizer.buckets) + 1, embedding_width)
        nn.init.normal_(self.embedding.weight, std=0.02).requires_grad_(not freeze_embeddings)
        self.projection = nn.Linear(NGRAMS_PER_SYLLABLE * embedding_width, width)
        self.layers = nn.Sequential(*(build_layer(width=width, dropout=dropout) for build_layer in layers))
        self.norm = nn.LayerNorm(width)

    def get_parameter_groups(self) -> list[dict[str, Any]]:
        dense = [parameter for parameter in self.parameters() if parameter is not self.embedding.weight]
        return [
            # Most rows get no gradient in a step, so their second moments need a longer average.
            {"params": [self.embedding.weight], "lr": self.embedding_learning_rate, "betas": (0.9, 0.999)},
            {"params": dense, "lr": self.learning_rate},
        ]

    def _sample_vocabulary_cutoffs(self, ids: Tensor) -> Tensor:
        """Return an exclusive upper bound on the n-gram ids of each syllable.

        With probability `rare_ngram_dropout`, a span of SPAN_LENGTH syllables gets a log-uniform cutoff. Ids are
        sorted by descending frequency, so rare n-grams become the unknown id 0, as they would in an unseen word.
        """
        shape = (len(ids), ids.shape[1] // SPAN_LENGTH + 1, 1)
        share = MIN_VOCABULARY_SHARE ** torch.rand(shape, device=ids.device)
        share = share.where(torch.rand(shape, device=ids.device) < self.rare_ngram_dropout, 1)
        return (share * self.embedding.num_embeddings).repeat_interleave(SPAN_LENGTH, dim=1)[:, : ids.shape[1]]

    def forward(self, ids: Tensor) -> Tensor:
        if self.training:
            kept = torch.rand_like(ids, dtype=torch.float32) >= self.ngram_dropout
            ids = ids * (kept & (ids < self._sample_vocabulary_cutoffs(ids)))
        return self.norm(self.layers(self.projection(self.embedding(ids).flatten(2))))
