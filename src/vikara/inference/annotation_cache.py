"""The analyser's annotation of a text, in blocks that are cached by the text's tokens, the model and the code."""

from collections.abc import Iterator
from functools import partial
from threading import BoundedSemaphore
from typing import TYPE_CHECKING

from vikara.core.cache import Arrays, get_or_compute
from vikara.core.parallel import get_thread_count, map_in_threads
from vikara.formats.annotation_packing import PACKING_VERSION, pack_table, unpack_table
from vikara.formats.text_cache import hash_source_code
from vikara.text.annotation import AnnotationTable, concatenate_tables
from vikara.text.document import Text

if TYPE_CHECKING:
    from vikara.inference.onnx_tagger import OnnxTagger

BLOCK_TOKENS = 1 << 15  # bounds the memory that a long text needs
MIN_CACHED_TOKENS = 500  # a shorter text is annotated about as quickly as its cache entry is written

# Threads over texts start threads over blocks. This bounds the number of blocks in the analyser, and so its memory.
_annotation_slots = BoundedSemaphore(get_thread_count())


def require_analyser(tagger: OnnxTagger) -> None:
    """Raise VikaraError unless `tagger` predicts lemmas and tags. A model that does is not loaded."""
    if not tagger.config.has_analyses:
        _ = tagger.analyser  # raises the error


def iter_annotation_blocks(tagger: OnnxTagger, text: Text) -> Iterator[tuple[int, AnnotationTable]]:
    """Iterate over the index of the first token and the predicted annotation of each block of `text`."""
    starts = range(0, len(text), BLOCK_TOKENS)
    return zip(starts, map_in_threads(partial(get_annotation_block, tagger, text), starts), strict=True)


def get_annotation_block(tagger: OnnxTagger, text: Text, start: int) -> AnnotationTable:
    """Return the predicted annotation of the block that begins at token `start`. Threads may call it at once."""
    stop = min(start + BLOCK_TOKENS, len(text))

    def annotate_block() -> Arrays:
        with _annotation_slots:
            return pack_table(tagger.annotate(text, start, stop))

    if len(text) < MIN_CACHED_TOKENS:
        table = tagger.annotate(text, start, stop)
    else:
        code_key = PACKING_VERSION, hash_source_code("inference/morphology")
        input_key = tagger.fingerprint, text.fingerprint, f"{start}:{stop}"
        table = unpack_table(get_or_compute("annotation", annotate_block, *code_key, *input_key))
    if text.accented is not None:
        table.columns["accented"] = text.accented[start:stop]
    return table


def load_annotation(tagger: OnnxTagger, text: Text) -> AnnotationTable:
    """Return the predicted annotation of the whole of `text`, which must have a token."""
    return concatenate_tables([table for _, table in iter_annotation_blocks(tagger, text)])
