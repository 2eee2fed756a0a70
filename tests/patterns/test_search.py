from types import SimpleNamespace

import numpy as np
import pytest

from vikara.core.errors import VikaraError
from vikara.patterns import search
from vikara.patterns.catalogue import load_catalogue
from vikara.patterns.matching import Matcher
from vikara.text.document import Text

BACKTRACKING_REGEX = r"^(a|aa)+\1(?<!a)"


@pytest.fixture(autouse=True)
def short_timeout(monkeypatch):
    monkeypatch.setattr(search, "TIMEOUT_PER_STRING", 0.2)


@pytest.mark.parametrize(
    "rule",
    [
        {"pattern": BACKTRACKING_REGEX},
        {"pattern": "a", "except": BACKTRACKING_REGEX},
        {"pattern": "a", "positive": [BACKTRACKING_REGEX]},
    ],
)
def test_a_backtracking_regex_is_stopped_and_named(write_pattern_file, rule):
    matcher = Matcher(load_catalogue(write_pattern_file(**rule)).select_features(["mine"]))
    with pytest.raises(VikaraError, match=r"mine\.yaml: feature mine: the regex .*\(a\|aa\).* timed out"):
        matcher.match(Text.from_words(["a" * 80]))


def test_a_regex_that_is_slow_on_every_word_is_stopped_too(build_catalogue):
    words = ["a" * 24 + "t" * (n % 50) + "i" * (n // 50) for n in range(5000)]
    with pytest.raises(VikaraError, match="timed out"):
        Matcher(build_catalogue({"pattern": BACKTRACKING_REGEX})).match(Text.from_words(words))


def test_the_limit_grows_with_the_text(build_catalogue, monkeypatch):
    monkeypatch.setattr(search, "TIMEOUT_PER_STRING", 0.02)
    words = [f"deva{n}ti" for n in range(50_000)]
    assert len(Matcher(build_catalogue({"pattern": ".+ti$"})).match(Text.from_words(words))) == len(words)


def test_a_timeout_while_the_thread_waits_does_not_count(monkeypatch):
    real, timeouts = search.compile_regex("ti$", "test"), [TimeoutError, TimeoutError]

    def search_after_timeouts(*arguments, timeout=None):
        if timeouts:
            raise timeouts.pop()
        return real.search(*arguments)

    monkeypatch.setattr(search, "compile_regex", lambda *_: SimpleNamespace(search=search_after_timeouts))
    assert np.ravel(search.find_match_ends(search.Search(r"ti\Z"), ["bhavati"], "test")).tolist() == [0, 7]
