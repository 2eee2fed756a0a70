"""Pack a predicted AnnotationTable into a header and one byte array, which load much faster than an array a column."""

import json
from collections import UserDict
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vikara.text.annotation import AnnotationTable

PACKING_VERSION = "3"
LABELS_TYPE = "labels"


class _LazyColumns(UserDict[str, Any]):
    """Decodes a column on first use, since most queries read few of them."""

    def __getitem__(self, name: str) -> Any:
        if callable(value := self.data[name]):
            value = self.data[name] = value()
        return value


def pack_table(table: AnnotationTable) -> list[NDArray[np.uint8]]:
    """Return a JSON header, with the types and size of each column of `table`, and the bytes of all columns."""
    header: list[dict[str, tuple[str, str, int]]] = []
    buffers = []
    for group in (table.columns, table.analyses or {}, table.labels):
        header.append({})
        for name, values in group.items():
            stored = _encode_string("\n".join(values)) if isinstance(values, list) else _narrow_integers(values)
            value_type = LABELS_TYPE if isinstance(values, list) else values.dtype.name
            header[-1][name] = value_type, stored.dtype.name, stored.nbytes
            buffers.append(stored.tobytes())
    return [_encode_string(json.dumps(header)), np.frombuffer(b"".join(buffers), np.uint8)]


def unpack_table(arrays: Sequence[NDArray[Any]]) -> AnnotationTable:
    """Return the table that `pack_table` stored in `arrays`."""
    (header, data), offset = arrays, 0
    groups: list[Any] = []
    for group in json.loads(header.tobytes()):
        groups.append(_LazyColumns())
        for name, (value_type, stored_type, size) in group.items():
            groups[-1][name] = partial(_decode_column, data[offset : offset + size], stored_type, value_type)
            offset += size
    columns, analyses, labels = groups
    return AnnotationTable(columns, labels, analyses)


def _decode_column(data: NDArray[np.uint8], stored_type: str, value_type: str) -> Any:
    if value_type == LABELS_TYPE:
        return data.tobytes().decode().split("\n")
    return data.view(stored_type).astype(value_type)


def _narrow_integers(array: NDArray[Any]) -> NDArray[Any]:
    """Return `array` in the smallest type that holds its values, which halves the packed size."""
    is_unsigned = array.dtype.kind == "i" and array.min(initial=0) >= 0
    return array.astype(np.min_scalar_type(array.max(initial=0))) if is_unsigned else array


def _encode_string(string: str) -> NDArray[np.uint8]:
    return np.frombuffer(string.encode(), np.uint8)
