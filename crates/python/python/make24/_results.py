"""What the questions give back. Each attribute has the name of its key in the JSON output."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypeVar

from make24._native import UndecidedError

_R = TypeVar("_R", bound="_Result")


class _Result:
    def __repr__(self) -> str:
        """Leaves out what does not apply."""
        shown = (f for f in fields(self) if getattr(self, f.name) != f.default)  # type: ignore[arg-type]
        listed = ", ".join(f"{f.name}={getattr(self, f.name)!r}" for f in shown)
        return f"{type(self).__name__}({listed})"


class _OfPuzzle(_Result):
    """A result about a puzzle. That is no part of its value, and is read only when it is wanted."""

    _puzzle: tuple[Sequence[int | str], int | str]

    @property
    def cards(self) -> tuple[Fraction, ...]:
        """The cards as they were read."""
        return fractions(self._puzzle[0])

    @property
    def target(self) -> Fraction:
        """The number to make."""
        return fraction(self._puzzle[1])


@dataclass(frozen=True, repr=False)
class Advice(_Result):
    """A message that names an option, taken apart. A player should see only its `problem`."""

    problem: str
    text: str
    option: str
    value: str | None = None


@dataclass(frozen=True, repr=False)
class Remark(_Result):
    """A stable code and its message, such as a limit, or something that makes a puzzle hard."""

    reason: str
    message: str
    advice: Advice | None = None


@dataclass(frozen=True, repr=False)
class Nearest(_Result):
    """The value closest to the target, and a way to make it."""

    value: Fraction
    expression: str
    steps: tuple[str, ...] = ()


@dataclass(frozen=True, repr=False)
class Outcome(_OfPuzzle):
    """What a search found. It is true if there is a solution.

    If a limit stopped the search, `solvable` is None, `reason` names the limit, and testing the
    outcome's truth raises `UndecidedError`.
    """

    solvable: bool | None
    expression: str | None = None
    steps: tuple[str, ...] = ()
    solutions: tuple[str, ...] | None = None
    """With `all=True`, every distinct solution, simplest first."""
    count: int | None = None
    nearest: Nearest | None = None
    reason: str | None = None
    message: str | None = None
    advice: Advice | None = None

    def __bool__(self) -> bool:
        return bool(decided(self).solvable)


@dataclass(frozen=True, repr=False)
class Step(_Result):
    """One step of graded working. `solvable` says whether what is `left` can make the target."""

    text: str
    valid: bool
    solvable: bool | None
    left: tuple[Fraction, ...] = ()
    reason: str | None = None
    message: str | None = None
    parent: int | None = None
    """In a trace, the index of the step that made the table on which this one is taken."""


@dataclass(frozen=True, repr=False)
class Verdict(_OfPuzzle):
    """The judgement of an answer. It is true if the answer is correct."""

    correct: bool
    reason: str | None = None
    """A stable code for the mistake, such as `card_unused`."""
    message: str | None = None
    value: Fraction | None = None
    expression: str | None = None
    extracted: str | None = None
    suggestions: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    first_invalid: int | None = None
    first_dead_end: int | None = None
    path: tuple[int, ...] | None = None
    """In a trace, the indexes of the steps from the cards to the target, if it is correct."""
    backtracks: int | None = None
    class_: str | None = None
    """The JSON's `class`: the mistake is one of "syntax", "content" or "result"."""
    span: tuple[int, int] | None = None
    """Where the mistake is, as a slice counts: in `extracted` if there is one, or the answer."""
    undecided: Remark | None = None
    """The limit that left a claim of no solution, or a step's `solvable`, open."""
    advice: Advice | None = None

    def __bool__(self) -> bool:
        return self.correct


@dataclass(frozen=True, repr=False)
class Hint(_OfPuzzle):
    """A hint: `message` is its words, and `hint` a stable code for its kind."""

    solvable: bool | None
    message: str
    hint: str | None = None
    table: tuple[Fraction, ...] = ()
    needs_fraction: bool | None = None
    step: str | None = None
    steps: tuple[str, ...] = ()
    expression: str | None = None
    take_back: str | None = None
    undos: int | None = None
    reason: str | None = None
    level: int | None = None
    advice: Advice | None = None
    technique: str | None = None
    idea: str | None = None
    """From level 2 on, that technique in a sentence for a child."""


@dataclass(frozen=True, repr=False)
class Move(_Result):
    """A legal `step`, the numbers `left` after it, and whether those can make the target.

    `solvable` is None if a limit or the bounds of a search left that open.
    """

    step: str
    left: tuple[Fraction, ...]
    solvable: bool | None


@dataclass(frozen=True, repr=False)
class Rating(_OfPuzzle):
    """How hard people find a puzzle: `difficulty` is from 0 to 100, and `dots` from 1 to 3."""

    solvable: bool | None
    difficulty: float | None = None
    dots: int | None = None
    calibrated: bool | None = None
    reasons: tuple[Remark, ...] = ()
    reason: str | None = None
    message: str | None = None
    solvable_first_moves: float | None = None
    """The share of the first moves that keep the target in reach, for two to seven cards."""
    advice: Advice | None = None
    techniques: tuple[str, ...] = ()
    """Those that some solution shows, such as "make_one"."""


@dataclass(frozen=True, repr=False)
class WorkingLine(_Result):
    """One line of working as it is taught, with a stable code and the words for what was done."""

    expression: str
    reason: str
    message: str
    latex: str | None = None


@dataclass(frozen=True, repr=False)
class Calculation(_Result):
    """The `value` of an expression, or whether a comparison of several `values` `holds`."""

    value: Fraction | None = None
    exact: str | None = None
    """In place of `value` if that is irrational, such as `2 * sqrt(2)`."""
    expression: str | None = None
    mixed: str | None = None
    repeating: str | None = None
    decimal: str | None = None
    rounded: bool | None = None
    rpn: str | None = None
    latex: str | None = None
    holds: bool | None = None
    values: tuple[Fraction | str, ...] = ()
    steps: tuple[str, ...] = ()
    steps_omitted: int | None = None
    notes: tuple[str, ...] = ()
    relations: tuple[str, ...] = ()
    """What a comparison claims between each two values, such as `<=`."""
    working: tuple[WorkingLine, ...] = ()
    school_reading: Calculation | None = None
    """With `working=True`, the result as it is read at school, where that differs."""

    @property
    def fraction(self) -> Fraction | None:
        """The `value`, under its name in the JSON."""
        return self.value


@dataclass(frozen=True, repr=False)
class RankedTarget(_Result):
    """How many `hands` make a target, and how many if each order of their cards is counted."""

    target: int
    hands: int
    ordered: int


def decided(outcome: Outcome) -> Outcome:
    if outcome.solvable is None:
        error = UndecidedError(outcome.message)
        error.reason = outcome.reason or "undecided"
        raise error
    return outcome


def fraction(text: int | str) -> Fraction:
    if isinstance(text, int):
        return Fraction(text)
    numerator, _, denominator = text.partition("/")
    try:
        return Fraction(int(numerator), int(denominator)) if denominator else Fraction(int(text))
    except ValueError:
        # int() refuses a text of more than 4,300 digits.
        return Fraction(int(Decimal(numerator)), int(Decimal(denominator or 1)))


def build(kind: type[_R], reply: dict[str, Any]) -> _R:
    """A result from the keys of a reply that it has attributes for."""
    known = {k: v for k, v in reply.items() if k in kind.__annotations__}
    for key in known.keys() & _READERS.keys():
        if known[key] is not None:
            known[key] = _READERS[key](known[key])
    result = kind(**known)
    if "cards" in reply:
        vars(result)["_puzzle"] = reply["cards"], reply["target"]
    return result


def solved(puzzle: object, expression: str | None, steps: tuple[str, ...]) -> Outcome:
    """An outcome made without `__init__`, which takes longer than solving four cards."""
    made, values = object.__new__(Outcome), _UNSOLVED.copy()
    values["_puzzle"] = puzzle
    if expression:
        values["solvable"], values["expression"], values["steps"] = True, expression, steps
    object.__setattr__(made, "__dict__", values)
    return made


def outcome(reply: dict[str, Any], lists_all: bool) -> Outcome:
    found = reply.pop("solutions")
    if lists_all and reply["solvable"] is not None:
        reply["solutions"] = tuple(solution["expression"] for solution in found)
    return build(Outcome, reply | found[0] if found else reply)


def verdict(reply: dict[str, Any], answer: str) -> Verdict:
    reply["class_"] = reply.get("class")
    if "span" in reply:
        # The reply counts bytes.
        judged = reply.get("extracted", answer).encode(errors="replace")
        reply["span"] = tuple(len(judged[:end].decode(errors="ignore")) for end in reply["span"])
    return build(Verdict, reply)


def moves(reply: dict[str, Any]) -> list[Move]:
    # Most numbers are left by many moves.
    texts = {text for move in reply["moves"] for text in move["left"]}
    number = {text: fraction(text) for text in texts}.__getitem__
    return [
        Move(it["step"], tuple(map(number, it["left"])), it["solvable"]) for it in reply["moves"]
    ]


def calculation(reply: dict[str, Any]) -> Calculation:
    return build(Calculation, reply | {"value": reply.get("fraction")})


def _is_root(text: str) -> bool:
    return "(" in text


def fractions(texts: Sequence[int | str]) -> tuple[Fraction, ...]:
    return tuple(map(fraction, texts))


_UNSOLVED = vars(Outcome(solvable=False))
_READERS: dict[str, Callable[[Any], Any]] = {
    "advice": lambda advice: Advice(**advice),
    "left": fractions,
    "nearest": lambda nearest: build(Nearest, nearest),
    "notes": tuple,
    "path": tuple,
    "reasons": lambda reasons: tuple(build(Remark, reason) for reason in reasons),
    "relations": tuple,
    "school_reading": calculation,
    "steps": lambda steps: tuple(s if isinstance(s, str) else build(Step, s) for s in steps),
    "suggestions": tuple,
    "table": fractions,
    "techniques": tuple,
    "undecided": lambda remark: build(Remark, remark),
    "value": lambda text: None if _is_root(text) else fraction(text),
    "values": lambda texts: tuple(text if _is_root(text) else fraction(text) for text in texts),
    "working": lambda lines: tuple(build(WorkingLine, line) for line in lines),
}
