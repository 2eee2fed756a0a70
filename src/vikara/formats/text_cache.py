"""Cache the Text of a large file under its bytes, its reading options and the reader's code."""

import io
import pickle
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from vikara.core.cache import Arrays, get_or_compute
from vikara.core.storage import compute_digest
from vikara.text.document import READER_VERSION, References, Text
from vikara.text.exclusions import Exclusions

MIN_CACHED_BYTES = 20_000  # a smaller file is read about as quickly as its cache entry
_NUMPY_CLASSES = (np.dtype, np.zeros(1).__reduce_ex__(pickle.HIGHEST_PROTOCOL)[0])
_ALLOWED_CLASSES: dict[tuple[str, str], Any] = {
    (allowed.__module__, allowed.__name__): allowed  # type: ignore[union-attr]
    for allowed in (Text, References, Exclusions, *_NUMPY_CLASSES)
}


class _TextUnpickler(pickle.Unpickler):
    """Builds only the classes of a Text, so that a cache entry cannot run code."""

    def find_class(self, module: str, name: str) -> Any:
        return _ALLOWED_CLASSES[module, name]


def get_or_read_text(data: bytes, name: str, options: str, read_text: Callable[[], Text]) -> Text:
    """Return the cached text, called `name`, of a file that holds `data`, or else the result of `read_text`.

    `options` states all else that the result depends on, such as the file's suffix and the reading options.
    """
    if len(data) < MIN_CACHED_BYTES:
        return read_text()
    new_texts: list[Text] = []

    def serialize_text() -> Arrays:
        new_texts.append(read_text())
        _ = new_texts[0].fingerprint  # a cached property, which is pickled too
        return [np.frombuffer(pickle.dumps(new_texts[0], pickle.HIGHEST_PROTOCOL), np.uint8)]

    code_digest = hash_source_code("sanskrit", "text", "formats")
    (stored,) = get_or_compute("texts", serialize_text, data, options, READER_VERSION, code_digest)
    if new_texts:
        return new_texts[0]
    text = _TextUnpickler(io.BytesIO(stored.data)).load()
    vars(text)["name"] = name  # `replace` would drop the fingerprint
    return text


@cache
def hash_source_code(*packages: str) -> str:
    """Return a digest of the modules of Vikāra's `packages`, so that a cache entry does not outlive its code."""
    root = Path(__file__).parents[1]
    return compute_digest(*(file.read_bytes() for name in packages for file in sorted((root / name).rglob("*.py"))))
