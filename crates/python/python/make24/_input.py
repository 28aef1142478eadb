"""Turns what a caller passes into the plain values that the native module reads."""

import json
import numbers
import operator
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import Any

from make24._native import InputError, Question

# One more than a hand can hold, so that an endless iterable is refused like any that is too long.
_CARDS_READ = 17
_LIMITS = ("time_limit", "memory_limit")


def refusal(reason: str, message: str) -> InputError:
    error = InputError(message)
    error.reason = reason
    return error


def number(value: object) -> int | str:
    """An `int`, or the text of an exact number."""
    if type(value) is int or isinstance(value, str):
        return value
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


def row(hand: Any, goal: object, text: object) -> tuple[Any, int | str | None, str]:
    if not isinstance(text, str):
        raise TypeError(f"an answer or an expression is a str, not {type(text).__name__}")
    return cards(hand), target(goal), text


def options(given: Mapping[str, Any], known: type, **named: Any) -> str:
    """The JSON of `named` arguments, and of `given` ones that the typed dict `known` lists."""
    for name in given.keys() - known.__annotations__.keys():
        names = ", ".join(known.__annotations__)
        raise TypeError(f"unexpected keyword argument {name!r}; the options are {names}")
    plain = {}
    for name, value in {**given, **named}.items():
        if value is not None:
            plain[name] = _READERS[name](value) if name in _READERS else value
        elif name in _LIMITS:
            plain[name] = None
    return json.dumps(plain, default=_plain) if plain else "{}"


def question(name: str, given: Mapping[str, Any], known: type, **named: Any) -> Question:
    return _compiled(name, options(given, known, **named))


_compiled = lru_cache(maxsize=64)(Question)


def _span(value: Any) -> Any:
    """The two ends of a range, both included."""
    if isinstance(value, range):
        if value.step != 1:
            raise refusal("bad_option", f"{value} skips numbers; give one with a step of 1")
        return value.start, value.stop - 1
    return value if isinstance(value, Iterable) else (value, value)


def _plain(value: Any) -> Any:
    """What JSON can hold of a NumPy value, a set or an exact number."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else number(value)


_READERS: dict[str, Callable[[Any], Any]] = {
    "after": lambda steps: [steps] if isinstance(steps, str) else steps,
    "ans": lambda value: str(number(value)),
    "pool": lambda pool: pool if isinstance(pool, str) else " ".join(str(number(c)) for c in pool),
    "rules": str,
    "size": _span,
    "target": lambda value: str(number(value)),
    "targets": _span,
    "time_limit": lambda seconds: None if seconds == float("inf") else seconds,
    "values": _span,
}
