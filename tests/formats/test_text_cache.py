import numpy as np

from vikara.formats.readers import read_string
from vikara.formats.text_cache import MIN_CACHED_BYTES, get_or_read_text


def test_a_text_is_read_once_for_the_same_bytes_and_options():
    source, names = "rājā vanáṃ gatvā || 1 ||\n" * (MIN_CACHED_BYTES // 10), []

    def get_text(name, options):
        def read_text():
            names.append(name)
            return read_string(source, name=name)

        return get_or_read_text(source.encode(), name, options, read_text)

    first, second, _ = get_text("first", "root"), get_text("second", "root"), get_text("third", "commentary")
    assert (names, second.name) == (["first", "third"], "second")
    assert (second.fingerprint, second.get_context(7), second.get_reference(7)) == (
        first.fingerprint,
        first.get_context(7),
        first.get_reference(7),
    )
    assert np.array_equal(second.line, first.line)
