"""Questions, their input, and their batch forms."""

import itertools
import pickle
import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import make24


@pytest.mark.parametrize(
    "cards",
    [
        "3 3 8 8",
        (3, "3", Fraction(8), 8.0),
        iter([3, 3, 8, 8]),
        np.array([3, 3, 8, 8], dtype=np.uint8),
        np.array([3.0, 3.0, 8.0, 8.0]),
        [np.int64(3), np.float32(3), Decimal("8.0"), np.str_("8")],
    ],
)
def test_a_hand_may_come_in_any_form(cards):
    assert make24.solve(cards, np.int32(24)).expression == "8 / (3 - 8 / 3)"


def test_numbers_stay_exact_at_any_size():
    assert make24.solve([Fraction(1, 3), "0.5"], Fraction(5, 6))
    assert make24.solve(["K", "J"])
    assert make24.solve([10**30, 3], 3 * 10**30)
    assert not make24.solve([10**30, 3], 3 * 10**30 + 1)
    assert make24.check([1, 3], "1 / 3").value == Fraction(1, 3)
    assert make24.calculate(" * ".join(["1" + "0" * 500] * 10)).value == 10**5000
    assert make24.calculate("ans * 3", ans=Fraction(1, 3)).value == 1


@pytest.mark.parametrize(
    ("call", "reason", "words"),
    [
        (lambda: make24.solve([0.1, 2]), "inexact_float", "0.1 may have been rounded"),
        (lambda: make24.solve([1, 2], float("nan")), "inexact_float", "nan"),
        (lambda: make24.solve([1e23, 2]), "inexact_float", "1e+23"),
        (lambda: make24.solve([]), "no_cards", "card"),
        (lambda: make24.solve(itertools.count()), "too_many_cards", "16"),
        (lambda: make24.solve(["three", 8]), "bad_card", "three"),
        (lambda: make24.solve("1,5,5,5"), "bad_card", "1 5 5 5"),
        (lambda: make24.solve([1, 2], rules="krypto"), "missing_target", "krypto"),
        (lambda: make24.solve([1, 2], ops="%"), "bad_option", "ops"),
        (lambda: make24.solve([1, 2], time_limit=0), "bad_option", "time_limit"),
        (lambda: make24.solve([1, 2], threads=-1), "bad_option", "threads"),
        (lambda: make24.check([1, 2], "", extract="tags"), "bad_option", "extract"),
        (lambda: make24.hint([1, 2], level=5), "bad_level", "1, 2, 3 or 4"),
        (lambda: make24.calculate("1 / 0"), "division_by_zero", "zero"),
        (lambda: make24.solve_many([[1], [], []]), "no_cards", "row 1: "),
        (lambda: make24.solve_many([[1], [0.5]]), "inexact_float", "row 1: "),
        (lambda: make24.check_many([[1]], ["1", "2"]), "bad_batch", "1 hands but 2 answers"),
    ],
)
def test_bad_input_names_its_cause(call, reason, words):
    with pytest.raises(make24.InputError) as caught:
        call()
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, ValueError)
    assert error.reason == reason
    assert words in str(error)


@pytest.mark.parametrize(
    "call",
    [
        lambda: make24.solve(1234),
        lambda: make24.solve(b"3 8"),
        lambda: make24.solve([True, 24]),
        lambda: make24.solve([[3, 8]]),
        lambda: make24.solve([3, 8], fraction=False),
        lambda: make24.unsolvable(allow="powers"),
        lambda: make24.check([3, 8], None),
        lambda: make24.solve_many("3 3 8 8"),
    ],
)
def test_the_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError):
        call()


def test_rules_are_keyword_arguments():
    assert make24.solve([1, 2, 3, 4], rules="ten", ops="+")
    assert not make24.solve([4, 6, 99])
    assert make24.solve([4, 6, 99], any_subset=np.True_)
    assert make24.solve([4, 6, 99], 24, rules="countdown")
    assert not make24.check([1, 2, 25], "1 - 2 + 25", negatives=False)
    assert make24.check([4, 28], "-4 + 28", allow="signs")
    assert make24.check([1, 1], "There is no solution.", allow_no_solution=True)


def test_house_rules():
    assert not make24.solve([5, 2, 1, 1])
    found = make24.solve([5, 2, 1, 1], allow=["powers"])
    assert make24.check([5, 2, 1, 1], found.expression, allow={"powers", "roots"})
    assert not make24.check([5, 2, 1, 1], found.expression)
    assert not make24.solve([1, 25], in_order=True)
    assert 44 in make24.targets([4, 4], range(50), allow="joining")
    with pytest.warns(RuntimeWarning, match="other targets may lie beyond the bounds"):
        assert make24.targets([4, 4], (250, 260), allow="powers") == [256]
    assert make24.check([5, 2, 1], "5^2 = 25, 25 - 1 = 24", steps=True, allow="powers")
    assert make24.calculate("2^10 + 3!").value == 1030
    root = make24.calculate("sqrt(8)", places=2)
    assert (root.value, root.exact, root.decimal) == (None, "2 * sqrt(2)", "2.83")
    assert make24.calculate("2^(1/3) < 2").values[1] == 2
    assert make24.check([2], "sqrt(2)", allow="roots").reason == "wrong_value"


def test_working_is_graded_a_step_at_a_time():
    verdict = make24.check([4, 7, 8, 8], "8 / 8 = 1\n7 + 1 = 8\n8 * 4 = 24", steps=True)
    assert (verdict.correct, verdict.first_dead_end, verdict.first_invalid) == (False, 1, 2)
    assert [step.valid for step in verdict.steps] == [True, True, False]
    assert sorted(verdict.steps[0].left) == [1, 4, 7]


def test_a_batch_agrees_with_single_calls():
    rng = random.Random(1)
    hands = np.array([rng.choices(range(1, 14), k=4) for _ in range(200)])
    targets = np.arange(200) % 30
    for many, one in [
        (make24.solve_many, make24.solve),
        (make24.rate_many, make24.rate),
        (make24.hint_many, make24.hint),
        (make24.moves_many, make24.moves),
    ]:
        assert many(hands, targets) == list(map(one, hands, targets))
    outcomes = make24.solve_many(hands, all=True, nearest=True)
    assert [list(it.solutions) for it in outcomes] == list(map(make24.solutions, hands))
    verdicts = make24.check_many(hands, [it.nearest.expression for it in outcomes])
    assert list(map(bool, verdicts)) == list(map(bool, outcomes))
    assert make24.solve_many([]) == []


def test_a_move_is_worth_what_solving_the_rest_says():
    for rules in ({}, {"rules": "countdown"}, {"ops": "+*"}):
        listed = make24.moves([2, 3, 4, 4, 9], 37, **rules)
        assert {move.solvable for move in listed} == {True, False} or rules
        for move in listed:
            assert move.solvable == make24.solve(move.left, 37, **rules).solvable
            assert make24.check([2, 3, 4, 4, 9], move.step, 37, steps=True, **rules).steps[0].valid
    assert make24.moves([4, 7, 8, 8], after="8 / 8") == make24.moves([4, 7, 1])


def test_results_survive_pickling_and_their_repr():
    for result in [
        make24.solve([1, 1], nearest=True),
        make24.check([4, 6], "4 + 6 = 10", steps=True),
        make24.hint([3, 3, 8, 8], after=["3 + 3"]),
        make24.rate([3, 3, 8, 8]),
        make24.calculate("1/3 < 1/2"),
    ]:
        assert pickle.loads(pickle.dumps(result)) == result
        assert eval(repr(result), {**vars(make24), "Fraction": Fraction}) == result


def test_odd_input_never_panics():
    rng = random.Random(2)
    odd = [0, -1, 2**63, -(2**63), 10**5000, "", "\0", "\ud800", "1/0", "1e999999999", None, 1.5]
    odd += [(), (2, 1), (0, 2**63 - 1), "(" * 9999, float("inf"), Decimal("NaN"), True, [[]]]
    names = ["rules", "ops", "level", "after", "size", "values", "pool", "large", "targets"]
    names += ["dots", "seed", "places", "memory_limit", "allow", "test_percent", "max_period"]
    calls = [
        lambda a, b, **options: make24.solve([a, 3], b, **options),
        lambda a, b, **options: make24.check([b, 3], a, **options),
        lambda a, b, **options: make24.hint([a, 3], b, **options),
        lambda a, b, **options: make24.targets([a, 3], b, **options),
        lambda a, b, **options: make24.calculate(a, **options),
        lambda a, b, **options: next(make24.generate(1, time_limit=0.02, **options)),
    ]
    answered = 0
    for _ in range(3000):
        a, b = (rng.choice([rng.choice(odd), "8"]) for _ in range(2))
        try:
            rng.choice(calls)(a, b, **{rng.choice(names): rng.choice(odd)})
            answered += 1
        except (ValueError, TypeError, make24.UndecidedError):
            pass
    assert answered > 0


def test_a_trace_has_a_path_through_its_steps():
    search = "8 + 4 = 12\n8 / 8 = 1\n7 - 1 = 6\n6 * 4 = 24"
    verdict = make24.check([4, 7, 8, 8], search, trace=True)
    assert (verdict.correct, verdict.path, verdict.backtracks) == (True, (1, 2, 3), 1)
    assert [step.parent for step in verdict.steps] == [None, None, 1, 2]
    assert make24.check_many([[4, 7, 8, 8]], [search], trace=True) == [verdict]
    assert make24.check([4, 7, 8, 8], "8 + 4 = 12", trace=True).path is None


def test_rounded_working_and_a_chosen_end_of_thinking():
    rounded = "8 / 3 = 2.667\n3 - 2.667 = 0.333\n8 / 0.333 = 24"
    assert not make24.check([3, 3, 8, 8], rounded, steps=True)
    assert make24.check([3, 3, 8, 8], rounded, steps=True, allow_rounded=True)
    reward = make24.rewards.Reward(thinking_end="</think>")
    assert reward("Perhaps <answer>4 * 6</answer>, or", [4, 6]) == 0.0
    assert reward("So.</think><answer>4 * 6</answer>", [4, 6]) == 1.0


@pytest.mark.parametrize("cards", ["6 J 8 5", [6, "J", 8, 5]])
def test_courts_may_count_ten(cards):
    tens = [6, 10, 8, 5]
    assert make24.check(cards, "(8 - 5) * J - 6", courts_as_ten=True)
    assert not make24.check(cards, "(8 - 5) * J - 6")
    assert make24.solve(cards, courts_as_ten=True) == make24.solve(tens)
    assert make24.hint(cards, level=4, courts_as_ten=True) == make24.hint(tens, level=4)
    assert make24.rate_many([cards], courts_as_ten=True) == [make24.rate(tens)]


def test_each_dealt_face_has_a_picture():
    faces = next(make24.generate(1, seed=7))["faces"]
    pictures = {make24.card_svg(face) for face in [*faces, "100", "1/2"]}
    assert len(pictures) == 6
    assert all(it.startswith("<svg") and "</svg>" in it for it in pictures)
    with pytest.raises(make24.InputError) as refusal:
        make24.card_svg("<b>")
    assert refusal.value.reason == "bad_card"
