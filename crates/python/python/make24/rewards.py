"""Reward functions for verl, TRL and reasoning-gym.

They are strict by default: only the last `<answer>…</answer>` outside any thinking counts, and it
must use each card once and make the target exactly. No text from a model makes one raise. A puzzle
or an option that cannot be read does, since that is a fault in the data.

>>> trl(["<answer>4 * 6</answer>", "<answer>4 + 6</answer>", "4 * 6"], [[4, 6]] * 3, [24] * 3)
[1.0, 0.1, 0.0]
"""

# verl may run this file by its path, as a module that is not in sys.modules. So its imports are
# absolute, and it defines no dataclass.
from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from make24 import _input
from make24._native import InputError
from make24._options import Cards, CheckOptions, Extraction, Number
from make24._questions import calculate

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Reward", "reasoning_gym", "trl", "trl_steps", "verl"]


class Reward:
    """A way to score replies: its scores, its extraction, and any options of `make24.check`.

    A reply scores `correct`, `wrong` if it has an answer that is not correct, or else `missing`.

    With `steps=True` the reply is working, which is read wherever it stands unless `extract` says
    otherwise. Working that is not correct scores `missing`, plus a share of the way to `correct`:
    one part in the number of cards for each step before the first that is invalid or a dead end.

    >>> reward = Reward(wrong=-0.5, extract="boxed", rules="countdown")
    >>> reward(r"It is \\boxed{25 * 4}.", [25, 4, 7], 100)
    1.0
    >>> Reward(steps=True)("8 / 8 = 1, 7 + 1 = 8, 8 * 4 = 32", [4, 7, 8, 8], 24)
    0.25
    """

    def __init__(
        self,
        *,
        correct: float = 1.0,
        wrong: float = 0.1,
        missing: float = 0.0,
        extract: Extraction | str = "default",
        **options: Unpack[CheckOptions],
    ) -> None:
        self._grades_steps = options.get("steps", False)
        self._searches = self._grades_steps or options.get("allow_no_solution", False)
        if extract == "default":
            extract = None if self._grades_steps else "tag"
        self._correct, self._wrong, self._missing = float(correct), float(wrong), float(missing)
        self._question = _input.question("check", options, CheckOptions, extract=extract)
        scores = {"correct": correct, "wrong": wrong, "missing": missing}
        self._arguments = {**scores, "extract": extract, **options}

    def __call__(self, reply: object, cards: Cards, target: Number | None = None) -> float:
        """Score one reply: a text, or a chat whose last message from the assistant counts."""
        text = reply if type(reply) is str else _last_words(reply)
        hand, goal = _input.cards(cards), _input.target(target)
        if self._searches or len(text) > _LONG:
            return self._score(json.loads(self._question.ask((hand, goal, text))))
        mistake = self._question.mistake(hand, goal, text)
        if mistake is None:
            return self._correct
        return self._missing if mistake[1] == "empty" else self._wrong

    def verl(
        self,
        data_source: object,
        solution_str: object,
        ground_truth: Mapping[str, Any] | str,
        extra_info: object = None,
        **others: object,
    ) -> float:
        """Score one reply, as `make24.rewards.verl` does."""
        truth = json.loads(ground_truth) if isinstance(ground_truth, str) else ground_truth
        return self(
            solution_str, _field(truth, "numbers", "nums", "cards"), _field(truth, "target")
        )

    def trl(
        self,
        completions: Iterable[object],
        nums: Iterable[Cards] | None = None,
        target: Iterable[Number] | None = None,
        **others: Any,
    ) -> list[float]:
        """Score a batch, as `make24.rewards.trl` does."""
        columns = {**others, "nums": nums, "target": target}
        hands, targets = _field(columns, "nums", "numbers", "cards"), _field(columns, "target")
        return [self(*row) for row in zip(completions, hands, targets, strict=True)]

    def __getstate__(self) -> dict[str, Any]:
        return self._arguments

    def __setstate__(self, arguments: dict[str, Any]) -> None:
        Reward.__init__(self, **arguments)

    def __repr__(self) -> str:
        return f"Reward({', '.join(f'{k}={v!r}' for k, v in self._arguments.items())})"

    def _score(self, verdict: dict[str, Any]) -> float:
        if verdict["correct"]:
            return self._correct
        if not self._grades_steps:
            return self._missing if verdict["reason"] == "empty" else self._wrong
        cards = left = len(verdict["cards"])
        for step in verdict["steps"]:
            if not (step["valid"] and step["solvable"]):
                break
            left = len(step["left"])
        return self._missing + (self._correct - self._missing) * (cards - left) / cards


def verl(
    data_source: object,
    solution_str: object,
    ground_truth: Mapping[str, Any] | str,
    extra_info: object = None,
    **others: Any,
) -> float:
    """1.0 for a correct answer, 0.1 for a tagged but wrong one, and otherwise 0.0.

    `ground_truth` is a dict, or its JSON, with `target` and with `numbers`, `nums` or `cards`. The
    arguments of `Reward` may come as verl's `reward_kwargs`; any other is passed over.

    >>> verl("countdown", "<answer>4 * 6</answer>", {"numbers": [4, 6], "target": 24})
    1.0
    """
    reward = _STRICT
    if others and (known := {k: v for k, v in others.items() if k in _ARGUMENTS}):
        reward = Reward(**known)
    return reward.verl(data_source, solution_str, ground_truth)


def trl(
    completions: Iterable[object],
    nums: Iterable[Cards] | None = None,
    target: Iterable[Number] | None = None,
    **others: Any,
) -> list[float]:
    """The score that `verl` gives, for each completion. Completions are texts or chats.

    TRL passes every column of the data set. The cards are in `nums`, `numbers` or `cards`.

    >>> chat = [{"role": "assistant", "content": "<answer>4 * 6</answer>"}]
    >>> trl([chat], cards=[[4, 6]], target=[24])
    [1.0]
    """
    return _STRICT.trl(completions, nums, target, **others)


def trl_steps(
    completions: Iterable[object],
    nums: Iterable[Cards] | None = None,
    target: Iterable[Number] | None = None,
    **others: Any,
) -> list[float]:
    """Like `trl`, for completions that are working: see `Reward` for the partial scores.

    >>> trl_steps(["8 / 8 = 1\\n7 - 1 = 6\\n6 + 4 = 24"], [[4, 7, 8, 8]], [24])
    [0.5]
    """
    return _STEPWISE.trl(completions, nums, target, **others)


def reasoning_gym(answer: str | None, entry: Mapping[str, Any]) -> float:
    """1.0 for a correct answer, 0.05 for a wrong one, and 0.01 for one that has no value.

    Like reasoning-gym's Countdown scorer, it takes an answer that is already extracted, in
    Python's notation, and allows signs. Unlike it, it is exact, and runs no code.

    >>> reasoning_gym("-4 + 28", {"metadata": {"numbers": [4, 28], "target": 24}})
    1.0
    """
    if not isinstance(answer, str) or not _PYTHON.fullmatch(answer) or _NO_TIMES.search(answer):
        return 0.01
    puzzle = entry["metadata"]
    cards, target = _input.cards(puzzle["numbers"]), _input.target(puzzle.get("target"))
    mistake = _SIGNED.mistake(cards, target, _PLUS_SIGN.sub(r"\1", answer))
    if mistake is None:
        return 1.0
    return 0.01 if mistake[0] == "syntax" or _divides_by_zero(answer) else 0.05


def _divides_by_zero(answer: str) -> bool:
    """A verdict cannot tell, since it names a wrong card first."""
    try:
        if "/" in answer:
            calculate(answer, max_period=0)
    except InputError as error:
        return error.reason == "division_by_zero"
    return False


def _field(row: Mapping[str, Any], *names: str) -> Any:
    """The first of these fields that the row has. No target is assumed, lest it be misnamed."""
    for name in names:
        if (value := row.get(name)) is not None:
            return value
    raise _input.refusal("missing_field", f"the puzzle has no field named {' or '.join(names)}")


def _last_words(reply: object) -> str:
    """The text of a message, of its parts, or of a chat's last message from the assistant."""
    if isinstance(reply, str):
        return reply
    if isinstance(reply, Mapping):
        content = reply.get("content")
        if isinstance(content, Iterable) and not isinstance(content, str):
            parts = (part.get("text") if isinstance(part, Mapping) else part for part in content)
            return "".join(part for part in parts if isinstance(part, str))
        return content if isinstance(content, str) else ""
    messages = reply if isinstance(reply, Iterable) else ()
    own = [m for m in messages if isinstance(m, Mapping) and m.get("role") in ("assistant", None)]
    return _last_words(own[-1]) if own else ""


# A text of more characters is worth releasing the GIL for.
_LONG = 100_000
_ARGUMENTS = {"correct", "wrong", "missing", "extract", *CheckOptions.__annotations__}
_STRICT = Reward()
_STEPWISE = Reward(steps=True)
_SIGNED = _input.question("check", {"allow": "signs"}, CheckOptions)
_PYTHON = re.compile(r"[-+*/().0-9\s]+")
_NO_TIMES = re.compile(r"[0-9)]\s*\(|\)\s*[0-9]")
_PLUS_SIGN = re.compile(r"(^|[-+*/(])\s*\+")
