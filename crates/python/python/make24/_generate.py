"""Data sets."""

from __future__ import annotations

import os
import threading
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from make24 import _input
from make24._layouts import Layout
from make24._native import Deals
from make24._numbers import FractionText
from make24._options import GenerateOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack


def generate(count: int, **options: Unpack[GenerateOptions]) -> Iterator[dict[str, Any]]:
    """Stream `count` puzzles: for one seed, those that `make24 deal` gives.

    Each is a dict of `cards`, `faces`, `target`, `solvable` and `solution`. A number is an `int` if
    it is whole, and otherwise works as a `Fraction`; a table stores that, and each card of a pool
    with fractions, as its text. A range is a pair that includes both its ends.

        seed                the same puzzles on any machine; random by default
        mode                the hands of a mode, such as "fractions" or "advanced"
        technique           a solution shows it, such as "make_one"; `solution` is the easiest such
        allow, in_order     house rules; a third of the hands or more then need an extra
        size                cards in a hand, or a range of equally common sizes
        values, pool        a range of values, or exactly the cards to draw from
        large               this many tiles above 10, as in Countdown
        courts_as_ten       J, Q and K count 10
        target, targets     one target, or a range to draw each from
        difficulty          "easy", "medium" or "hard": a third of this game's puzzles
        dots                1, 2 or 3, on the scale of the classic game
        unsolvable_percent  the share of puzzles that have no solution
        no_repeats          never the same values and target twice
        split               "train" or "test"; no hand is on both sides, whatever the seed
        split_by            "hand", or "target" to hold out targets in place of hands
        test_percent        the share on the test side: 10 by default
        exclude             hands or rows never to deal, in any order or with any target
        even_targets        each target equally often
        rating              add `dots` and `difficulty`
        count_solutions     add `count`
        steps               add `working`, a step on each line
        trace               "depth" or "breadth": add `trace`, a search, and `trace_solved`
        trace_style         its wording: "stream", as in Stream of Search, or "steps"
        detours             it steps into exactly this many dead ends, and then succeeds
        max_steps           it ends unsolved after this many steps
        layout              "verl" or "trl": rows as that trainer reads them, with a `prompt`
        prompt              its template, with any of {cards}, {numbers}, {target} and {rules}

    >>> rows = generate(1000, size=(4, 6), values=(1, 100), targets=(100, 999), seed=1)
    >>> row = next(rows)
    >>> row["cards"], row["target"]
    ([45, 2, 22, 26, 68], 636)
    """
    _input.check_names(options, GenerateOptions)
    if options.get("seed") is None:
        options["seed"] = int.from_bytes(os.urandom(8), "little")
    options["rating"] = options.get("rating") or False
    layout, prompt = options.pop("layout", None), options.pop("prompt", None)
    request = _input.plain({**options, "count": count})
    is_plain = layout is None and prompt is None
    rows = _Rows(request, 0, None if is_plain else Layout(layout, prompt, request))
    # A request that cannot be met is refused here, and not at the first row.
    rows.fill()
    return rows


class _Rows(Iterator[dict[str, Any]]):
    """A place in a data set. After unpickling or Ctrl-C, it deals its way back to that place."""

    def __init__(self, request: dict[str, Any], taken: int, layout: Layout | None) -> None:
        self._request = request
        self._taken = taken
        self._layout = layout
        self._deals: Deals | None = None
        self._ready: deque[dict[str, Any]] = deque()
        self._lock = threading.Lock()

    def __next__(self) -> dict[str, Any]:
        with self._lock:
            if not self._ready and not self.fill():
                raise StopIteration
            index, self._taken = self._taken, self._taken + 1
            row = self._ready.popleft()
        return self._layout.row(row, index) if self._layout else row

    def __reduce__(self) -> tuple[Any, ...]:
        return _Rows, (self._request, self._taken, self._layout)

    def __repr__(self) -> str:
        return f"<make24 rows of seed {self._request['seed']}, {self._taken} taken>"

    def fill(self) -> bool:
        """Deal the next rows, and say whether there were any."""
        behind = 0 if self._deals else self._taken
        deals, self._deals = self._deals or Deals(_input.restored("deal", self._request)), None
        while (rows := deals.take(FractionText)) and len(rows) <= behind:
            behind -= len(rows)
        self._ready.extend(rows[behind:])
        self._deals = deals
        return bool(rows)
