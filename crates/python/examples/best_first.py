"""Best-first search over `moves`, which also counts how often its guide led it to a dead end.

python best_first.py [CARD...]
"""

import heapq
import sys
from fractions import Fraction

import make24

TARGET = Fraction(24)


def guess(left: tuple[Fraction, ...]) -> Fraction:
    """How far a table seems from the target. A value model would go here."""
    return min(abs(number - TARGET) for number in left) + 10 * len(left)


def search(cards: list[str]) -> str:
    queue: list[tuple[Fraction, list[str], make24.Move]] = []
    for move in make24.moves(cards, TARGET):
        heapq.heappush(queue, (guess(move.left), [move.step], move))
    tried = dead = 0
    while queue:
        _, steps, last = heapq.heappop(queue)
        tried, dead = tried + 1, dead + (not last.solvable)
        if last.left == (TARGET,):
            return f"{', '.join(steps)} ({dead} of the {tried} tables tried were dead ends)"
        for move in make24.moves(last.left, TARGET):
            heapq.heappush(queue, (guess(move.left), [*steps, move.step], move))
    return "no solution"


print(search(sys.argv[1:] or ["4", "7", "8", "8"]))
