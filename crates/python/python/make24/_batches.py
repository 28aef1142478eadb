"""The same questions about many puzzles, on every core."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from make24 import _input, _results
from make24._native import InputError, Question
from make24._options import (
    CalculateOptions,
    Cards,
    CheckOptions,
    Extraction,
    HintOptions,
    HouseOptions,
    MovesOptions,
    Number,
    SolveOptions,
)
from make24._results import Calculation, Hint, Move, Outcome, Rating, Verdict

if TYPE_CHECKING:
    from typing_extensions import Unpack

Targets = Number | Iterable[Number] | None


def solve_many(
    hands: Iterable[Cards], target: Targets = None, **options: Unpack[SolveOptions]
) -> list[Outcome]:
    """`solve` for each hand, with one target for all or one for each.

    >>> [it.count for it in solve_many([[1, 2, 3, 4], [1, 1, 1, 1]], count=True)]
    [3, 0]
    """
    replies = _ask(_input.question("solve", options, SolveOptions), hands, target)
    return [_results.outcome(reply, lists_all=options.get("all", False)) for reply in replies]


def check_many(
    hands: Iterable[Cards],
    answers: Iterable[str],
    target: Targets = None,
    extract: Extraction = None,
    **options: Unpack[CheckOptions],
) -> list[Verdict]:
    """`check` for each hand and its answer, with one target for all or one for each.

    >>> [it.correct for it in check_many([[4, 6], [4, 6]], ["4 * 6", "4 * 6"], [24, 10])]
    [True, False]
    """
    question = _input.question("check", options, CheckOptions, extract=extract)
    answers = _column("answers", answers)
    return list(map(_results.verdict, _ask(question, hands, target, answers), answers))


def hint_many(
    hands: Iterable[Cards], target: Targets = None, **options: Unpack[HintOptions]
) -> list[Hint]:
    """`hint` for each hand, with one target for all or one for each.

    >>> [it.needs_fraction for it in hint_many(["1 2 3 4", "3 3 8 8"])]
    [False, True]
    """
    replies = _ask(_input.question("hint", options, HintOptions), hands, target)
    return [_results.build(Hint, reply) for reply in replies]


def moves_many(
    hands: Iterable[Cards], target: Targets = None, **options: Unpack[MovesOptions]
) -> list[list[Move]]:
    """`moves` for each hand, with one target for all or one for each.

    >>> [len(moves) for moves in moves_many([[4, 6], [4, 4]])]
    [6, 4]
    """
    replies = _ask(_input.question("moves", options, MovesOptions), hands, target)
    return list(map(_results.moves, replies))


def rate_many(
    hands: Iterable[Cards], target: Targets = None, **options: Unpack[HouseOptions]
) -> list[Rating]:
    """`rate` for each hand, with one target for all or one for each.

    >>> [it.dots for it in rate_many(["1 2 3 4", "3 3 8 8"])]
    [1, 3]
    """
    replies = _ask(_input.question("rate", options, HouseOptions), hands, target)
    return [_results.build(Rating, reply) for reply in replies]


def calculate_many(texts: Iterable[str], **options: Unpack[CalculateOptions]) -> list[Calculation]:
    """`calculate` for each text.

    >>> [str(it.value) for it in calculate_many(["1/2 + 1/3", "0.1 * 3"])]
    ['5/6', '3/10']
    """
    texts = _column("texts", texts)
    question = _input.question("calculate", options, CalculateOptions)
    return [_results.calculation(reply) for reply in _ask(question, [""] * len(texts), None, texts)]


def _ask(
    question: Question, hands: Iterable[Cards], target: Any, answers: Iterable[str] | None = None
) -> Iterator[Any]:
    hands = _column("hands", hands)
    is_shared = isinstance(target, str) or not isinstance(target, Iterable)
    targets = [target] * len(hands) if is_shared else _column("targets", target, len(hands))
    texts = [""] * len(hands) if answers is None else _column("answers", answers, len(hands))
    rows: list[Any] = []
    try:
        for hand, goal, text in zip(hands, targets, texts, strict=True):
            rows.append((_input.cards(hand), _input.target(goal), _input.text(text)))
    except (InputError, TypeError) as error:
        error.args = (f"row {len(rows)}: {error}",)
        raise
    return map(json.loads, question.ask_each(rows))


def _column(name: str, values: Any, length: int | None = None) -> list[Any]:
    if isinstance(values, str):
        raise TypeError(f"the {name} are a list, not one str")
    column: list[Any] = values.tolist() if hasattr(values, "tolist") else list(values)
    if length not in (None, len(column)):
        raise _input.refusal("bad_batch", f"there are {length} hands but {len(column)} {name}")
    return column
