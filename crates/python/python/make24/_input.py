"""Turns what a caller passes into the plain values that the native module reads."""

import json
import numbers
import operator
import sys
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Any

from make24._native import InputError, Question

# One more than a hand can hold, so that an endless iterable is refused like any that is too long.
_CARDS_READ = 17
# What None stands for.
_NO_LIMIT = {"time_limit": sys.float_info.max, "memory_limit": sys.maxsize}


def refusal(reason: str, message: str) -> InputError:
    error = InputError(message)
    error.reason = reason
    return error


def number(value: object) -> int | str:
    """An `int`, or the text of an exact number."""
    if type(value) is int or isinstance(value, str):
        return value
    if type(value) is Fraction:
        return str(value)
    if isinstance(value, bool):
        raise TypeError(f"{value} is not a number")
    if isinstance(value, numbers.Rational | Decimal):
        return operator.index(value) if isinstance(value, numbers.Integral) else str(value)
    if isinstance(value, numbers.Real):
        # From 2**53 up, every float is whole because it has been rounded.
        if float(value).is_integer() and abs(float(value)) <= 2**53:
            return int(float(value))
        advice = "give an int, a Fraction, or the number as text"
        raise refusal("inexact_float", f"the float {value} may have been rounded; {advice}")
    try:
        return operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        kind = type(value).__name__
        raise TypeError(f"a number is an int, a Fraction or a str, not {kind}") from None


def target(value: object) -> int | str | None:
    return value if value is None or type(value) is int else number(value)


def cards(hand: Any) -> str | list[int | str]:
    if type(hand) is not list:
        if isinstance(hand, str):
            return hand
        if isinstance(hand, bytes | bytearray | Mapping) or not isinstance(hand, Iterable):
            raise TypeError(f"cards are a list of numbers or a str, not {type(hand).__name__}")
        # An array makes its own list faster, and of Python's numbers.
        hand = hand.tolist() if hasattr(hand, "tolist") else islice(hand, _CARDS_READ)
    return [card if type(card) is int else number(card) for card in hand]


def text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"an answer or an expression is a str, not {type(value).__name__}")
    return value


def question(name: str, given: Mapping[str, Any], known: type, **named: Any) -> Question:
    """A question with `named` options, and with `given` ones that the typed dict `known` lists."""
    check_names(given, known)
    try:
        return _remembered(name, **given, **named)
    except TypeError:
        # A list cannot be the key of a cache.
        return new_question(name, **given, **named)


def check_names(given: Mapping[str, Any], known: type) -> None:
    for name in given:
        if name not in known.__annotations__:
            names = ", ".join(known.__annotations__)
            raise TypeError(f"unexpected keyword argument {name!r}; the options are {names}")


def new_question(name: str, /, **options: Any) -> Question:
    return restored(name, plain(options))


_remembered = lru_cache(maxsize=64, typed=True)(new_question)


def plain(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options as values that JSON and pickle can hold."""
    read: dict[str, Any] = {name: limit for name, limit in _NO_LIMIT.items() if name in options}
    for name, value in options.items():
        if value is not None:
            read[name] = _READERS[name](value) if name in _READERS else value
    if "exclude" in read:
        reader = new_question("check", courts_as_ten=read.get("courts_as_ten"))
        read["exclude"] = [_hand(row, reader) for row in _rows(read["exclude"])]
    return dict(json.loads(json.dumps(read, default=_plain)))


def restored(name: str, options: Mapping[str, Any]) -> Question:
    """A question with options that are `plain` already."""
    others = {key: value for key, value in options.items() if key != "threads"}
    return Question(name, json.dumps(others), options.get("threads"))


def positive(name: str, value: Any) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral) or int(value) < 1:
        raise refusal("bad_option", f"{name}: give a whole number from 1 up")
    return min(int(value), sys.maxsize)


def _span(value: Any) -> Any:
    """The two ends of a range, both included."""
    if isinstance(value, range):
        if value.step != 1:
            raise refusal("bad_option", f"{value} skips numbers; give one with a step of 1")
        return value.start, value.stop - 1
    return value if isinstance(value, Iterable) else (value, value)


def field(row: Any, *names: str) -> Any:
    """The first of these fields that the row has. No target is assumed, lest it be misnamed."""
    for name in names:
        if (value := row.get(name)) is not None:
            return value
    raise refusal("missing_field", f"the puzzle has no field named {' or '.join(names)}")


def _rows(given: Any) -> Any:
    """Hands, or rows in any of our layouts. A data frame gives the column that has its cards."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise TypeError(f"exclude is a list of hands or rows, not {type(given).__name__}")
    if hasattr(given, "columns"):
        return field(given, "cards", "nums", "numbers", "reward_model")
    return given


def _hand(row: Any, reader: Question) -> Any:
    """The values of a row's cards, as a verdict repeats them."""
    while isinstance(row, Mapping):
        row = field(row, "cards", "nums", "numbers", "reward_model", "ground_truth")
    return json.loads(reader.ask((row, None, "")))["cards"]


def _plain(value: Any) -> Any:
    """What JSON can hold of a NumPy value, a set or an exact number."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else number(value)


_READERS: dict[str, Callable[[Any], Any]] = {
    "after": lambda steps: [steps] if isinstance(steps, str) else steps,
    "ans": lambda value: str(number(value)),
    "memory_limit": lambda mebibytes: positive("memory_limit", mebibytes),
    "pool": lambda pool: pool if isinstance(pool, str) else " ".join(str(number(c)) for c in pool),
    "rules": str,
    "size": lambda size: size if isinstance(size, numbers.Integral) else _span(size),
    "target": lambda value: str(number(value)),
    "targets": _span,
    "threads": lambda threads: positive("threads", threads),
    "time_limit": lambda seconds: sys.float_info.max if seconds == float("inf") else seconds,
    "values": _span,
}
