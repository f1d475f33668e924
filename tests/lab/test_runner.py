import functools
import itertools
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from ludoteca.core.errors import LudotecaError
from ludoteca.lab.runner import NICENESS, Runner


def test_one_job_stays_in_this_process():
    with Runner(1) as runner:
        assert list(runner.map(lambda _: os.getpid(), range(2))) == [os.getpid()] * 2


@pytest.mark.skipif(not hasattr(os, "nice"), reason="This system has no priorities.")
def test_in_the_background_even_one_job_runs_in_a_worker_that_gives_way():
    with Runner(1, background=True) as runner:
        assert list(runner.map(os.nice, [0] * 3)) == [min(19, os.nice(0) + NICENESS)] * 3


def test_results_keep_their_order_and_a_long_wait_is_reported(monkeypatch):
    monkeypatch.setattr("ludoteca.lab.runner.HEARTBEAT_SECONDS", 0.001)
    beats = []
    with Runner(2) as runner:
        list(runner.map(time.sleep, [0.1], lambda: beats.append(True)))
        assert list(runner.map(abs, range(0, -40, -1))) == list(range(40))
    assert beats


@pytest.mark.skipif(not hasattr(signal, "pthread_sigmask"), reason="This system has no signal masks.")
def test_a_worker_is_deaf_to_ctrl_c_from_its_start_and_its_parent_is_not():
    blocked = functools.partial(signal.pthread_sigmask, signal.SIG_BLOCK)
    with Runner(2) as runner:
        assert list(runner.map(blocked, [()])) == [{signal.SIGINT}]
        assert signal.SIGINT not in blocked(())


def test_a_worker_keeps_its_copy_of_the_work_between_batches():
    counting = functools.partial(next, itertools.count())
    with Runner(1, background=True) as runner:
        assert list(runner.map(counting, [None] * 3)) == [0, 1, 2]


def test_work_that_nobody_waits_for_is_ended_and_the_runner_goes_on():
    with Runner(2) as runner:
        results = runner.map(eval, ["__import__('os').getpid()", *["__import__('time').sleep(600)"] * 2])
        worker = next(results)
        results.close()
        assert not psutil.pid_exists(worker)
        assert list(runner.map(abs, [-1])) == [1]


@pytest.mark.skipif(sys.platform != "linux", reason="Workers are forked on Linux only.")
def test_workers_are_forked_only_where_that_is_allowed_and_no_other_thread_runs():
    script = """
import sys, threading
from ludoteca.lab.runner import Runner
def is_forked(**options):
    with Runner(2, **options) as runner:
        return next(runner.map(eval, ["hasattr(__import__('sys'), 'mark')"]))
sys.mark = True
print(is_forked(may_fork=True), is_forked())
threading.Thread(target=threading.Event().wait, daemon=True).start()
print(is_forked(may_fork=True))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "True",
        "False",
        "False",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="There a worker is ended without a signal.")
def test_a_worker_with_own_bots_begins_no_batch_once_it_is_told_to_stop(tmp_path):
    stopped = "__import__('signal').raise_signal(15)"
    with pytest.raises(SystemExit), Runner(1, background=True, own_bots=True) as runner:
        list(runner.map(eval, [stopped, f"open({str(tmp_path / 'begun')!r}, 'w').close()"]))
    assert list(tmp_path.iterdir()) == []


def test_a_worker_that_dies_is_a_clear_error():
    with pytest.raises(LudotecaError, match="worker process died"), Runner(2) as runner:
        list(runner.map(os._exit, [1]))


CTRL_C_INSIDE_A_LOCK = """
import concurrent.futures._base as futures, signal, time
from ludoteca.lab import runner

def interrupted(self, enter=futures._AcquireFutures.__enter__):
    enter(self)
    signal.raise_signal(signal.SIGINT)

futures._AcquireFutures.__enter__ = interrupted
try:
    with runner.Runner(2, may_fork=True) as workers:
        list(workers.map(time.sleep, [600] * 20))
except KeyboardInterrupt:
    print("stopped")
"""


def test_ctrl_c_while_the_pool_holds_a_lock_stops_even_work_that_never_looks_up():
    command = [sys.executable, "-c", CTRL_C_INSIDE_A_LOCK]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (ended.stdout, ended.stderr) == ("stopped\n", "")
