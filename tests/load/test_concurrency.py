"""One Verifier, with the real model, in threads, tasks and other processes."""

import asyncio
import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from benchmarks.soak import soak
from sooth_core import Verifier
from sooth_core._utils.lru import forget

VERIFIER = Verifier()
CHECKS = [
    (f"Pier {number} is {40 + number * (1 + number % 2)} metres long.", f"Pier {number} is {40 + number} metres long.")
    for number in range(1, 41)
]


@pytest.fixture(scope="module")
def one_at_a_time():
    reports = VERIFIER.verify_many(CHECKS)
    assert [report.ok for report in reports] == [False, True] * 20
    return reports


@pytest.fixture(autouse=True)
def nothing_remembered(one_at_a_time):
    forget()


def test_sixteen_threads(one_at_a_time):
    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(lambda check: VERIFIER.verify(*check), CHECKS * 2)) == one_at_a_time * 2


def test_two_hundred_tasks(one_at_a_time):
    async def together():
        return await asyncio.gather(*(VERIFIER.averify(*check) for check in CHECKS * 5))

    assert asyncio.run(together()) == one_at_a_time * 5


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_worker_that_starts_while_the_parent_is_checking(one_at_a_time, method):
    assert len(pickle.dumps(VERIFIER)) < 1000
    with ThreadPoolExecutor(4) as threads:
        busy = [threads.submit(VERIFIER.verify, *check) for check in CHECKS]
        with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
            assert pool.submit(VERIFIER.verify_many, CHECKS[:4]).result(300) == one_at_a_time[:4]
    assert [one.result() for one in busy] == one_at_a_time


def test_a_forked_child_can_exit_in_the_usual_way():
    """As a web server's worker does. It inherits a model whose threads are gone."""
    program = """
import os, sys, sooth_core
verifier = sooth_core.Verifier(threads=2)
verifier.warm_up()
if child := os.fork():
    sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
sys.exit(7 if verifier.verify("The gate is blue.", "The gate is blue.").ok else 1)
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=120).returncode == 7


def test_a_parent_can_fork_at_any_moment_of_a_check():
    program = """
import itertools, os, threading, time, sooth_core
verifier, done, checked = sooth_core.Verifier(), threading.Event(), []
verifier.warm_up()
def check(numbers=itertools.count()):
    while not done.is_set():
        answer = f"Pier {next(numbers)} was built of oak and iron. " + "It has a cafe at its far end. " * 9
        checked.append(verifier.verify(answer, answer))
threads = [threading.Thread(target=check) for _ in range(4)]
for thread in threads:
    thread.start()
while len(checked) < 60:
    time.sleep(0.001)
    os.waitpid(os.fork() or os._exit(0), 0)
done.set()
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=300).returncode == 0


def test_memory_stays_flat():
    _, (_, early), (_, late) = soak(VERIFIER, checks=600, threads=16, rounds=3)
    assert late - early < 20
