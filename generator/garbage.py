"""Nearly all that a command makes lives until it ends, so searching it for garbage is time lost."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_seldom() -> None:
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


@contextmanager
def only_the_new() -> Iterator[None]:
    """For the last stage of a build: each page leaves cycles, which are cheapest to free while they are fresh."""
    before = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(2_000)
    try:
        yield
    finally:
        gc.set_threshold(*before)
        gc.unfreeze()
