"""Reward functions for verl, TRL, TinyZero and reasoning-gym.

They are strict by default: only the last `<answer>…</answer>` outside any thinking counts, and it
must use each card once and make the target exactly. No text from a model makes one raise. A puzzle
or an option that cannot be read does, since that is a fault in the data. A row that `generate` has
laid out for a trainer carries its rules, and is graded under them.

>>> trl(["<answer>4 * 6</answer>", "<answer>4 + 6</answer>", "4 * 6"], [[4, 6]] * 3, [24] * 3)
[1.0, 0.1, 0.0]
"""

# verl may run this file by its path, as a module that is not in sys.modules. So its imports are
# absolute, and it defines no dataclass.
from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from make24 import _input, _notation
from make24._layouts import RULES
from make24._options import Cards, CheckOptions, Extraction, Number
from make24._transcripts import PROMPT_STARTS, last_words, tinyzero_answer, without_prompt

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Reward", "reasoning_gym", "tinyzero", "trl", "trl_steps", "verl", "verl_with_acc"]


class Reward:
    """A way to score replies: its scores, its extraction, and any options of `make24.check`.

    A reply scores `correct`, `wrong` if it has an answer that is not correct, or else `missing`.

    With `steps=True` the reply is working, which is read wherever it stands unless `extract` says
    otherwise. Working that is not correct scores `missing`, plus a share of the way to `correct`:
    one part in the number of cards for each step before the first that is invalid or a dead end.
    A restatement earns nothing. With `trace=True` the reply is a search, and exploring earns no
    share: one that is not correct scores `wrong` if it has a step, or else `missing`.

    TRL logs a reward under its `name`, which by default tells how it differs from `Reward()`.

    >>> reward = Reward(wrong=-0.5, extract="boxed", rules="countdown")
    >>> reward(r"It is \\boxed{25 * 4}.", [25, 4, 7], 100)
    1.0
    >>> Reward(steps=True)("8 / 8 = 1, 7 + 1 = 8, 8 * 4 = 32", [4, 7, 8, 8], 24)
    0.25
    >>> Reward(steps=True, correct=2).trl.__name__
    'make24_correct=2.0_steps'
    """

    def __init__(
        self,
        *,
        correct: float = 1.0,
        wrong: float = 0.1,
        missing: float = 0.0,
        extract: Extraction | str = "default",
        name: str | None = None,
        **options: Unpack[CheckOptions],
    ) -> None:
        self._grades_trace = options.get("trace", False)
        self._grades_steps = self._grades_trace or options.get("steps", False)
        self._searches = self._grades_steps or options.get("allow_no_solution", False)
        self._usual_extract: Extraction = None if self._grades_steps else "tag"
        if extract == "default":
            extract = self._usual_extract
        self._correct, self._wrong, self._missing = float(correct), float(wrong), float(missing)
        self._question = _input.question("check", options, CheckOptions, extract=extract)
        scores = {"correct": correct, "wrong": wrong, "missing": missing}
        named = {} if name is None else {"name": name}
        self._arguments: dict[str, Any] = {**scores, "extract": extract, **options, **named}
        # Every bound method has the name of its function, so TRL would log them all as one.
        vars(self)["trl"] = _NamedTrl(self)

    @property
    def __name__(self) -> str:
        if "name" in self._arguments:
            return str(self._arguments["name"])
        usual = {**_SCORES, "extract": self._usual_extract}
        scores = {"correct": self._correct, "wrong": self._wrong, "missing": self._missing}
        parts = ["make24"]
        for key, value in sorted({**self._arguments, **scores}.items()):
            if key not in usual or value != usual[key]:
                parts.append(key if value is True else f"{key}={_plainly(value)}")
        return "_".join(parts)

    @__name__.setter
    def __name__(self, name: str) -> None:
        self._arguments = {**self._arguments, "name": name}

    def __call__(self, reply: object, cards: Cards, target: Number | None = None) -> float:
        """Score one reply: a text, or a chat whose last message from the assistant counts."""
        text = reply if type(reply) is str else last_words(reply)
        if self._searches or len(text) > _LONG:
            return self._score(json.loads(self._question.ask((cards, target, text))))
        mistake = self._question.mistake(cards, target, text)
        if mistake is None:
            return self._correct
        return self._missing if mistake[1] == "empty" else self._wrong

    def verl(
        self,
        data_source: object = None,
        solution_str: object = None,
        ground_truth: Mapping[str, Any] | str | None = None,
        extra_info: object = None,
        **others: object,
    ) -> float:
        """Score one reply, as `make24.rewards.verl` does."""
        reply, cards, target, rules = _verl_row(data_source, solution_str, ground_truth)
        return _under(self, rules)(reply, cards, target)

    def verl_with_acc(
        self,
        data_source: object = None,
        solution_str: object = None,
        ground_truth: Mapping[str, Any] | str | None = None,
        extra_info: object = None,
        **others: object,
    ) -> dict[str, float]:
        """Score one reply, as `make24.rewards.verl_with_acc` does."""
        row = data_source, solution_str, ground_truth
        score = self.verl(*row)
        is_correct = score == self._correct
        if is_correct and score in (self._wrong, self._missing):
            # These scores cannot tell, but the usual ones can.
            usual = {k: v for k, v in self._arguments.items() if k not in _SCORES}
            is_correct = Reward(**usual).verl(*row) == _SCORES["correct"]
        return {"score": score, "acc": float(is_correct)}

    def trl(
        self,
        completions: Iterable[object],
        nums: Iterable[Cards] | None = None,
        target: Iterable[Number] | None = None,
        **others: Any,
    ) -> list[float]:
        """Score a batch, as `make24.rewards.trl` does."""
        columns = {**others, "nums": nums, "target": target}
        hands, targets = (
            _input.field(columns, "nums", "numbers", "cards"),
            _input.field(columns, "target"),
        )
        rows = zip(completions, hands, targets, strict=True)
        if (games := others.get(RULES)) is None:
            return [self(*row) for row in rows]
        return [_under(self, rules)(*row) for row, rules in zip(rows, games, strict=True)]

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
        if self._grades_trace:
            return self._wrong if verdict["steps"] else self._missing
        cards = left = len(verdict["cards"])
        for step in verdict["steps"]:
            if not (step["valid"] and step["solvable"]):
                break
            left = min(left, len(step["left"]))
        return self._missing + (self._correct - self._missing) * (cards - left) / cards


class _NamedTrl:
    """The method `trl` of a reward, under that reward's name."""

    def __init__(self, reward: Reward) -> None:
        self._reward = reward

    @property
    def __name__(self) -> str:
        return self._reward.__name__

    def __call__(self, *arguments: Any, **columns: Any) -> list[float]:
        return type(self._reward).trl(self._reward, *arguments, **columns)


def verl(
    data_source: object = None,
    solution_str: object = None,
    ground_truth: Mapping[str, Any] | str | None = None,
    extra_info: object = None,
    **others: Any,
) -> float:
    """1.0 for a correct answer, 0.1 for a tagged but wrong one, and otherwise 0.0.

    `ground_truth` is a dict, or its JSON, with `target` and with `numbers`, `nums` or `cards`. The
    arguments of `Reward` may come as verl's `reward_kwargs`; any other is passed over.

    TinyZero's forks pass no `data_source`, and a text that begins with the prompt. Then, and when
    a text begins as a chat template does, only the assistant's last turn counts.

    >>> verl("countdown", "<answer>4 * 6</answer>", {"numbers": [4, 6], "target": 24})
    1.0
    >>> text = "User: Answer like <answer>1 + 2</answer>.\\nAssistant: I cannot."
    >>> verl(solution_str=text, ground_truth={"numbers": [4, 6], "target": 24})
    0.0
    """
    reward = _chosen(others) if others else _STRICT
    reply, cards, target, rules = _verl_row(data_source, solution_str, ground_truth)
    return (_under(reward, rules) if rules else reward)(reply, cards, target)


def verl_with_acc(
    data_source: object = None,
    solution_str: object = None,
    ground_truth: Mapping[str, Any] | str | None = None,
    extra_info: object = None,
    **others: Any,
) -> dict[str, float]:
    """The `score` that `verl` gives, and an `acc` of 1.0 or 0.0, which verl reports as accuracy.

    >>> verl_with_acc("countdown", "<answer>4 + 6</answer>", {"numbers": [4, 6], "target": 24})
    {'score': 0.1, 'acc': 0.0}
    """
    return _chosen(others).verl_with_acc(data_source, solution_str, ground_truth)


def tinyzero(
    solution_str: object,
    ground_truth: Mapping[str, Any] | str,
    method: str = "strict",
    format_score: float = 0.1,
    score: float = 1.0,
    **others: object,
) -> float:
    """`score` for a correct answer, `format_score` for a tagged but wrong one, and otherwise 0.0.

    Like TinyZero's Countdown scorer, it takes a text that begins with the prompt, reads the last
    tag on its last line in Python's notation, allows signs, and makes no use of `method`. Unlike
    it, it is exact, refuses `**` and `//`, and runs no code.

    >>> text = "User: Make 24.\\nAssistant: <answer>-4 + 28</answer>"
    >>> tinyzero(text, {"numbers": [4, 28], "target": 24})
    1.0
    """
    cards, target, rules = _puzzle(ground_truth)
    answer = tinyzero_answer(last_words(solution_str))
    if answer is None:
        return 0.0
    if rules and json.loads(rules):
        return score if _under(_BARE, rules)(answer, cards, target) == 1.0 else format_score
    return score if _notation.judge(answer, cards, target) == "right" else format_score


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
    if not isinstance(answer, str):
        return 0.01
    puzzle = entry["metadata"]
    return _GYM_SCORES[_notation.judge(answer, puzzle["numbers"], puzzle.get("target"))]


def _chosen(keywords: Mapping[str, Any]) -> Reward:
    """The reward that verl's `reward_kwargs` describe."""
    known = {k: v for k, v in keywords.items() if k in _ARGUMENTS}
    return Reward(**known) if known else _STRICT


def _with_rules(reward: Reward, rules: str | None) -> Reward:
    """A reward under the JSON of a row's rules, where its own options say nothing else."""
    return Reward(**json.loads(rules) | reward._arguments) if rules else reward


def _verl_row(source: Any, reply: Any, truth: Any) -> tuple[object, Cards, Number, str | None]:
    """The reply without any prompt, and the puzzle, from a call with a data source or without."""
    if truth is None:
        source, reply, truth = None, source, reply
    elif reply is None:
        source, reply = None, source
    if isinstance(reply, str) and (source is None or reply.startswith(PROMPT_STARTS)):
        reply = without_prompt(reply)
    cards, target, rules = _puzzle(truth)
    return reply, cards, target, rules


def _puzzle(ground_truth: Any) -> tuple[Cards, Number, str | None]:
    truth = json.loads(ground_truth) if isinstance(ground_truth, str) else ground_truth
    try:
        # In line, since calling `field` would add a tenth to the time of a strict reward.
        if (cards := truth.get("numbers")) is None and (cards := truth.get("nums")) is None:
            cards = truth.get("cards")
        target = truth.get("target")
    except AttributeError:
        raise TypeError(f"ground_truth is a dict or its JSON, not {type(truth).__name__}") from None
    if cards is None or target is None:
        cards = _input.field(truth, "numbers", "nums", "cards")
        target = _input.field(truth, "target")
    return cards, target, truth.get(RULES)


def _plainly(value: object) -> str:
    """An option's value, without the brackets and quotation marks of a list."""
    if isinstance(value, Iterable) and not isinstance(value, str):
        return "+".join(sorted(map(str, value)))
    return str(value)


# A text of more characters is worth releasing the GIL for.
_LONG = 100_000
_SCORES = {"correct": 1.0, "wrong": 0.1, "missing": 0.0}
_ARGUMENTS = {*_SCORES, "extract", *CheckOptions.__annotations__}
_under = lru_cache(maxsize=64)(_with_rules)
_STRICT = Reward()
_BARE = Reward(extract=None)
_STEPWISE = Reward(steps=True)
_GYM_SCORES = {"right": 1.0, "wrong": 0.05, "void": 0.01}
