"""Episodes, one after another, behind Gymnasium's interface."""

from __future__ import annotations

import string
from typing import TYPE_CHECKING, Any, Literal

import gymnasium

from make24 import _input, _results
from make24._generate import generate
from make24._layouts import Prompt, rules_of
from make24._options import DealOptions, HouseOptions
from make24.env._episode import Episode, Turn

if TYPE_CHECKING:
    from typing_extensions import Unpack

_PROMPT = (
    'Make {target} from the cards {cards}. {rules} Write one step at a time, as in "a + b = c". '
    'Write "undo" to take a step back, or "no solution" if the cards cannot make {target}.'
)


class Env(gymnasium.Env[str, str]):
    """The game a step at a time, in text. It deals the puzzles of `generate(count, …)`.

    An action is a step such as "8 / 3 = 8/3", "undo", or a claim that the cards as dealt have no
    solution. A bad one changes nothing, and `info["reason"]` is the checker's code for it. Making
    the target or a true claim wins, and a false claim loses.

        reward     "outcome" pays 1 for a win; "steps" pays part of that for each step that gets
                   further with the target in reach, and charges for one that loses it
        max_steps  the most actions in an episode, bad ones included: 20 by default
        prompt     a template for the first observation, as for `generate`
        count      how many puzzles are dealt before another seed is drawn

    >>> env = Env(reward="steps")
    >>> observation, info = env.reset(options={"cards": [3, 3, 8, 8], "target": 24})
    >>> env.step("8 / 3")[:2]
    ('OK.\\nLeft: 3, 8, 8/3. Target: 24.', 0.25)
    """

    def __init__(
        self,
        *,
        reward: Literal["outcome", "steps"] = "outcome",
        prompt: str = _PROMPT,
        count: int = 1000,
        **options: Unpack[DealOptions],
    ) -> None:
        _input.check_names(options, DealOptions)
        if reward not in ("outcome", "steps"):
            message = f'reward: {reward!r} is neither "outcome" nor "steps"'
            raise _input.refusal("bad_option", message)
        self._pays_steps = reward == "steps"
        self._count = _input.positive("count", count)
        self._dealing = _input.plain(options)
        self._first_seed = self._dealing.pop("seed", None)
        self._max_steps = _input.positive("max_steps", self._dealing.pop("max_steps", 20))
        self._prompt = Prompt(prompt, rules_of(self._dealing))
        # Dealt here, so that a request that cannot be met is refused at once.
        self._rows = generate(self._count, seed=self._first_seed, **self._dealing)
        self._episode: Episode | None = None
        self._actions = 0
        self.observation_space, self.action_space = _AnyText(), _AnyText()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Start on the next puzzle, or on `options`: a row with `cards`, and perhaps a `target`."""
        super().reset(seed=self._first_seed if seed is None else seed)
        self._first_seed = None
        if seed is not None:
            self._rows = generate(self._count, seed=seed, **self._dealing)
        row = options or self._next_row()
        cards = _input.field(row, "cards", "nums", "numbers")
        target = row.get("target", self._dealing.get("target"))
        game = {k: v for k, v in self._dealing.items() if k in HouseOptions.__annotations__}
        self._episode, self._actions = Episode(cards, target, game, self._pays_steps), 0
        return self._prompt.fill(self._episode.cards, self._episode.target), _info(self._episode)

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Take an action. Once the episode has ended, none changes anything."""
        episode = self._episode
        if episode is None:
            raise gymnasium.error.ResetNeeded("call reset before step")
        if episode.is_over or self._actions >= self._max_steps:
            turn = Turn("the episode is over", "episode_over")
        else:
            turn = episode.act(action)
            self._actions += 1
        said = f"Wrong: {turn.message}" if turn.reason else turn.message
        left = ", ".join(episode.position["table"])
        observation = f"{said}\nLeft: {left}. Target: {episode.target}."
        is_cut_off = not episode.is_over and self._actions >= self._max_steps
        return observation, turn.reward, episode.is_over, is_cut_off, _info(episode, turn.reason)

    def _next_row(self) -> dict[str, Any]:
        while (row := next(self._rows, None)) is None:
            seed = int(self.np_random.integers(2**63))
            self._rows = generate(self._count, seed=seed, **self._dealing)
        return row


class _AnyText(gymnasium.spaces.Text):
    """Holds every text, since a model may write any and a reason may quote it. It samples ASCII."""

    def __init__(self) -> None:
        super().__init__(1000, min_length=0, charset=string.printable)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


def _info(episode: Episode, reason: str | None = None) -> dict[str, Any]:
    return {
        "cards": list(episode.cards),
        "target": episode.target,
        "table": list(_results.fractions(episode.position["table"])),
        "solvable": episode.position["solvable"],
        "reason": reason,
    }
