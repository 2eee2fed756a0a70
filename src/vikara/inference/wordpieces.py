"""A Hugging Face encoder's input: word pieces, as a stream or as a token paired with its context window."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from vikara.inference.subwords import SubwordEncoding

if TYPE_CHECKING:
    from tokenizers import Tokenizer

SPELLING = str.maketrans("ḻïü'", "ḍiu-")  # one letter for one, so that offsets hold
MAX_PAIR_LENGTH = 256  # word pieces


class HuggingFaceTokenizer:
    FILE = "tokenizer.json"

    def __init__(self, tokenizer: Tokenizer) -> None:
        self.tokenizer = tokenizer
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_PAIR_LENGTH)

    @classmethod
    def load(cls, model_directory: Path) -> HuggingFaceTokenizer:
        from tokenizers import Tokenizer  # the bundled model does not need it

        return cls(Tokenizer.from_file(str(model_directory / cls.FILE)))

    def save(self, model_directory: Path) -> None:
        self.tokenizer.save(str(model_directory / self.FILE))

    def encode(self, tokens: Sequence[str]) -> SubwordEncoding:
        distinct = list(dict.fromkeys(tokens))
        spelled = [[token.translate(SPELLING)] for token in distinct]
        encodings = self.tokenizer.encode_batch(spelled, is_pretokenized=True, add_special_tokens=False)
        pieces = {
            token: [(piece_id, end) for piece_id, (_, end) in zip(encoding.ids, encoding.offsets, strict=True)]
            for token, encoding in zip(distinct, encodings, strict=True)
        }
        rows = np.array([(piece_id, i, end) for i, token in enumerate(tokens) for piece_id, end in pieces[token]])
        return SubwordEncoding(rows[:, :1], rows[:, 1], rows[:, 2])

    def encode_pairs(self, tokens: Sequence[str], indices: Sequence[int], context_tokens: int) -> NDArray[np.int64]:
        """Encode each of tokens[indices] with a window of `context_tokens` on each side, as a sentence pair.

        The last axis of the result is piece, segment and mask.
        """
        windows = (" ".join(tokens[max(i - context_tokens, 0) : i + context_tokens + 1]) for i in indices)
        pairs = [(tokens[i].translate(SPELLING), w.translate(SPELLING)) for i, w in zip(indices, windows, strict=True)]
        encodings = self.tokenizer.encode_batch(pairs)
        ids = np.zeros((len(pairs), max(map(len, encodings)), 3), np.int64)
        for row, encoding in zip(ids, encodings, strict=True):
            row[: len(encoding)] = np.transpose([encoding.ids, encoding.type_ids, encoding.attention_mask])
        return ids
