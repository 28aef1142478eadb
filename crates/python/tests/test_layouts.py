"""Rows for trainers, by way of Parquet, and their prompts."""

import pickle
from fractions import Fraction

import pandas
import pyarrow
import pytest

import make24
from make24 import rewards

GAMES = [
    {},
    {"rules": "countdown"},
    {"pool": "1/2 1/3 2 3 4 6 8 -1", "size": 3, "target": Fraction(3, 2)},
    {"pool": "0.5 2 3 4 6 8 12", "size": 3},
    {"unsolvable_percent": 50, "fractions": False},
]


def stored(rows, folder):
    pandas.DataFrame(rows).to_parquet(folder / "rows.parquet")
    return pandas.read_parquet(folder / "rows.parquet")


def tagged(solution):
    return f"<answer>{solution if isinstance(solution, str) else 'no solution'}</answer>"


@pytest.mark.parametrize("game", GAMES)
def test_plain_rows_come_back_from_parquet(game, tmp_path):
    rows = list(make24.generate(20, seed=1, **game))
    table = stored(rows, tmp_path)
    assert [list(map(Fraction, cards)) for cards in table.cards] == [it["cards"] for it in rows]
    assert list(map(Fraction, table.target)) == [it["target"] for it in rows]
    assert pyarrow.Table.from_pylist(rows).num_rows == 20


@pytest.mark.parametrize("game", GAMES)
def test_trl_rows_are_graded_as_they_are(game, tmp_path):
    columns = stored(make24.generate(20, seed=1, layout="trl", **game), tmp_path).to_dict("list")
    prompts = [chat[0]["content"] for chat in columns.pop("prompt")]
    assert rewards.trl(list(map(tagged, columns["solution"])), **columns) == [1.0] * 20
    assert rewards.trl(prompts, **columns) == [0.0] * 20


@pytest.mark.parametrize("game", GAMES)
def test_verl_rows_are_graded_as_they_are(game, tmp_path):
    table = stored(make24.generate(20, seed=1, layout="verl", **game), tmp_path)
    assert list(table) == ["data_source", "prompt", "ability", "reward_model", "extra_info"]
    for index, row in table.iterrows():
        truth, reply = row.reward_model["ground_truth"], tagged(row.extra_info["solution"])
        assert row.extra_info["index"] == index
        assert rewards.verl(row.data_source, reply, truth, row.extra_info) == 1.0
        assert rewards.verl_with_acc(row.data_source, reply, truth)["acc"] == 1.0
        if "pool" not in game:
            assert rewards.tinyzero(f"Assistant: {reply}", truth) == 1.0


def test_a_row_states_its_rules_and_is_held_to_them():
    (row,) = make24.generate(1, pool="3 3 8", size=3, ops="+*", any_subset=True, layout="verl")
    assert "each card at most once, with + * and" in row["prompt"][0]["content"]
    truth = row["reward_model"]["ground_truth"]
    replies = [tagged("3 * 8"), tagged("3 * 8 / 1"), tagged("no solution")]
    assert [rewards.verl("", reply, truth) for reply in replies] == [1.0, 0.1, 0.1]
    assert rewards.verl("", replies[0], truth, any_subset=False) == 0.1


def test_a_template_is_a_text_or_a_chat():
    template = r"{cards} or {numbers} for {target:>3}, in \boxed{{}}"
    filled = r"8, 13, 4, 6 or [8, 13, 4, 6] for  24, in \boxed{}"
    assert next(make24.generate(1, seed=7, prompt=template))["prompt"] == filled
    chat = [{"role": "system", "content": "{rules}"}, {"role": "user", "content": template}]
    system, user = next(make24.generate(1, seed=7, prompt=chat, layout="trl"))["prompt"]
    assert system["content"].startswith("Use every card once")
    assert user == {"role": "user", "content": filled}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"prompt": "{hand}"}, "no field {hand}; the fields are {cards}"),
        ({"prompt": r"\boxed{}"}, "written twice"),
        ({"prompt": "{cards.__class__}"}, "no field"),
        ({"prompt": "{target:{width}}"}, "width"),
        ({"prompt": "{cards"}, "written twice"),
        ({"layout": "openrlhf"}, "neither"),
    ],
)
def test_a_bad_layout_is_refused_at_the_call(options, words):
    with pytest.raises(make24.InputError) as caught:
        make24.generate(1, **options)
    assert words in str(caught.value)


def test_a_pickled_stream_keeps_its_layout_and_its_index():
    rows = make24.generate(5, layout="verl", split="test")
    next(rows)
    rest = list(pickle.loads(pickle.dumps(rows)))
    assert rest == list(rows)
    assert (rest[0]["extra_info"]["split"], rest[0]["extra_info"]["index"]) == ("test", 1)
