import numpy as np
import pytest

from vikara.core.cache import get_or_compute
from vikara.core.errors import VikaraError
from vikara.core.storage import get_cache_directory


@pytest.fixture
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("VIKARA_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def get_range(length):
    return get_or_compute("topic", lambda: [np.arange(length)], "key")[0].tolist()


def test_an_entry_is_computed_once(cache_directory):
    assert get_range(3) == get_range(5) == [0, 1, 2]


@pytest.mark.parametrize(
    "corrupt",
    [lambda data: b"", lambda data: data[:-30], lambda data: b"text", lambda data: data[:500] + b"\xff" + data[501:]],
    ids=["empty", "truncated", "replaced", "one byte changed"],
)
def test_a_damaged_entry_is_recomputed_and_replaced(cache_directory, corrupt):
    get_range(200)
    (entry,) = cache_directory.glob("topic/*.npz")
    entry.write_bytes(corrupt(entry.read_bytes()))
    assert get_range(2) == get_range(5) == [0, 1]


def test_an_unwritable_cache_is_named_and_does_not_stop_the_computation(cache_directory, caplog):
    cache_directory.write_text("a file in place of the directory")
    assert get_range(2) == [0, 1]
    assert "VIKARA_CACHE" in caplog.text
    with pytest.raises(VikaraError, match=r"downloads: the cache directory is not writable.*VIKARA_CACHE"):
        get_cache_directory("downloads")
