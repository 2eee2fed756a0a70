"""A model directory. Its parts are loaded when first used, so that a cached result needs none of them."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any

from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest
from vikara.inference.model_config import (
    CONFIG_FILE,
    DECODER_FILE,
    GRAPH_FILE,
    LEMMATIZER_FILE,
    WORD_COUNT_OUTPUTS,
    ModelConfig,
)
from vikara.inference.overlap_index import EMPTY_OVERLAP_INDEX, TrainingOverlapIndex
from vikara.inference.syllables import SyllableNgramTokenizer
from vikara.inference.wordpieces import HuggingFaceTokenizer
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

if TYPE_CHECKING:
    from vikara.inference.morphology.analyser import Analyser
    from vikara.inference.onnx_network import OnnxNetwork

type Tokenizer = SyllableNgramTokenizer | HuggingFaceTokenizer
TOKENIZERS: dict[str, type[Tokenizer]] = {"syllable_ngram": SyllableNgramTokenizer, "huggingface": HuggingFaceTokenizer}


class OnnxTagger:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.config = ModelConfig.load(directory)
        names = [GRAPH_FILE, TOKENIZERS[self.config.tokenizer].FILE]
        names += [TrainingOverlapIndex.FILE] if self.config.remembers_text else []
        names += [LEMMATIZER_FILE, DECODER_FILE] if self.config.has_analyses else []
        self.files = [directory / name for name in names]
        if missing := [file.name for file in self.files if not file.is_file()]:
            raise VikaraError(f"{directory}: {missing[0]} is missing; copy the model's whole directory again")
        self._parts: dict[str, Any] = {}
        self._lock = RLock()

    @cached_property
    def fingerprint(self) -> str:
        """A digest of all that determines the network's outputs and the analyses."""
        return compute_digest(self.config.head, str(self.config.width), *(file.read_bytes() for file in self.files))

    @property
    def tokenizer(self) -> Tokenizer:
        return self._load_once("tokenizer", lambda directory: TOKENIZERS[self.config.tokenizer].load(directory))

    @property
    def overlap_index(self) -> TrainingOverlapIndex:
        if not self.config.remembers_text:
            return EMPTY_OVERLAP_INDEX
        return self._load_once("overlap index", TrainingOverlapIndex.load)

    @property
    def network(self) -> OnnxNetwork:
        return self._load_once("network", self._load_network)

    @property
    def analyser(self) -> Analyser:
        from vikara.inference.morphology.analyser import Analyser

        if not self.config.has_analyses:
            raise VikaraError(
                f"{self.directory}: this model has head={self.config.head}, which gives no lemmas or tags; "
                "use the bundled model, or train one with head=morphology"
            )
        return self._load_once("lemmatizer", lambda directory: Analyser.load(directory, self.network))

    def annotate(self, text: Text, start: int = 0, stop: int | None = None) -> AnnotationTable:
        """Return the predicted words of tokens `start` to `stop`, numbering those tokens from 0."""
        return self.analyser.annotate(text, start, len(text) if stop is None else min(stop, len(text)))

    def _load_once[Part](self, name: str, load_part: Callable[[Path], Part]) -> Part:
        with self._lock:
            if name not in self._parts:
                try:
                    self._parts[name] = load_part(self.directory)
                except VikaraError:
                    raise
                except Exception as error:  # the libraries have no common class for an unreadable file
                    raise VikaraError(
                        f"{self.directory}: the model's {name} is damaged; copy or train it again"
                    ) from error
            return self._parts[name]

    def _load_network(self, directory: Path) -> OnnxNetwork:
        from vikara.inference.onnx_network import OnnxNetwork

        network = OnnxNetwork(directory, self.config, self.tokenizer)
        output_count = network.session.get_outputs()[0].shape[-1]
        expected_count = len(self.config.features) + WORD_COUNT_OUTPUTS
        if not self.config.has_analyses and output_count != expected_count:
            raise VikaraError(
                f"{directory}: {GRAPH_FILE} has {output_count} outputs, but {CONFIG_FILE} implies {expected_count}; "
                "they are from different models, so copy or export the model again"
            )
        return network
