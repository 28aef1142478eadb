"""The 24 game and Countdown, exactly: solve, grade, rate and generate puzzles.

>>> import make24
>>> make24.solve([3, 3, 8, 8]).expression
'8 / (3 - 8 / 3)'
>>> make24.check([4, 7, 8, 8], "(7 - 4) * 8").reason
'card_unused'

A card or a target is an `int`, a `Fraction` or a `str`; NumPy's integers and arrays work too. The
target is 24 unless one is given or `rules` names another game.

Every question about a puzzle takes these keyword arguments:

    rules          "24", "ten", "krypto" or "countdown"; the others override it
    ops            the operators allowed, such as "+-"
    fractions      whether a step may give a fraction
    negatives      whether a step may give less than zero
    any_subset     whether cards may be left unused
    courts_as_ten  whether J, Q and K count 10
    time_limit     seconds for one puzzle: 30 by default, or None
    memory_limit   MiB for one search: 1024 by default, or None
    language       that of messages: "en" by default, "zh-Hans" or "zh-Hant"
    threads        the most cores to use: all by default

Bad input raises `InputError`, which is a `ValueError`. Reward functions are in `make24.rewards`,
and an environment for Gymnasium is in `make24.env`.
"""

from make24 import env as env
from make24 import rewards
from make24._batches import calculate_many, check_many, hint_many, moves_many, rate_many, solve_many
from make24._generate import generate
from make24._native import VERSION, InputError, UndecidedError
from make24._pictures import card_svg
from make24._questions import (
    calculate,
    check,
    count,
    hint,
    moves,
    nearest,
    rate,
    solutions,
    solve,
    stats,
    targets,
    unsolvable,
)
from make24._results import (
    Advice,
    Calculation,
    Hint,
    Move,
    Nearest,
    Outcome,
    RankedTarget,
    Rating,
    Remark,
    Step,
    Verdict,
    WorkingLine,
)

__version__: str = VERSION
__all__ = [
    "Advice",
    "Calculation",
    "Hint",
    "InputError",
    "Move",
    "Nearest",
    "Outcome",
    "RankedTarget",
    "Rating",
    "Remark",
    "Step",
    "UndecidedError",
    "Verdict",
    "WorkingLine",
    "calculate",
    "calculate_many",
    "card_svg",
    "check",
    "check_many",
    "count",
    "generate",
    "hint",
    "hint_many",
    "moves",
    "moves_many",
    "nearest",
    "rate",
    "rate_many",
    "rewards",
    "solutions",
    "solve",
    "solve_many",
    "stats",
    "targets",
    "unsolvable",
]
