"""The environment."""

import pickle
import random
import subprocess
import sys

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import make24
from make24.env import Env


def started(cards, **options):
    env = Env(**options)
    env.reset(options={"cards": cards})
    return env


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"rules": "countdown", "reward": "steps", "seed": 1}])
def test_gymnasium_accepts_it(options):
    check_env(Env(**options), skip_render_check=True)


def test_it_runs_in_a_vector():
    envs = gymnasium.vector.AsyncVectorEnv([Env, Env], shared_memory=False)
    envs.reset(seed=1)
    assert envs.step(("undo", "二十四"))[4]["reason"][0] == "nothing_to_undo"
    envs.close()


def test_a_seed_gives_the_puzzles_of_generate_and_then_more():
    shape = {"size": (3, 4), "targets": (10, 50), "count": 3}
    rows = [(row["cards"], row["target"]) for row in make24.generate(seed=5, **shape)]
    seen = []
    for env, seed in [(Env(seed=5, **shape), None), (Env(**shape), 5)]:
        infos = [env.reset(seed=seed)[1], *(env.reset()[1] for _ in range(6))]
        seen.append([(info["cards"], info["target"]) for info in infos])
    assert seen[0] == seen[1]
    assert seen[0][:3] == rows != seen[0][3:6]


def test_only_the_outcome_is_paid_by_default():
    env = started([4, 7, 8, 8])
    actions = ["8 + 8", "Undo.", "8 ÷ 8 = 1 (left: 4 7 1)", "7 - 1 = 6", "6 * 4 = 24", "undo"]
    turns = [env.step(action)[1:4] for action in actions]
    assert turns == [(0, False, False)] * 4 + [(1, True, False), (0, True, False)]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("8 / 8 = 2", "false_equation"),
        ("9 + 4 = 13", "number_not_dealt"),
        ("4 - 7", "negative_step"),
        ("8", "no_step"),
        ("", "empty"),
        ("undo", "nothing_to_undo"),
        (None, "not_text"),
    ],
)
def test_a_bad_action_gets_a_reason_and_changes_nothing(action, reason):
    env = started([4, 7, 8, 8], negatives=False, reward="steps")
    observation, reward, terminated, _, info = env.step(action)
    assert (info["reason"], info["table"], reward, terminated) == (reason, [4, 7, 8, 8], 0, False)
    assert observation.startswith("Wrong: ")


def test_a_claim_is_about_the_cards_as_dealt_and_ends_the_episode():
    assert started([1, 1, 1, 1]).step("There is no solution.")[1:3] == (1, True)
    env = started([4, 7, 8, 8])
    assert env.step("8 + 8")[4]["solvable"] is False
    assert env.step("no solution")[1:3] == (0, True)


def test_cards_may_be_left_over_where_the_rules_say_so():
    assert started([4, 6, 9], any_subset=True).step("4 * 6")[1:3] == (1, True)
    assert started([4, 6, 9]).step("4 * 6")[1:3] == (0, False)


def test_an_episode_is_cut_off_at_its_limit():
    env = started([4, 6], max_steps=2)
    turns = [env.step(action)[1:4] for action in ("?", "4 + 6", "undo")]
    assert turns == [(0, False, False), (0, False, True), (0, False, True)]
    assert started([4, 6], max_steps=1).step("4 * 6")[1:4] == (1, True, False)


def test_no_action_raises_and_no_play_earns_more_than_a_win():
    rng, env = random.Random(1), Env(seed=1, reward="steps", max_steps=60)
    noise = [*"4788+-*/()=^!.,\n\0\ud800×", "no solution"]
    wins = 0
    for _ in range(40):
        _, info = env.reset()
        rewards, is_over = [], False
        while not is_over:
            listed = make24.moves(info["table"])
            good = [move.step for move in listed if move.solvable]
            actions = [*good[:1], *(move.step for move in listed[:1]), "undo", "undo"]
            action = rng.choice([*actions, "".join(rng.choices(noise, k=9))])
            _, reward, terminated, truncated, info = env.step(action)
            rewards.append(reward)
            is_over = terminated or truncated
        won = info["table"] == [24]
        wins += won
        gained = sum(reward for reward in rewards if reward > 0)
        assert gained == 1 if won else gained <= 0.5
    assert wins > 0


def test_a_pickled_environment_goes_on_from_its_place():
    env = Env(reward="steps", count=2)
    env.reset(seed=1, options={"cards": [4, 7, 8, 8]})
    env.step("8 / 8")
    twin = pickle.loads(pickle.dumps(env))
    for action in ("undo", "8 / 8", "7 - 1"):
        assert twin.step(action) == env.step(action)
    assert [twin.reset() for _ in range(5)] == [env.reset() for _ in range(5)]


@pytest.mark.parametrize("options", [{"reward": "dense"}, {"max_steps": 0}, {"target": 99999}])
def test_a_bad_option_is_refused_at_once(options):
    with pytest.raises(make24.InputError):
        Env(**options)


def test_without_gymnasium_only_the_environment_is_missing():
    code = "import sys; sys.modules['gymnasium'] = None; import make24; print(1); make24.env.Env"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "1\n"
    assert "make24[gym]" in done.stderr
