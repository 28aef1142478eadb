"""Long calls: limits, Ctrl-C, threads and forks."""

import _thread
import multiprocessing
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import make24

# Counting their solutions would take days.
MANY = list(range(1, 14))


def test_a_limit_leaves_a_question_open():
    outcome = make24.solve(MANY, count=True, time_limit=0.05, memory_limit=None)
    assert (outcome.solvable, outcome.reason) == (None, "time_limit")
    with pytest.raises(make24.UndecidedError, match="time_limit"):
        bool(outcome)
    with pytest.raises(make24.UndecidedError) as caught:
        make24.solutions(MANY, memory_limit=1)
    assert caught.value.reason == "memory_limit"


def test_each_row_of_a_batch_has_the_limits_to_itself():
    outcomes = make24.solve_many([MANY, [4, 6]] * 2, count=True, time_limit=0.05)
    assert [it.count for it in outcomes] == [None, 1, None, 1]


@pytest.mark.parametrize(
    "call",
    [
        lambda: make24.count(MANY, time_limit=None, memory_limit=None),
        lambda: make24.solve_many([MANY] * 1000, count=True, time_limit=None),
        lambda: make24.generate(1, size=13, count_solutions=True, time_limit=None),
    ],
)
def test_ctrl_c_stops_a_call(call):
    # A job in the background starts with the signal ignored, and the call would never end.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can run only if the call has released the GIL.
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    assert make24.solve([4, 6])


def work(seed):
    hands = [row["cards"] for row in make24.generate(100, size=5, seed=seed)]
    return make24.solve_many(hands), make24.count([3, 5, 8, 13, 21, 34, 55])


def test_threads_get_the_same_answers():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, [1] * 4)) == [work(1)] * 4


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_child_process_can_use_every_core_after_its_parent_has(method):
    expected = work(2)
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply_async(work, [2]).get(timeout=120) == expected
