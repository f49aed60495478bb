"""Long work on a deck, in the hub, without holding up the tables."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

_STRETCH_SECONDS = 0.002
_REST_SECONDS = 0.001


def paced(items: Iterable[Item]) -> Iterator[Item]:
    """In the hub a sleep is gevent's, so each rest lets everything else run."""
    began = time.perf_counter()
    for item in items:
        yield item
        if time.perf_counter() - began > _STRETCH_SECONDS:
            time.sleep(_REST_SECONDS)
            began = time.perf_counter()
