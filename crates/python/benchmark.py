"""Times make24 beside reasoning-gym, on one core, in CPU time.

python benchmark.py [REPLIES]

REPLIES is a file of JSON lines with `nums`, `target` and `response`. Without one, the strict reward
is timed on made-up replies of about 700 characters.
"""

import json
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import reasoning_gym

import make24


def per_second(items: int, work: Callable[[], object]) -> float:
    """The best rate of five runs."""
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return items / min(times)


def compare(task: str, theirs: float, ours: float) -> None:
    print(f"{task}: reasoning-gym {theirs:,.0f}/s, make24 {ours:,.0f}/s, {ours / theirs:,.0f}×")


def generate(count: int) -> list[dict[str, Any]]:
    """Puzzles of the shape that reasoning-gym's Countdown has by default."""
    return list(
        make24.generate(count, size=(4, 6), values=(1, 100), targets=(100, 999), seed=1, threads=1)
    )


def solve_each(hands: list[list[int]]) -> None:
    for hand in hands:
        make24.solve(hand)


def replies() -> list[tuple[str, dict[str, Any]]]:
    if len(sys.argv) < 2:
        attempts = "Try 12 * 7 = 84, then 84 + 31 = 115, which is too low.\n" * 12
        return [(f"{attempts}<answer>{row['solution']}</answer>", row) for row in generate(2000)]
    rows = map(json.loads, Path(sys.argv[1]).read_text(encoding="utf-8").splitlines())
    return [(row["response"], {"numbers": row["nums"], "target": row["target"]}) for row in rows]


def main() -> None:
    gym = reasoning_gym.create_dataset("countdown", size=200, seed=1)
    entries = list(gym)
    compare(
        "generating",
        per_second(len(entries), lambda: list(gym)),
        per_second(20_000, lambda: generate(20_000)),
    )

    def scoring(score: Callable[[str, Any], float], repeats: int) -> float:
        batch = entries * repeats
        return per_second(len(batch), lambda: [score(entry["answer"], entry) for entry in batch])

    compare("scoring", scoring(gym.score_answer, 2), scoring(make24.rewards.reasoning_gym, 100))

    rows, verl = replies() * 10, make24.rewards.verl
    rate = per_second(len(rows), lambda: [verl("countdown", text, truth) for text, truth in rows])
    print(f"strict rewards, a call each: {rate:,.0f}/s")

    rng = random.Random(1)
    for size in (2, 3, 4):
        hands = [rng.choices(range(1, 14), k=size) for _ in range(20_000)]
        rate = per_second(len(hands), partial(solve_each, hands))
        print(f"solving {size} cards, a call each: {rate:,.0f}/s")


if __name__ == "__main__":
    main()
