import ast
import multiprocessing
import threading
import time
from pathlib import Path

import pytest

import sooth_core
from sooth_core._utils.forks import cached_property, fork_lock

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
THROUGH_BLAS = {"dot", "vdot", "inner", "matmul", "matvec", "vecmat", "vecdot", "tensordot", "linalg"}


def ends_in_a_child(action):
    child = multiprocessing.get_context("fork").Process(target=action)
    child.start()
    child.join(30)
    code = child.exitcode
    child.kill()
    return code == 0


def test_a_child_gets_a_lock_that_another_thread_was_holding():
    lock, held = fork_lock(), threading.Event()

    def hold():
        with lock:
            held.set()
            time.sleep(0.3)

    threading.Thread(target=hold).start()
    held.wait()
    assert ends_in_a_child(lock.__enter__)


def test_a_child_computes_a_property_that_another_thread_was_computing():
    started, may_end = threading.Event(), threading.Event()

    class Lazy:
        def __init__(self, work):
            self.work = work

        @cached_property
        def value(self):
            return self.work()

    threading.Thread(target=lambda: Lazy(lambda: started.set() or may_end.wait()).value).start()
    started.wait()
    has_ended = ends_in_a_child(lambda: Lazy(list).value)
    may_end.set()
    assert has_ended


def uses_blas(node):
    if isinstance(node, ast.Attribute):
        return node.attr in THROUGH_BLAS and getattr(node.value, "id", None) == "np"
    return isinstance(node, ast.MatMult)


def test_the_core_multiplies_nothing_through_blas():
    assert all(any(map(uses_blas, ast.walk(ast.parse(code)))) for code in ("a @ b", "np.linalg.norm(a)"))
    files = Path(sooth_core.__file__).parent.rglob("*.py")
    assert [file.name for file in files if any(map(uses_blas, ast.walk(ast.parse(file.read_bytes()))))] == []
