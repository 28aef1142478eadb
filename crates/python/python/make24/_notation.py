"""Judges an answer in Python's notation, as the scorers that run it do, without running it."""

import re
from itertools import accumulate
from typing import Literal

from make24 import _input
from make24._native import InputError
from make24._options import Cards, CheckOptions, Number
from make24._questions import calculate

_SIGNED = _input.question("check", {"allow": "signs"}, CheckOptions)
# A whole number has no leading zero, unless it is zero.
_OPERAND = r"[-+( \t\f\r\n]*(?:[0-9]+\.[0-9]*|\.[0-9]+|[1-9][0-9]*|0+)[) \t\f\r\n]*"
_EXPRESSION = re.compile(rf"{_OPERAND}(?:(?:[-+]|\*\*?|//?){_OPERAND})*")
_SIGNS = re.compile(r"(^|[-+*/(])([-+]+)")
_NUMBER = re.compile(r"([0-9]*)\.([0-9]*)")


def judge(answer: str, cards: Cards, target: Number | None) -> Literal["right", "wrong", "void"]:
    """An answer is void if Python cannot read it, or it divides by zero."""
    hand, goal = _input.cards(cards), _input.target(target)
    answer = answer.strip()
    if not _EXPRESSION.fullmatch(answer) or not _is_one_line(answer):
        return "void"
    compact = _SIGNS.sub(_one_sign, "".join(answer.split()))
    text = compact.replace("**", "*").replace("//", "/")
    if "." in text:
        # Each run of digits is a card to those scorers, so `2.5` uses 2 and 5.
        mistake = _SIGNED.mistake(hand, goal, "+".join(re.findall("[0-9]+", text)))
        uses_cards = mistake is None or mistake[1] == "wrong_value"
        decimals = _NUMBER.sub(r"0\1.\g<2>0", text)
        is_equal = _holds(f"{decimals} = {24 if goal is None else goal}")
        if is_equal is None:
            return "void"
        return "right" if uses_cards and is_equal and text == compact else "wrong"
    mistake = _SIGNED.mistake(hand, goal, text)
    if mistake is None:
        return "right" if text == compact else "wrong"
    # A verdict names a wrong card before a division by zero.
    is_void = mistake[0] == "syntax" or ("/" in text and _holds(f"{text} = 0") is None)
    return "void" if is_void else "wrong"


def _is_one_line(text: str) -> bool:
    """Whether every line break stands inside brackets."""
    if "\n" not in text and "\r" not in text:
        return True
    *broken, _ = text.splitlines()
    return all(accumulate(line.count("(") - line.count(")") for line in broken))


def _one_sign(signs: re.Match[str]) -> str:
    return signs[1] + "-" * (signs[2].count("-") % 2)


def _holds(equation: str) -> bool | None:
    try:
        return calculate(equation, max_period=0).holds
    except InputError:
        return None
