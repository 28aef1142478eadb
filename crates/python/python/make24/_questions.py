"""Questions about one puzzle."""

from __future__ import annotations

import json
import warnings
from typing import TYPE_CHECKING, Any

from make24 import _input, _results
from make24._native import Question
from make24._options import (
    CalculateOptions,
    Cards,
    CheckOptions,
    Extraction,
    HintOptions,
    HouseOptions,
    MovesOptions,
    Number,
    Options,
    SolveOptions,
    Span,
    SweepOptions,
    UnsolvableOptions,
)
from make24._results import Calculation, Hint, Move, Nearest, Outcome, RankedTarget, Rating, Verdict

if TYPE_CHECKING:
    from typing_extensions import Unpack

_SOLVE = _input.new_question("solve")


def solve(cards: Cards, target: Number | None = None, **options: Unpack[SolveOptions]) -> Outcome:
    """Find a way to make the target, or prove that there is none.

    `all=True`, `count=True` and `nearest=True` find out more in the same call. `allow` lists house
    rules, such as `["powers", "joining"]`, and `in_order=True` keeps the cards in their order.

    >>> solve([4, 6])
    Outcome(solvable=True, expression='4 * 6', steps=('4 * 6 = 24',))
    >>> solve("3 3 8 8", fractions=False)
    Outcome(solvable=False)
    """
    question = _input.question("solve", options, SolveOptions) if options else _SOLVE
    reply = question.solve(cards, target)
    if isinstance(reply, tuple):
        return _results.solved(*reply)
    return _results.outcome(json.loads(reply), lists_all=options.get("all", False))


def solutions(
    cards: Cards, target: Number | None = None, **options: Unpack[HouseOptions]
) -> list[str]:
    """Every distinct solution, simplest first. A limit raises `UndecidedError`.

    >>> solutions([1, 2, 3, 4])[0]
    '1 * 2 * 3 * 4'
    """
    return list(_results.decided(solve(cards, target, all=True, **options)).solutions or ())


def count(cards: Cards, target: Number | None = None, **options: Unpack[HouseOptions]) -> int:
    """The number of distinct solutions. A limit raises `UndecidedError`.

    >>> count([1, 2, 3, 4])
    3
    """
    return _results.decided(solve(cards, target, count=True, **options)).count or 0


def nearest(
    cards: Cards, target: Number | None = None, **options: Unpack[Options]
) -> Nearest | None:
    """The value closest to the target, or None if the rules allow no expression at all.

    Of two values that are equally close it is the lower. A limit raises `UndecidedError`.

    >>> nearest([1, 1, 1, 1]).value
    Fraction(4, 1)
    """
    return _results.decided(solve(cards, target, nearest=True, **options)).nearest


def targets(
    cards: Cards, targets: Span | None = None, **options: Unpack[HouseOptions]
) -> list[int]:
    """The whole numbers that a hand can make: in a range, or else from 0 up.

    A pair includes both its ends. A limit raises `UndecidedError`. With powers, roots or factorials
    the search has bounds, and a `RuntimeWarning` states them if they leave other targets open.

    >>> targets([4, 4], (1, 20))
    [1, 8, 16]
    """
    question = _input.question("targets", options, HouseOptions, targets=targets)
    reply = _ask(question, cards, None)
    if "undecided" in reply:
        warnings.warn(reply["undecided"]["message"], RuntimeWarning, stacklevel=2)
    return [int(_results.fraction(target)) for target in reply["targets"]]


def stats(targets: Span | None = None, **options: Unpack[SweepOptions]) -> list[RankedTarget]:
    """The whole targets, in a range or else from 0 up, ranked by how many hands can make them.

    The hands are all those of one `size`, from a range of `values` or else the preset's deck. A
    limit raises `UndecidedError`.

    >>> stats()[0]
    RankedTarget(target=2, hands=1758, ordered=27865)
    """
    reply = _ask(_input.question("stats", options, SweepOptions, targets=targets), "", None)
    return [RankedTarget(**row | {"target": int(row["target"])}) for row in reply["targets"]]


def unsolvable(
    target: Number | None = None, **options: Unpack[UnsolvableOptions]
) -> list[list[int]]:
    """Every hand that cannot make the target, out of those that `stats` counts.

    >>> unsolvable(size=2, values=(4, 6))
    [[4, 4], [4, 5], [5, 5], [5, 6], [6, 6]]
    """
    reply = _ask(_input.question("unsolvable", options, UnsolvableOptions), "", target)
    return [list(map(int, hand["cards"])) for hand in reply["hands"]]


def check(
    cards: Cards,
    answer: str,
    target: Number | None = None,
    extract: Extraction = None,
    **options: Unpack[CheckOptions],
) -> Verdict:
    """Judge an answer. Text that holds none is a wrong answer, and not an error.

    `extract` first finds the answer in a longer text: "tag" in the last `<answer>`, "boxed" in the
    last box, and "lenient" wherever a careful reader would. With `steps=True` the answer is
    working, and each step is graded; with `trace=True` it is a search, which may go back. In
    either, `allow_rounded=True` lets a result of two places or more stand for its exact value.
    All up to the last `thinking_end` is thinking, and so is a reply without it.
    `allow_no_solution=True` accepts a true claim that there is no solution, and `allow` and
    `in_order` are house rules.

    >>> check([4, 7, 8, 8], "So: <answer>(7 - 8/8) * 4</answer>", extract="tag").correct
    True
    >>> check([4, 7, 8, 8], "8 + 8 = 16, 7 + 4 = 11, 16 + 11 = 27", steps=True).first_dead_end
    0
    """
    question = _input.question("check", options, CheckOptions, extract=extract)
    return _results.verdict(_ask(question, cards, target, answer), answer)


def hint(cards: Cards, target: Number | None = None, **options: Unpack[HintOptions]) -> Hint:
    """A hint towards the easiest solution, from the start or `after` some steps.

    `level` is 1 for whether it can be done, 2 for the last step, 3 for the next, and 4 for all.

    >>> hint([3, 3, 8, 8], level=3, after="8 / 3").step
    '3 - 8/3 = 1/3'
    """
    question = _input.question("hint", options, HintOptions)
    return _results.build(Hint, _ask(question, cards, target))


def moves(
    cards: Cards, target: Number | None = None, **options: Unpack[MovesOptions]
) -> list[Move]:
    """Each legal step from the cards, or `after` some steps, with its exact value.

    `a + b` and `b + a` are one move, and so are steps on equal numbers.

    >>> [move.step for move in moves([3, 3, 8, 8]) if move.solvable]
    ['8 / 3 = 8/3']
    """
    return _results.moves(_ask(_input.question("moves", options, MovesOptions), cards, target))


def rate(cards: Cards, target: Number | None = None, **options: Unpack[HouseOptions]) -> Rating:
    """How hard people find a puzzle, and why.

    >>> rate([3, 3, 8, 8]).dots
    3
    """
    return _results.build(
        Rating, _ask(_input.question("rate", options, HouseOptions), cards, target)
    )


def calculate(text: str, **options: Unpack[CalculateOptions]) -> Calculation:
    """Work out an expression exactly, or test a comparison.

    `steps=True` gives each step, and `working=True` the working as it is taught at school. `places`
    gives a rounded decimal, and `ans` is the value of that word.

    >>> calculate("1/3 + 0.8").value
    Fraction(17, 15)
    >>> calculate("3/7 < 0.43").holds
    True
    """
    question = _input.question("calculate", options, CalculateOptions)
    return _results.calculation(_ask(question, "", None, text))


def _ask(question: Question, cards: Cards, target: Number | None, text: str = "") -> Any:
    return json.loads(question.ask((cards, target, _input.text(text))))
