import os
from itertools import count, islice

import pytest

from vikara.core.parallel import MAX_THREADS, get_thread_count, map_in_threads


@pytest.mark.parametrize("length", [0, 1, 2, 50])
def test_results_keep_the_order_of_their_items(length):
    assert list(map_in_threads(str, range(length))) == list(map(str, range(length)))


def test_only_a_few_items_are_consumed_ahead():
    items = count()
    assert list(islice(map_in_threads(abs, items), 3)) == [0, 1, 2]
    assert next(items) <= 3 + MAX_THREADS


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="this platform has no CPU affinity")
def test_the_thread_count_follows_cpu_affinity():
    allowed = os.sched_getaffinity(0)
    try:
        os.sched_setaffinity(0, {min(allowed)})
        assert get_thread_count() == 1
    finally:
        os.sched_setaffinity(0, allowed)
