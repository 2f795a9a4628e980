import os
import signal
import sys
from contextlib import contextmanager

import pytest

from generator.problems import Refusal
from generator.workers import RememberingWorkers, Workers
from tests.processes import group_members, meet, posix_only, python, slow_square, wait_until

SQUARES = [number * number for number in range(60)]


def shared(workers, folder, in_worker="work"):
    folder.mkdir()
    results = workers.map(meet, [(os.getpid(), folder, number, in_worker) for number in range(60)], "Squaring")
    return [square for square, _ in results], {pid for _, pid in results}


def test_a_little_work_stays_in_this_process():
    with Workers(4) as workers:
        assert workers.map(slow_square, [3, 2], "Squaring") == [(9, os.getpid()), (4, os.getpid())]
        assert workers.map(slow_square, [], "Squaring") == []


@pytest.mark.parametrize("in_worker", ["work", "print"])
def test_much_work_is_shared_with_a_pool_that_is_kept(tmp_path, in_worker):
    with Workers(2) as workers:
        squares, processes = shared(workers, tmp_path / "first", in_worker)
        assert squares == SQUARES
        assert len(processes) == 2 and os.getpid() in processes
        assert shared(workers, tmp_path / "second") == (SQUARES, processes)


@pytest.mark.parametrize("in_worker", ["die", "hang"])
def test_the_work_of_a_broken_worker_is_done_here(tmp_path, in_worker):
    with Workers(2) as workers:
        assert shared(workers, tmp_path / "marks", in_worker) == (SQUARES, {os.getpid()})


def test_a_pool_that_cannot_start_is_done_without(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    with Workers(2) as workers:
        assert workers.map(slow_square, range(60), "Squaring") == [(square, os.getpid()) for square in SQUARES]


def test_the_first_exception_is_raised_as_with_one_process(tmp_path):
    with Workers(2) as workers, pytest.raises(ValueError, match=r"^21$"):
        shared(workers, tmp_path / "marks", "raise")


def test_a_worker_imports_nothing_from_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    with Workers(2) as workers:
        assert len(shared(workers, tmp_path / "marks")[1]) == 2


def test_a_worker_can_work_ahead_and_a_lone_process_leaves_it_to_the_caller():
    results = {}
    Workers(1).ahead(slow_square, [2, 3], results)
    assert results == {}
    with Workers(2) as workers:
        workers.ahead(slow_square, [2, 3], results)
        wait_until(lambda: len(results) == 2)
    assert {number: square for number, (square, _) in results.items()} == {2: 4, 3: 9}
    assert os.getpid() not in [pid for _, pid in results.values()]


def test_progress_adds_up_to_the_total(tmp_path):
    seen = []

    @contextmanager
    def progress(label, total):
        steps = []
        yield steps.append
        seen.append((label, total, sum(steps)))

    with Workers(2, progress) as workers:
        shared(workers, tmp_path / "marks")
    assert seen == [("Squaring", 60, 60)]


STUCK = """
import os, pathlib, sys
from generator.workers import Workers
from tests.processes import meet
try:
    with Workers(2) as workers:
        workers.map(meet, [(os.getpid(), pathlib.Path(sys.argv[1]), number, "hang") for number in range(60)], "")
except KeyboardInterrupt:
    pass
"""


@posix_only
@pytest.mark.parametrize("ending", ["kill", "ctrl-c"])
def test_a_busy_worker_ends_quietly_with_the_main_process(tmp_path, ending):
    (marks := tmp_path / "marks").mkdir()
    (tmp_path / "stay").touch()
    with python("-c", STUCK, marks) as process:
        wait_until(lambda: any(marks.iterdir()))
        assert len(group_members(process)) == 2
        process.kill() if ending == "kill" else os.killpg(process.pid, signal.SIGINT)
        assert process.communicate() == ("", "")
        wait_until(lambda: not group_members(process))


@pytest.mark.parametrize("jobs", ["0", "-1", "two", "1.5", "1000"])
def test_a_wrong_number_of_jobs_is_refused(monkeypatch, jobs):
    monkeypatch.setenv("DOSSIER_JOBS", jobs)
    with pytest.raises(Refusal, match="DOSSIER_JOBS"):
        Workers.for_this_machine()


def test_results_are_remembered_until_a_rebuild_does_not_use_them():
    calls = []

    def shout(word):
        calls.append(word)
        return word.upper()

    workers = RememberingWorkers()
    assert workers.map(shout, ["a", "b", "a"], "") == ["A", "B", "A"]
    assert workers.map(len, ["a"], "") == [1]
    workers.forget_unused()
    assert workers.map(shout, ["b", "c"], "") == ["B", "C"]
    workers.forget_unused()
    assert workers.map(shout, ["a", "b", "c"], "") == ["A", "B", "C"]
    assert calls == ["a", "b", "c", "a"]
