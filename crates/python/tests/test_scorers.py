"""The rewards that stand in for another project's scorer, beside that scorer."""

import random
import re
import warnings

import numpy as np
import pytest
import reasoning_gym

from make24 import rewards

PROMPT = (
    "A conversation between User and Assistant.\nUser: Make 24. Think in <think> </think> tags, "
    "and answer in <answer> </answer> tags, for example <answer> (1 + 2) / 3 </answer>.\n"
    "Assistant: Let me see.\n<think>"
)
TRUTH = {"numbers": np.array([4, 6]), "target": np.int64(24)}


def jumbles(seed, count):
    """Texts in Python's notation or nearly, each with a puzzle that it solves if it has a value."""
    rng = random.Random(seed)
    numbers = ["4", "6", "12", "2"] * 4 + ["04", "00", "4.0", "4.", ".5", "2.5", "02.50", "1.000"]
    links = [*"+-*/"] * 5 + ["*-", "*++", "--", "-+-", "/+", "* - -", "", " ", "*/", "\n+", "+\n"]
    for _ in range(count):
        text = rng.choice(numbers)
        for _ in range(rng.randrange(4)):
            parts = [text, rng.choice(numbers)]
            rng.shuffle(parts)
            wrapping = rng.choice(
                ["{}"] * 6 + ["({})"] * 4 + ["-({})", "+{}", "- -{}", "({}", "{})"]
            )
            text = wrapping.format(rng.choice(links).join(parts))
        if "**" in text or "//" in text:
            continue
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                value = eval(text)
        except (SyntaxError, TypeError):
            value = None
        except ZeroDivisionError:
            continue
        cards = [int(run) for run in re.findall(r"\d+", text)]
        if rng.random() < 0.2:
            cards[0] += 1
        yield text, cards, round(value or 0), value


def test_reasoning_gym_reads_what_the_original_reads():
    gym, seen = reasoning_gym.create_dataset("countdown", size=1, seed=1), set()
    for text, cards, target, _ in jumbles(1, 2000):
        entry = {"metadata": {"numbers": cards, "target": target}}
        score = rewards.reasoning_gym(text, entry)
        assert score == gym.score_answer(text, entry), (text, entry)
        seen.add(score)
    assert seen == {1.0, 0.05, 0.01}


@pytest.mark.parametrize(
    ("answer", "score"),
    [("04*6", 0.01), ("4.0*6", 0.05), ("4.*6", 1.0), ("4*++6", 1.0), ("4**6", 0.05), ("4/0", 0.01)],
)
def test_reasoning_gym_on_odd_spellings(answer, score):
    assert rewards.reasoning_gym(answer, {"metadata": TRUTH}) == score


def test_tinyzero_pays_for_what_python_makes_of_the_cards():
    seen = set()
    for text, cards, target, value in jumbles(2, 4000):
        if "\n" not in text:
            uses_cards = cards == [int(run) for run in re.findall(r"\d+", text)]
            is_right = uses_cards and value is not None and abs(value - target) < 1e-9
            truth = {"numbers": cards, "target": target}
            score = rewards.tinyzero(f"{PROMPT}<answer> {text} </answer>", truth)
            assert score == (1.0 if is_right else 0.1), (text, truth)
            seen.add(score)
    assert seen == {1.0, 0.1}


@pytest.mark.parametrize(
    ("text", "score"),
    [
        (PROMPT, 0.0),
        (f"{PROMPT}</think>\n<answer>4 * 6</answer><|endoftext|>", 1.0),
        (f"{PROMPT}<answer>4</answer> <answer>-4 * -6</answer></answer>", 1.0),
        (f"{PROMPT}<answer>4 * 6</answer>\n", 0.0),
        (f"{PROMPT}<answer>\n4 * 6</answer>", 0.0),
        (f"{PROMPT}<answer>4 * 6 = 24</answer>", 0.1),
        (f"{PROMPT}<answer>4 × 6</answer>", 0.1),
        (f"{PROMPT}<answer><answer>4 * 6</answer>", 0.1),
        (f"{PROMPT}<answer></answer>", 0.1),
        (f"{PROMPT}<answer>{'9' * 5000}.5</answer>", 0.1),
        (f"{PROMPT}<answer>{'1+' * 100_000}</answer>", 0.1),
        (PROMPT + "<answer>" * 100_000, 0.0),
        ("<|im_start|>assistant\n<answer>4 * 6</answer>", 1.0),
        ("<answer>4 * 6</answer>", 0.0),
        (None, 0.0),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_tinyzero_reads_the_last_line_of_the_reply(text, score):
    assert rewards.tinyzero(text, TRUTH) == score


def test_tinyzero_is_exact_and_has_four_operators():
    def scored(answer, numbers, target):
        truth = {"numbers": numbers, "target": target}
        return rewards.tinyzero(f"{PROMPT}<answer>{answer}</answer>", truth, "strict", -1, 5)

    assert scored("8/(3-8/3)", [3, 3, 8, 8], 24) == 5
    assert scored("24 + 1/1000/1000", [24, 1, 1000, 1000], 24) == -1
    assert scored("2**2", [2, 2], 4) == scored("8//2", [8, 2], 4) == -1


@pytest.mark.parametrize(
    "prompt",
    [
        PROMPT,
        "User: Make 24.\nAssistant: <answer>4 * 6</answer>\nUser: Go.\nAssistant:",
        "<|im_start|>user\nLike <answer>1 + 2</answer><|im_end|>\n<|im_start|>assistant\n",
        "system\nHelp.\nuser\nLike <answer>1 + 2</answer>\nassistant\n",
        "<s>[INST] Like <answer>1 + 2</answer> [/INST]",
    ],
)
def test_verl_never_pays_for_the_prompt(prompt):
    for reply, score in [("No idea.", 0.0), ("</think><answer>4 * 6</answer>", 1.0)]:
        text = prompt + reply
        assert rewards.verl(solution_str=text, ground_truth=TRUTH) == score
        assert rewards.verl(text, ground_truth=TRUTH) == score
        assert rewards.verl(text, TRUTH) == score
        assert rewards.Reward().verl("countdown", text, TRUTH) == score


def test_verl_takes_a_reply_that_only_mentions_a_turn_whole():
    assert rewards.verl("countdown", "<answer>4 * 6</answer>\nAssistant: Done.", TRUTH) == 1.0
    assert rewards.verl("<answer>4 * 6</answer>", TRUTH) == 1.0
    with pytest.raises(TypeError, match="ground_truth"):
        rewards.verl("<answer>4 * 6</answer>")
