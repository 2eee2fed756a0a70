"""An exported network on ONNX Runtime, with its subword tokenizer."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from vikara.core.parallel import get_thread_count
from vikara.inference.model_config import GRAPH_FILE, ModelConfig
from vikara.inference.subwords import SubwordEncoding, SubwordTokenizer, compute_windows, get_context_tokens
from vikara.text.document import Text

MARGIN = 12  # subwords of context at each end of a window

type Outputs = list[NDArray[Any]]


class Windows(NamedTuple):
    """Overlapping rows of subwords that cover some consecutive tokens."""

    ids: NDArray[np.int64]  # rows × width × channels
    subword_index: NDArray[np.int64]  # rows × width: an index into `encoding`, or -1 in a cell that is only context
    encoding: SubwordEncoding  # of the covered tokens, which it numbers as their text does


class OnnxNetwork:
    def __init__(self, model_directory: Path, config: ModelConfig, tokenizer: SubwordTokenizer) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # whole tasks run in parallel instead, which scales better
        if config.weight_bits == 8:  # such weights can saturate the 16-bit sums of x86 kernels without VNNI
            options.add_session_config_entry("session.x64quantprecision", "1")
        self.session = onnxruntime.InferenceSession(model_directory / GRAPH_FILE, options, ["CPUExecutionProvider"])
        self.tokenizer, self.width, self.context_tokens = tokenizer, config.width, config.context_tokens
        self._pool = ThreadPoolExecutor(get_thread_count())

    def map_tasks[Result](
        self, function: Callable[[NDArray[np.int64]], Result], tokens: NDArray[np.int64], task_size: int
    ) -> Iterator[Result]:
        """Apply `function` on this network's threads to each run of `task_size` of the token indices `tokens`."""
        return self._pool.map(function, (tokens[i : i + task_size] for i in range(0, len(tokens), task_size)))

    def encode_windows(self, text: Text, tokens: NDArray[np.int64]) -> Windows:
        """Return the network's input for the consecutive token indices `tokens` of `text`."""
        first, strings = get_context_tokens(text, tokens)
        ids, token_index, end = self.tokenizer.encode(strings)
        token_index = token_index + first
        start, stop = token_index.searchsorted([tokens[0], tokens[-1] + 1])
        cells, is_output = compute_windows(len(ids), self.width, MARGIN)
        is_output &= (cells >= start) & (cells < stop)
        encoding = SubwordEncoding(ids[start:stop], token_index[start:stop], end[start:stop])
        return Windows(ids[cells], np.where(is_output, cells - start, -1), encoding)

    def run_batches(self, ids: NDArray[np.int64], max_rows: int) -> Iterator[tuple[NDArray[np.int64], Outputs]]:
        """Yield the row indices and the outputs of each batch of at most `max_rows` rows of `ids`."""
        for rows in np.array_split(np.arange(len(ids)), -(-len(ids) // max_rows)):
            yield rows, self.session.run(None, {"ids": ids[rows[0] : rows[-1] + 1]})
