"""Run work on threads. NumPy and ONNX Runtime release the GIL for most of it."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice

MAX_THREADS = 8


def get_thread_count() -> int:
    """Return the number of CPUs that this process may use, up to MAX_THREADS."""
    return min(os.process_cpu_count() or 1, MAX_THREADS)


def map_in_threads[Item, Result](function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Yield `function(item)` in the order of `items`. Only a few results are computed ahead, which bounds memory."""
    items = iter(items)
    first_items = list(islice(items, 2))
    if len(first_items) < 2:
        yield from map(function, first_items)
        return
    thread_count = get_thread_count()
    pool = ThreadPoolExecutor(thread_count)
    pending: deque[Future[Result]] = deque()
    try:
        for item in chain(first_items, items):
            pending.append(pool.submit(function, item))
            if len(pending) > thread_count:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
