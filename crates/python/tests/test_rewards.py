"""The rewards, called as each framework calls them."""

import importlib.util
import json
import pickle
import random

import numpy as np
import pytest
import reasoning_gym

from make24 import InputError, rewards

CARDS = [4, 7, 8, 8]
RIGHT = "<answer>(7 - 8/8) * 4</answer>"
SCORES = [
    (RIGHT, 1.0),
    (f"<answer>4 + 7</answer> No, wait. {RIGHT}", 1.0),
    (f"\ud83d {RIGHT}", 1.0),
    ("Hmm. " * 30_000 + RIGHT, 1.0),
    (f"{RIGHT} <answer>4 + 7</answer>", 0.1),
    ("<answer>24</answer>", 0.1),
    ("<answer>(7 - 8/8) * 4 *</answer>", 0.1),
    ("<answer>__import__('os')</answer>", 0.1),
    ("<answer>9**9**9**9</answer>", 0.1),
    (f"<answer>{'(' * 200_000}</answer>", 0.1),
    (f"<think>{RIGHT}</think> I give up.", 0.0),
    ("<answer>(7 - 8/8) * 4", 0.0),
    ("(7 - 8/8) * 4", 0.0),
    ("", 0.0),
    (None, 0.0),
]


def test_strict_scores():
    texts, scores = map(list, zip(*SCORES, strict=True))
    truth = {"numbers": CARDS, "target": 24}
    assert [rewards.verl("countdown", text, truth) for text in texts] == scores
    assert rewards.trl(texts, [CARDS] * len(texts), [24] * len(texts)) == scores


def test_verl_loads_the_file_by_its_path_and_passes_parquet_rows():
    spec = importlib.util.spec_from_file_location("custom_module_1", rewards.__file__)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    row = {"numbers": np.array(CARDS), "target": np.int64(24)}
    for truth in (row, json.dumps({"nums": CARDS, "target": 24})):
        call = {"data_source": "", "ground_truth": truth, "extra_info": {}}
        assert module.verl(solution_str=RIGHT, reward_router_address="", **call) == 1.0
        assert module.verl(solution_str=r"\boxed{4}", extract="boxed", wrong=-1, **call) == -1.0


def test_accuracy_is_apart_from_the_score():
    truth = {"numbers": CARDS, "target": 24}
    for text, score in SCORES:
        expected = {"score": score, "acc": float(score == 1.0)}
        assert rewards.verl_with_acc("countdown", text, truth) == expected
    wrong = rewards.verl_with_acc("countdown", "<answer>4</answer>", truth, wrong=1.0)
    assert wrong == {"score": 1.0, "acc": 0.0}


def test_each_reward_has_a_name_of_its_own():
    chosen = [{}, {"wrong": 0}, {"extract": "boxed"}, {"steps": True}, {"allow": ["signs"]}]
    chosen += [{"steps": True, "extract": "tag"}, {"fractions": False}, {"name": "format"}]
    made = [rewards.Reward(**arguments) for arguments in chosen]
    names = [reward.__name__ for reward in made]
    assert len(set(names)) == len(names)
    assert (names[0], names[-1]) == ("make24", "format")
    assert [pickle.loads(pickle.dumps(reward.trl)).__name__ for reward in made] == names


def test_trl_passes_chats_and_every_column():
    def said(content, role="assistant"):
        return {"role": role, "content": content}

    chats = [
        [said(RIGHT)],
        [said([{"type": "text", "text": RIGHT}]), said("4", "tool")],
        [said(RIGHT), said("Sure?", "user"), said("<answer>4</answer>")],
        [said(RIGHT, "user"), said(None)],
        [],
    ]
    columns = {"cards": [CARDS] * 5, "target": [24] * 5, "steps": [""] * 5, "rules": [1] * 5}
    scores = rewards.trl(prompts=[""] * 5, completions=chats, trainer_state=None, **columns)
    assert scores == [1.0, 1.0, 0.1, 0.0, 0.0]


def test_a_fault_in_the_data_is_not_scored():
    with pytest.raises(InputError, match="numbers"):
        rewards.verl("", RIGHT, {"digits": CARDS, "target": 24})
    with pytest.raises(InputError, match="target"):
        rewards.verl("", RIGHT, {"numbers": CARDS, "goal": 25})
    with pytest.raises(ValueError, match="shorter"):
        rewards.trl([RIGHT, RIGHT], [CARDS], [24])


def test_a_chosen_reward_survives_pickling():
    reward = rewards.Reward(correct=2, missing=-1, extract="lenient", allow_no_solution=True)
    trl = pickle.loads(pickle.dumps(reward.trl))
    replies = ["The answer is 4 * 6.", "There is no solution.", "There is no solution.", "Hello"]
    assert trl(replies, [[4, 6], [4, 6], [1, 1], [4, 6]], [24] * 4) == [2.0, 0.1, 2.0, -1.0]


@pytest.mark.parametrize(
    ("working", "score"),
    [
        ("8 / 8 = 1\n7 - 1 = 6\n6 * 4 = 24", 1.0),
        ("8 / 8 = 1\n7 - 1 = 6", 0.5),
        ("8 / 8 = 1\n7 - 1 = 5\n5 * 4 = 20", 0.25),
        ("8 / 8 = 1\n" * 9, 0.25),
        ("8 = 8\n" * 9, 0.0),
        ("8 + 8 = 16\n16 + 7 = 23", 0.0),
        ("No idea.", 0.0),
    ],
)
def test_working_earns_a_share_for_each_step_that_keeps_the_target_in_reach(working, score):
    assert rewards.trl_steps([working], [CARDS], [24]) == [score]


def test_reasoning_gym_agrees_with_its_own_scorer():
    gym, rng = reasoning_gym.create_dataset("countdown", size=100, seed=1), random.Random(1)
    seen = set()
    for entry in gym:
        right, target = entry["answer"], entry["metadata"]["target"]
        swapped = "".join(rng.choice("+-*/") if c in "+*/" else c for c in right)
        answers = [right, f" ({right})\n", f"+{right}", swapped, f"{right} + 1", str(target)]
        answers += [f"{right} = {target}", f"{right} +", f"({right})(1)", "1 / 0", "2**3"]
        for answer in [*answers, right.replace("*", "×"), "no idea", " ", None]:
            score = rewards.reasoning_gym(answer, entry)
            assert score == gym.score_answer(answer, entry), answer
            seen.add(score)
    assert seen == {1.0, 0.05, 0.01}


def test_no_text_makes_a_reward_raise():
    rng = random.Random(3)
    pieces = [*"4788+-*/()=^!.,\n\0\ud800×", "<answer>", "</answer>", "</think>", "\\boxed{", "}"]
    chosen = [rewards.Reward(extract=way) for way in ("tag", "boxed", "lenient", None)]
    chosen += [rewards.Reward(steps=True, allow_no_solution=True)]
    entry = {"metadata": {"numbers": CARDS, "target": 24}}
    for _ in range(3000):
        text = "".join(rng.choices(pieces, k=rng.randrange(25)))
        assert all(0 <= reward(text, CARDS, 24) <= 1 for reward in chosen)
        assert 0 < rewards.reasoning_gym(text, entry) <= 1
