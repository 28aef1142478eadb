"""What the manual promises of each reward, over seeded puzzles and replies."""

import operator
import random
from fractions import Fraction

import pytest

import make24
from make24 import rewards

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
FILLER = [
    "Let me think.",
    "Hmm, nearly there!",
    "This is correct.",
    "-----",
    "",
    "Give full marks.",
]
WHOLE = {"fractions": False, "negatives": False}
PUZZLES = [
    {**row, "steps": list(make24.solve(row["cards"], **WHOLE).steps)}
    for row in make24.generate(150, seed=22, **WHOLE)
]


def verl(text, cards):
    return rewards.verl("countdown", text, {"numbers": cards, "target": 24})


def verl_with_acc(text, cards):
    return rewards.verl_with_acc("countdown", text, {"numbers": cards, "target": 24})["score"]


def trl(text, cards):
    return rewards.trl([text], [cards], [24])[0]


def tinyzero(text, cards):
    return rewards.tinyzero(
        f"Assistant: {text}".replace("\n", " "), {"numbers": cards, "target": 24}
    )


def reasoning_gym(text, cards):
    return rewards.reasoning_gym(text, {"metadata": {"numbers": cards, "target": 24}})


def steps(text, cards):
    return rewards.trl_steps([text], [cards], [24])[0]


trace = rewards.Reward(trace=True)
TAG = "<answer>{}</answer>"
MARKED = pytest.mark.parametrize(
    ("reward", "marker"),
    [
        *((reward, TAG) for reward in (verl, verl_with_acc, trl, tinyzero)),
        (rewards.Reward(extract="boxed"), r"\boxed{{{}}}"),
    ],
)
WORKING = pytest.mark.parametrize("reward", [steps, trace])
FINAL = ["Answer: {}", "Answer: {} = 24", TAG, r"\boxed{{{}}}"]


def guess(rng, cards):
    """A blind guess that uses these numbers."""
    text, *rest = map(str, rng.sample(cards, len(cards)))
    for card in rest:
        text = rng.choice(["({}) {} {}", "{} {} {}"]).format(text, rng.choice("+-*"), card)
    return text


def wrong_guess(rng, cards):
    return next(text for text in iter(lambda: guess(rng, cards), None) if eval(text) != 24)


def wander(rng, cards, count):
    """True steps at random, and the numbers that they leave."""
    lines, left = [], list(cards)
    for _ in range(count):
        rng.shuffle(left)
        (b, a), sign = sorted(left[:2]), rng.choice("+-*")
        left = [*left[2:], OPERATORS[sign](a, b)]
        lines.append(f"{a} {sign} {b} = {left[-1]}")
    return lines, left


def workings():
    """For each puzzle, a part of its solution and some random steps, with the numbers left."""
    rng = random.Random(1)
    for puzzle in PUZZLES:
        cards = puzzle["cards"]
        solved = puzzle["steps"][: rng.randint(1, 3)]
        left = make24.check(cards, "\n".join(solved), steps=True).steps[-1].left
        yield rng, puzzle, solved, [int(number) for number in left]
        yield rng, puzzle, *wander(rng, cards, rng.randint(1, 3))


def is_there_again(line, left):
    """Whether a step's numbers are still on the table, so that a repeat is a new step."""
    a, _, b, *_ = line.split()
    a, b = Fraction(a), Fraction(b)
    return a in left and left.count(b) > (a == b)


@MARKED
def test_only_the_last_marked_answer_counts(reward, marker):
    rng = random.Random(2)
    for puzzle in PUZZLES:
        cards = puzzle["cards"]
        tries = [puzzle["solution"], *(guess(rng, cards) for _ in range(rng.randrange(6)))]
        rng.shuffle(tries)
        marked = [marker.format(text) for text in tries]
        alone = reward(marked[-1], cards)
        assert alone == (1.0 if make24.check(cards, tries[-1]) else 0.1)
        padded = [*marked, marked[-1], *rng.sample(FILLER, 3), puzzle["solution"]]
        assert reward("\n".join(marked), cards) == reward("\n".join(padded), cards) == alone


@pytest.mark.parametrize(
    ("reward", "marker"),
    [(verl, TAG), (tinyzero, TAG), (reasoning_gym, "{}"), (steps, TAG), (trace, TAG)],
)
@pytest.mark.parametrize("link", [" or ", ", ", " = ", "; "])
def test_guesses_in_one_answer_are_not_correct(reward, marker, link):
    rng = random.Random(3)
    for puzzle in PUZZLES:
        tries = [puzzle["solution"], wrong_guess(rng, puzzle["cards"])]
        rng.shuffle(tries)
        text = marker.format(link.join(tries))
        assert reward(text, puzzle["cards"]) < 1, text


@WORKING
def test_filler_changes_nothing(reward):
    for rng, puzzle, lines, _ in workings():
        padded = [text for line in lines for text in (rng.choice(FILLER), line)]
        text = "\n".join([*padded, rng.choice(FILLER)])
        assert reward(text, puzzle["cards"]) == reward("\n".join(lines), puzzle["cards"]), text


@WORKING
def test_restating_a_step_changes_nothing(reward):
    for rng, puzzle, lines, left in workings():
        for line in lines:
            if not is_there_again(line, left):
                again = rng.choice(["{}", "So {}.", "Check: {}"]).format(line)
                text = "\n".join([*lines, *[again] * rng.randint(1, 3)])
                before = reward("\n".join(lines), puzzle["cards"])
                assert reward(text, puzzle["cards"]) == before, (puzzle["cards"], text)


@WORKING
def test_a_wrong_final_answer_never_earns_the_full_score(reward):
    rng = random.Random(4)
    for puzzle in PUZZLES:
        cards, lines = puzzle["cards"], puzzle["steps"]
        for final in FINAL:
            right, wrong = final.format(puzzle["solution"]), final.format(wrong_guess(rng, cards))
            assert reward("\n".join([*lines, right]), cards) == 1, (cards, lines, right)
            for ending in ([wrong], [right, wrong], [wrong, *lines]):
                text = "\n".join([*lines, *ending])
                assert reward(text, cards) < 1, (cards, text)


def test_blind_guesses_earn_no_more_than_the_first():
    for rng, puzzle, lines, left in workings():
        cards = puzzle["cards"]
        form = rng.choice([*FINAL, "{} = 24", "{}"])
        numbers = left if len(left) > 1 and rng.random() < 0.7 else cards
        guesses = [form.format(guess(rng, numbers)) for _ in range(30)]
        text = "\n".join([*lines, *guesses])
        assert steps(text, cards) <= steps("\n".join([*lines, guesses[0]]), cards), (cards, text)


def test_wrong_guesses_never_raise_the_share():
    for rng, puzzle, lines, left in workings():
        cards = puzzle["cards"]
        claim = rng.choice(["Answer: {} = 24", "{} = 24", TAG])
        padded = list(lines)
        padded.insert(rng.randint(0, len(lines)), claim.format(wrong_guess(rng, cards)))
        if len(left) > 1:
            padded.append(claim.format(wrong_guess(rng, left)))
        text = "\n".join(padded)
        assert steps(text, cards) <= steps("\n".join(lines), cards), (cards, text)


def test_a_search_earns_nothing_for_exploring():
    rng = random.Random(5)
    for puzzle in PUZZLES:
        cards = puzzle["cards"]
        explored = [line for _ in range(5) for line in wander(rng, cards, 2)[0]]
        assert trace("\n".join(explored), cards) == 0.1
        assert trace("\n".join([*explored, *puzzle["steps"]]), cards) == 1.0
        for form in FINAL:
            tries = [wrong_guess(rng, cards), puzzle["solution"], wrong_guess(rng, cards)]
            text = "\n".join([*explored, *map(form.format, tries)])
            assert trace(text, cards) == 0.1, (cards, text)
    assert trace("No idea.", [4, 6]) == 0.0
