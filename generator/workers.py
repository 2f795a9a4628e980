"""Spreading a long list of small jobs over the machine's cores."""

import os
import time
from collections.abc import Callable, Generator, Hashable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING, Any, Self, TypeVar

from generator.problems import Refusal
from generator.words import quoted

if TYPE_CHECKING:
    from generator.pool import Job, Worker

Item = TypeVar("Item", bound=Hashable)
Result = TypeVar("Result")
Advance = Callable[[int], None]
Progress = Callable[[str, int], AbstractContextManager[Advance]]

# Past this, more processes cost memory and wait on the main one, which must take in all their results.
_MOST_PROCESSES = 4
_SECONDS_TO_JUDGE_PACE = 0.02
# About what a new process needs to start and import its libraries.
_SECONDS_WORTH_SHARING = 0.25


class Workers:
    """The main process, joined by up to `processes - 1` others once there is enough work to pay for starting them."""

    def __init__(self, processes: int = 1, progress: Progress | None = None) -> None:
        self._processes = processes
        self._progress = progress
        self._pool: list[Worker] = []
        self._has_shared = False

    @classmethod
    def for_this_machine(cls, progress: Progress | None = None) -> Self:
        wanted = os.environ.get("DOSSIER_JOBS", "").strip()
        if not wanted:
            cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
            return cls(min(cores, _MOST_PROCESSES), progress)
        if not (wanted.isdecimal() and len(wanted) <= 2 and int(wanted) > 0):
            raise Refusal(f"DOSSIER_JOBS is {quoted(wanted)}", "Set it to a number of processes, from 1 to 99.")
        return cls(int(wanted), progress)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._pool:
            self._pool.pop().stop()

    def track(self, label: str, total: int) -> AbstractContextManager[Advance]:
        return self._progress(label, total) if self._progress and total else nullcontext(lambda _: None)

    def map(self, function: Callable[[Item], Result], items: Sequence[Item], label: str) -> list[Result]:
        return list(self.stream(function, items, label))

    def stream(
        self, function: Callable[[Item], Result], items: Sequence[Item], label: str
    ) -> Generator[Result, None, None]:
        """The result for each item, in order. `function` is at module level, and may be run twice on one item.

        This process works from the first item on, and the pool from the last one back. It never waits for the pool:
        whatever has no result yet, it does itself. So a worker that is slow, broken or absent costs only time.
        """
        results: dict[int, Result] = {}
        job: Job | None = None
        began, shown = 0.0, 0
        try:
            with self.track(label, len(items)) as advance:
                for index, item in enumerate(items):
                    if job:
                        job.reached = index
                    yield results.pop(index) if index in results else function(item)
                    if index == 0:
                        began = time.perf_counter()  # The first item also pays for imports, so it is not timed.
                    elif not job and self._processes > 1:
                        elapsed = time.perf_counter() - began
                        if self._worth_sharing(elapsed, index, len(items) - index - 1):
                            job = self._share(function, items, results, index + 1, elapsed / index)
                    done = min(len(items), max(shown, index + 1 + len(results)))
                    advance(done - shown)
                    shown = done
        finally:
            if job:
                job.reached = len(items)

    def ahead(self, function: Callable[[Item], Result], items: Sequence[Item], results: dict[Item, Result]) -> None:
        """Has one worker, if there can be one, fill `results` meanwhile. The caller does whatever is missing."""
        if self._processes > 1:
            from generator.pool import Job

            self._give(Job(function, items, lambda index, result: results.update({items[index]: result})), 1)

    def once(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """For work too quick to share, but worth remembering. `key` holds all that its result depends on."""
        return work()

    def _worth_sharing(self, elapsed: float, done: int, left: int) -> bool:
        if elapsed < _SECONDS_TO_JUDGE_PACE or left < 2:
            return False
        return self._has_shared or elapsed / done * left > _SECONDS_WORTH_SHARING

    def _share(
        self, function: Callable[[Any], Any], items: Sequence[Any], results: dict[int, Any], reached: int, pace: float
    ) -> "Job":
        from generator.pool import Job

        job = Job(function, items, results.__setitem__, pace)
        job.reached, self._has_shared = reached, True
        self._give(job, self._processes - 1)
        return job

    def _give(self, job: "Job", workers: int) -> None:
        from generator.pool import Worker

        with suppress(OSError, RuntimeError):  # The system has no process or thread to spare.
            while len(self._pool) < workers:
                self._pool.append(Worker())
        for worker in self._pool[:workers]:
            worker.give(job)


class RememberingWorkers(Workers):
    """Workers that do nothing twice. An item must hold all that its result depends on; results are shared."""

    def __init__(self, processes: int = 1, progress: Progress | None = None) -> None:
        super().__init__(processes, progress)
        self._earlier: dict[Hashable, dict[Any, Any]] = {}
        self._used: dict[Hashable, dict[Any, Any]] = {}

    def map(self, function: Callable[[Item], Result], items: Sequence[Item], label: str) -> list[Result]:
        earlier, used = self._earlier.get(function, {}), self._used.setdefault(function, {})
        fresh = []
        for item in dict.fromkeys(items):
            if item in earlier:
                used[item] = earlier[item]
            elif item not in used:
                fresh.append(item)
        used.update(zip(fresh, super().map(function, fresh, label), strict=True))
        return [used[item] for item in items]

    def once(self, key: Hashable, work: Callable[[], Result]) -> Result:
        earlier, used = self._earlier.get(None, {}), self._used.setdefault(None, {})
        if key not in used:
            used[key] = earlier[key] if key in earlier else work()
        result: Result = used[key]
        return result

    def forget_unused(self) -> None:
        """Call after each rebuild. Drops the results that nothing has asked for since the last call."""
        self._earlier, self._used = self._used, {}
