"""Data sets."""

import copy
import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import islice

import numpy as np
import pandas
import pytest

import make24

SHAPE = {"size": (3, 4), "values": (1, 99), "targets": (10, 100), "seed": 7}


def test_a_seed_deals_what_the_command_line_does():
    row = next(make24.generate(1, seed=7))
    assert (row["cards"], row["target"]) == ([8, 13, 4, 6], 24)
    assert list(row) == ["cards", "faces", "target", "solvable", "solution"]


def test_a_range_may_be_written_in_any_way_and_threads_change_nothing():
    rows = list(make24.generate(2000, **SHAPE))
    other = {"size": range(3, 5), "values": np.array([1, 99]), "seed": np.uint8(7), "threads": 1}
    assert list(make24.generate(2000, **SHAPE | other)) == rows
    assert list(make24.generate(2000, **SHAPE | {"seed": None})) != rows


def test_what_a_row_tells_is_true():
    details = {"rating": True, "count_solutions": True, "steps": True}
    for row in make24.generate(100, **SHAPE, **details):
        cards, target = row["cards"], row["target"]
        assert make24.check(cards, row["solution"], target)
        assert make24.check(cards, row["working"], target, steps=True)
        assert row["count"] == make24.count(cards, target)
        assert row["difficulty"] == make24.rate(cards, target).difficulty


def test_a_pool_may_hold_fractions():
    (row,) = make24.generate(1, pool=[Fraction(1, 2), "Q"], size=2)
    assert sorted(row["cards"]) == [Fraction(1, 2), 12]
    half, twelve = sorted(pickle.loads(pickle.dumps(copy.deepcopy(row)))["cards"])
    assert (half + twelve, 2 * half, twelve / half, int(twelve)) == (Fraction(25, 2), 1, 24, 12)
    assert (Fraction(half), half.denominator, {half: 1}[Fraction(1, 2)]) == (0.5, 2, 1)
    assert isinstance(half, Fraction)


def test_a_whole_number_of_any_size_is_an_int():
    (row,) = make24.generate(1, pool=[10**30], size=1, target=10**30)
    assert repr([*row["cards"], row["target"]]) == repr([10**30] * 2)


def test_hands_are_excluded_in_any_form():
    def dealt(**options):
        return make24.generate(40, size=2, values=(1, 4), targets=(1, 8), seed=1, **options)

    rows = [row for row in dealt() if 4 in row["cards"]]
    hands = [row["cards"] for row in rows]
    verl = [row for row in dealt(layout="verl") if 4 in row["extra_info"]["cards"]]
    expected = list(dealt(exclude=hands))
    assert hands
    assert not any(sorted(row["cards"]) in map(sorted, hands) for row in expected)
    forms = [rows, iter(rows), verl, np.array(hands), [f"{b} {a}" for a, b in hands]]
    forms.append([["A" if card == 1 else card for card in hand] for hand in hands])
    for form in [*forms, pandas.DataFrame(rows), pandas.DataFrame(verl)]:
        assert list(dealt(exclude=form)) == expected
    with pytest.raises(TypeError, match="hands or rows"):
        dealt(exclude="test.csv")
    with pytest.raises(make24.InputError, match="three"):
        dealt(exclude=["1 three"])


def test_targets_may_be_held_out_and_even():
    def targets(**options):
        return [row["target"] for row in make24.generate(182, **SHAPE, **options)]

    sides = [set(targets(split=side, split_by="target")) for side in ("train", "test")]
    assert sides[0].isdisjoint(sides[1])
    assert sorted(targets(even_targets=True)) == sorted([*range(10, 101)] * 2)


@pytest.mark.parametrize("order", ["depth", "breadth"])
def test_a_trace_passes_its_reward_and_changes_no_puzzle(order):
    reward = make24.rewards.Reward(trace=True)
    traced = make24.generate(20, **SHAPE, trace=order, detours=2)
    for row, plain in zip(traced, make24.generate(20, **SHAPE), strict=True):
        assert row.pop("trace_solved")
        assert reward(row.pop("trace"), row["cards"], row["target"]) == 1.0
        assert row == plain
    assert not next(make24.generate(1, seed=7, trace=order, max_steps=1))["trace_solved"]


def test_rows_are_not_kept():
    tracemalloc.start()
    try:
        size = sum(len(pickle.dumps(row)) for row in make24.generate(30_000, size=2, layout="verl"))
        assert tracemalloc.get_traced_memory()[1] < size / 3
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"target": 99999}, "no_such_hand"),
        ({"size": (4, 3)}, "empty_range"),
        ({"values": range(1, 9, 2)}, "bad_option"),
        ({"difficulty": "tough"}, "bad_option"),
        ({"target": 1, "targets": (1, 2)}, "conflicting_options"),
        ({"pool": "1 2 3 4", "values": (1, 4)}, "conflicting_options"),
        ({"test_percent": 20}, "conflicting_options"),
    ],
)
def test_an_impossible_request_is_refused_at_the_call(options, reason):
    with pytest.raises(make24.InputError) as caught:
        make24.generate(10, **options)
    assert caught.value.reason == reason


def test_a_pickled_stream_goes_on_from_its_place():
    rows = make24.generate(3000, **SHAPE | {"seed": None})
    assert len(list(islice(rows, 1700))) == 1700
    rest = list(pickle.loads(pickle.dumps(rows)))
    assert len(rest) == 1300
    assert rest == list(rows)


def test_threads_that_share_a_stream_get_each_row_once():
    rows = make24.generate(3000, no_repeats=True, **SHAPE)
    with ThreadPoolExecutor(4) as pool:
        taken = [row for part in pool.map(list, [rows] * 4) for row in part]
    assert len(taken) == len({(*row["cards"], row["target"]) for row in taken}) == 3000
