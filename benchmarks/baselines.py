"""mBERT's speed in torch, as the paper's recipe and as `head=token`. Training wouldn't change it."""

import time
from collections.abc import Callable, Sequence

import numpy as np
import torch

from vikara.training.encoders.transformer import TransformerEncoder
from vikara.training.fitting import select_precision
from vikara.training.heads.token import build_mlp

MBERT = "google-bert/bert-base-multilingual-cased"
OUTPUTS = 163
PAIRS_PER_BATCH = 8
WIDTH, ROWS_PER_BATCH = 128, 16


def measure_words_per_second(words: int, tag: Callable[[int], object], batches: int) -> float:
    tag(0)  # warm up
    start_time = time.perf_counter()
    for batch in range(batches):
        tag(batch)
    return words / (time.perf_counter() - start_time)


@torch.inference_mode()
def measure_cls_speed(words: Sequence[str], sample: int = 96) -> float:
    """One fp32 pass for each word with its window. Batches are sorted by length, to limit padding."""
    encoder = TransformerEncoder(MBERT)
    tagger = torch.nn.Sequential(encoder, build_mlp(encoder.width, encoder.width // 2, OUTPUTS)).eval()
    indices = np.random.default_rng(0).choice(len(words), sample, replace=False).tolist()
    indices.sort(key=lambda index: encoder.tokenizer.encode_pairs(words, [index]).shape[1])
    batches = np.reshape(indices, (-1, PAIRS_PER_BATCH)).tolist()
    return measure_words_per_second(
        sample, lambda i: tagger(torch.from_numpy(encoder.tokenizer.encode_pairs(words, batches[i]))), len(batches)
    )


@torch.inference_mode()
def measure_token_speed(words: Sequence[str], runs: int = 120, length: int = 50) -> float:
    """One pass for every word, in bf16 where the processor has it, with no padding and no overlap."""
    encoder = TransformerEncoder(MBERT)
    tagger = torch.nn.Sequential(encoder, build_mlp(encoder.width, encoder.width // 2, OUTPUTS)).eval()
    if select_precision("cpu") == "bf16-mixed":
        tagger.bfloat16()
    starts = np.random.default_rng(0).choice(len(words) - length, runs)
    encoding = encoder.tokenizer.encode([word for start in starts for word in words[start : start + length]])
    count = len(encoding.ids) // (WIDTH * ROWS_PER_BATCH)
    batches = torch.from_numpy(encoding.ids[: count * WIDTH * ROWS_PER_BATCH]).reshape(count, ROWS_PER_BATCH, WIDTH, 1)
    return measure_words_per_second(
        encoding.token_index[count * WIDTH * ROWS_PER_BATCH - 1], lambda i: tagger(batches[i]), count
    )
