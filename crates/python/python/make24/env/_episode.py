"""One puzzle in play. `moves` and `check` decide what is legal, and what is still in reach."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from make24 import _input, _results
from make24._native import InputError
from make24._options import Cards, Number
from make24._questions import check


class Turn(NamedTuple):
    """What came of an action."""

    message: str
    reason: str | None = None
    """Why it was refused, or lost the episode."""
    reward: float = 0.0


class Episode:
    """Takes actions on one puzzle. `options` are its rules and limits, made plain."""

    def __init__(
        self, cards: Cards, target: Number | None, options: Mapping[str, Any], pays_steps: bool
    ) -> None:
        self._puzzle = _input.cards(cards), _input.target(target)
        self._options = options
        self._pays_steps = pays_steps
        self._paid = 0.0
        self._steps: list[str] = []
        self._positions = [self._after([])]
        self.cards = _results.fractions(self.position["cards"])
        self.target = _results.fraction(self.position["target"])
        self.is_over = False

    @property
    def position(self) -> dict[str, Any]:
        """The reply of `moves` about the table as it stands."""
        return self._positions[-1]

    def act(self, action: object) -> Turn:
        if not isinstance(action, str):
            return Turn(f"an action is a text, not {type(action).__name__}", "not_text")
        # A model's text may hold half of a surrogate pair.
        text = action.encode(errors="replace").decode()
        if text.strip().rstrip(".").lower() == "undo":
            return self._undo()
        try:
            position = self._after([*self._steps, text])
        except InputError as mistake:
            return self._claim(text) or Turn(str(mistake), mistake.reason)
        if position["solved"]:
            self._positions.append(position)
            return self._win("Solved.")
        if position["table"] == self.position["table"]:
            return Turn("that takes no step", "no_step")
        reward = self._worth(position) if self._pays_steps else 0.0
        self._steps.append(text)
        self._positions.append(position)
        return Turn("OK.", reward=reward)

    def _after(self, steps: list[str]) -> dict[str, Any]:
        question = _input.restored("moves", {**self._options, "after": steps})
        return dict(json.loads(question.ask((*self._puzzle, ""))))

    def _undo(self) -> Turn:
        if not self._steps:
            return Turn("there is no step to undo", "nothing_to_undo")
        del self._steps[-1], self._positions[-1]
        return Turn("Undone.")

    def _claim(self, text: str) -> Turn | None:
        """A false claim ends the episode too, or claiming first would be a free test."""
        cards, target = self._puzzle
        verdict = check(cards, text, target, allow_no_solution=True, **self._options)
        if verdict.undecided:
            return Turn(verdict.undecided.message, verdict.undecided.reason)
        if verdict.correct and verdict.expression is None:
            return self._win("Right: there is no solution.")
        if verdict.reason == "solution_exists":
            self.is_over = True
            return Turn(str(verdict.message), verdict.reason)
        return None

    def _worth(self, position: Mapping[str, Any]) -> float:
        """Only progress beyond the best so far is paid, so no loop of steps and undos gains."""
        size = len(self.cards)
        if position["solvable"]:
            progress = max(self._paid, (size - len(position["table"])) / size)
            gain, self._paid = progress - self._paid, progress
            return gain
        return -1 / size if self.position["solvable"] and position["solvable"] is False else 0.0

    def _win(self, message: str) -> Turn:
        self.is_over = True
        return Turn(message, reward=1.0 - self._paid)
