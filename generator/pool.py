"""Worker processes, and both ends of the pipes to them.

`multiprocessing` is not used because its workers outlive a killed parent, print a traceback if Ctrl-C comes while they
start, and need a further process to track them.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any

_SECONDS_A_BATCH = 0.02
# A second batch keeps a worker busy while the main process is too busy to take the results of the first.
_BATCHES_IN_FLIGHT = 2
_PIPE_BYTES = 1024 * 1024
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import work; work()"


class Job:
    """Items that are handed out in batches, from the last one back. `keep` is given each one's index and result."""

    def __init__(
        self, function: Callable[[Any], Any], items: Sequence[Any], keep: Callable[[int, Any], None], pace: float = 1
    ) -> None:
        self.function, self.items, self.keep = function, items, keep
        self.reached = -1  # the item that the main process is on
        self._batch_size = max(1, int(_SECONDS_A_BATCH / pace))
        self._end = len(items)
        self._lock = threading.Lock()

    def take(self) -> range:
        with self._lock:
            batch = range(max(self._end - self._batch_size, self.reached + 1), self._end)
            self._end -= len(batch)
        return batch


class Worker:
    """Another process, and the thread here that feeds it."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        # -P keeps the current folder, which is a user's campaign, off the import path.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            pipesize=_PIPE_BYTES,
        )
        self._feeder = threading.Thread(target=self._feed, daemon=True)
        self._feeder.start()

    def give(self, job: Job) -> None:
        if self._feeder.is_alive():
            self._jobs.put(job)

    def stop(self) -> None:
        self._process.kill()
        self._jobs.put(None)
        self._feeder.join()

    def _feed(self) -> None:
        # Whatever goes wrong here, the main process does the work itself, and meets any real fault there.
        with suppress(Exception), self._process:
            try:
                while job := self._jobs.get():
                    self._run(job)
                    del job  # It holds every result, and this thread may now wait for hours.
            finally:
                self._process.kill()

    def _run(self, job: Job) -> None:
        assert self._process.stdin and self._process.stdout
        sent: deque[range] = deque()
        while True:
            while len(sent) < _BATCHES_IN_FLIGHT and (batch := job.take()):
                _send((job.function, [job.items[index] for index in batch]), self._process.stdin)
                sent.append(batch)
            if not sent:
                return
            for index, result in zip(sent.popleft(), pickle.loads(_receive(self._process.stdout)), strict=True):
                job.keep(index, result)


def _send(value: object, pipe: IO[bytes]) -> None:
    message = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    pipe.write(len(message).to_bytes(8) + message)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    if message := pipe.read(int.from_bytes(pipe.read(8))):
        return message
    raise EOFError


def work() -> None:
    """A worker's whole life. It ends, even in the middle of an item, when the main process does."""
    gc.set_threshold(10_000)  # as seldom as is worth it here, where nothing lives long
    batches: SimpleQueue[bytes] = SimpleQueue()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr

    def listen() -> None:
        try:
            while True:
                batches.put(_receive(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            function, items = pickle.loads(batches.get())
            _send([function(item) for item in items], replies)
    finally:
        os._exit(1)
