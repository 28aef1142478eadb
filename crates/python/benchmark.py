"""Times make24 beside reasoning-gym and plain Python, on one core, in CPU time.

python benchmark.py [REPLIES] [--only TASK...]

REPLIES is a file of JSON lines with `nums`, `target` and `response`. Without one, the strict reward
is timed on made-up replies of about 700 characters. To compare two releases, run the tasks
`rewards` and `solve` under each.
"""

import argparse
import json
import random
import time
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any

import reasoning_gym

import make24

Numbers = Sequence[Any]


def per_second(items: int, work: Callable[[], object]) -> float:
    """The best rate of five runs."""
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return items / min(times)


def calls(function: Callable[..., object], rows: Sequence[Sequence[Any]]) -> float:
    """Calls a second, with each row as the arguments."""

    def work() -> None:
        for row in rows:
            function(*row)

    return per_second(len(rows), work)


def compare(task: str, rival: str, theirs: float, ours: float) -> None:
    print(f"{task}: {rival} {theirs:,.0f}/s, make24 {ours:,.0f}/s, {ours / theirs:,.1f}×")


def hands(count: int, size: int) -> list[list[int]]:
    rng = random.Random(1)
    return [rng.choices(range(1, 14), k=size) for _ in range(count)]


def countdown(count: int) -> list[dict[str, Any]]:
    """Puzzles of the shape that reasoning-gym's Countdown has by default."""
    return list(
        make24.generate(count, size=(4, 6), values=(1, 100), targets=(100, 999), seed=1, threads=1)
    )


def time_generate() -> None:
    gym = reasoning_gym.create_dataset("countdown", size=200, seed=1)
    theirs = per_second(len(gym), lambda: list(gym))
    compare("generating", "reasoning-gym", theirs, per_second(20_000, lambda: countdown(20_000)))


def time_rewards(path: Path | None) -> None:
    gym = reasoning_gym.create_dataset("countdown", size=200, seed=1)
    answers = [(entry["answer"], entry) for entry in gym]
    ours = calls(make24.rewards.reasoning_gym, answers * 100)
    compare("scoring", "reasoning-gym", calls(gym.score_answer, answers * 2), ours)

    if path:
        logged = map(json.loads, path.read_text(encoding="utf-8").splitlines())
        rows = [(it["response"], {"numbers": it["nums"], "target": it["target"]}) for it in logged]
    else:
        attempts = "Try 12 * 7 = 84, then 84 + 31 = 115, which is too low.\n" * 12
        rows = [(f"{attempts}<answer>{it['solution']}</answer>", it) for it in countdown(2000)]
    rate = calls(make24.rewards.verl, [("countdown", *row) for row in rows] * 10)
    print(f"strict rewards, a call each: {rate:,.0f}/s")


def time_solve() -> None:
    for size in (2, 3, 4):
        rate = calls(make24.solve, [(hand,) for hand in hands(20_000, size)])
        print(f"solving {size} cards, a call each: {rate:,.0f}/s")


def steps(numbers: Numbers, is_whole: bool = False) -> Iterator[tuple[Any, str, Any, Numbers]]:
    """Each distinct step, with what it leaves: on `Fraction`s, or else whole and from 0 up."""
    seen = set()
    for i, j in combinations(range(len(numbers)), 2):
        a, b = (numbers[i], numbers[j]) if numbers[i] >= numbers[j] else (numbers[j], numbers[i])
        if (a, b) in seen:
            continue
        seen.add((a, b))
        rest = [number for k, number in enumerate(numbers) if k != i and k != j]
        yield a, "+", b, [*rest, a + b]
        yield a, "*", b, [*rest, a * b]
        yield a, "-", b, [*rest, a - b]
        if b and not (is_whole and a % b):
            yield a, "/", b, [*rest, a // b if is_whole else a / b]
        if a != b and not is_whole:
            yield b, "-", a, [*rest, b - a]
            if a:
                yield b, "/", a, [*rest, b / a]


def can_make(numbers: Numbers, target: int) -> bool:
    if len(numbers) == 1:
        return bool(numbers[0] == target)
    return any(can_make(left, target) for _, _, _, left in steps(numbers))


def plain_moves(cards: list[int]) -> list[tuple[str, Numbers, bool]]:
    listed = steps([Fraction(card) for card in cards])
    return [(f"{a} {op} {b} = {left[-1]}", left, can_make(left, 24)) for a, op, b, left in listed]


def time_moves() -> None:
    rows = [(hand,) for hand in hands(100, 4)]
    for (hand,) in rows:
        listed = sorted((move.left[-1], move.solvable) for move in make24.moves(hand))
        assert listed == sorted((left[-1], solvable) for _, left, solvable in plain_moves(hand))
    ours = calls(make24.moves, rows * 20)
    compare("listing the moves of four cards", "plain Python", calls(plain_moves, rows), ours)


def plain_trace(cards: list[int], target: int, is_whole: bool) -> str:
    """A depth-first search in Stream of Search's wording, nearest to the target first."""
    lines = []

    def search(numbers: Numbers, node: str, done: list[str]) -> bool:
        ranked = sorted(steps(numbers, is_whole), key=lambda step: abs(step[3][-1] - target))
        state = f"Current State: {target}:[{', '.join(map(str, numbers))}], Operations: {done}"
        for index, (a, op, b, left) in enumerate(ranked):
            step, listed = f"{a}{op}{b}={left[-1]}", f"[{', '.join(map(str, left))}]"
            lines.append(f"Moving to Node #{node}\n{state}")
            lines.append(f"Exploring Operation: {step}, Resulting Numbers: {listed}")
            if len(left) > 1:
                lines.append(f"Generated Node #{node},{index}: {target}:{listed} Operation: {step}")
                if search(left, f"{node},{index}", [*done, step]):
                    return True
            elif left[0] == target:
                lines.append(f"{target},{target} equal: Goal Reached")
                return True
            else:
                lines.append(f"{left[0]},{target} unequal: No Solution")
        return False

    search(cards if is_whole else [Fraction(card) for card in cards], "0", [])
    return "\n".join(lines)


def time_traces() -> None:
    """Both sides search the same puzzles, and are timed by the step. Ours also deals them."""

    def rate(write: Callable[[], list[str]]) -> float:
        return per_second(sum(trace.count("Exploring") for trace in write()), write)

    def time_game(name: str, is_whole: bool) -> None:
        rules: Any = {"fractions": not is_whole, "negatives": not is_whole}
        deal = partial(make24.generate, 200, values=(1, 50), targets=(10, 100), seed=1, **rules)
        puzzles = [(row["cards"], row["target"]) for row in deal()]
        theirs = rate(lambda: [plain_trace(*puzzle, is_whole) for puzzle in puzzles])
        ours = rate(lambda: [row["trace"] for row in deal(trace="depth", threads=1)])
        compare(f"writing steps of a search, {name}", "plain Python", theirs, ours)

    time_game("with fractions", is_whole=False)
    time_game("in whole numbers", is_whole=True)


def main() -> None:
    tasks: dict[str, Callable[[], None]] = {
        "generate": time_generate,
        "rewards": lambda: time_rewards(arguments.replies),
        "solve": time_solve,
        "moves": time_moves,
        "traces": time_traces,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("replies", nargs="?", type=Path)
    parser.add_argument("--only", nargs="+", choices=tasks, default=tasks)
    arguments = parser.parse_args()
    for name in arguments.only:
        tasks[name]()


if __name__ == "__main__":
    main()
