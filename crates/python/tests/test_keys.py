"""Each key of the command line's JSON reaches Python. `MAKE24` is the path of the command."""

import json
import os
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest

import make24

QUESTIONS = json.loads((Path(__file__).parents[2] / "api/tests/questions.json").read_text())


def printed(name, cards="", text=None, options=None):
    words = [os.environ["MAKE24"], "calc" if name == "calculate" else name, "--json"]
    words += cards.split()
    if text:
        words.append(f"--answer={text}" if cards else text)
    for option, value in (options or {}).items():
        flag = f"--{option.replace('_', '-')}"
        for item in value if isinstance(value, list) else [value]:
            words.append(flag if item is True else f"{flag}={item}")
    done = subprocess.run(words, capture_output=True, encoding="utf-8")
    assert done.stdout, done.stderr
    return list(map(json.loads, done.stdout.splitlines()))


def given(name, cards=None, text=None, options=None):
    """An object for each line that the command prints."""
    call = getattr(make24, "generate" if name == "deal" else name)
    result = call(*filter(None, [cards, text]), **options or {})
    if name in ("targets", "unsolvable"):
        return [{"target" if name == "targets" else "cards": item} for item in result]
    return list(result) if name in ("deal", "moves", "stats") else [result]


def assert_same(expected, found, key):
    if isinstance(expected, dict):
        if key == "advice":
            # It names an option in the spelling of its own front end.
            del expected["text"]
        if "solutions" in expected:
            # An outcome has the keys of its first solution, and lists only expressions.
            solutions = expected.pop("solutions")
            listed = [it["expression"] for it in solutions] if found.solutions else None
            expected |= {"solutions": listed, **(solutions[0] if solutions else {})}
        for key, value in expected.items():
            name = "class_" if key == "class" else key
            assert_same(value, found[key] if isinstance(found, dict) else getattr(found, name), key)
    elif isinstance(expected, list):
        for pair in zip(expected, found, strict=True):
            assert_same(*pair, key)
    elif isinstance(expected, str) and isinstance(found, int | Fraction):
        assert str(found) == expected, key
    elif key == "message":
        assert found.split(";")[0] == expected.split(";")[0]
    else:
        assert found == expected, key


@pytest.mark.skipif("MAKE24" not in os.environ, reason="MAKE24 does not name the command")
@pytest.mark.parametrize("question", QUESTIONS, ids=lambda it: it["name"])
def test_each_key_of_the_command_line_arrives(question):
    assert_same(printed(**question), given(**question), "")


def test_a_verdict_has_its_class_its_place_and_any_limit():
    answer = "8 × 3 × 7 − 8"
    verdict = make24.check([3, 3, 8, 8], answer)
    assert (verdict.class_, answer[slice(*verdict.span)]) == ("content", "7")
    (found,) = make24.check_many([[3, 3, 8, 8]], [f"× <answer>{answer}</answer>"], extract="tag")
    assert found.extracted[slice(*found.span)] == "7"
    claim = make24.check([1, 1], "no solution", allow_no_solution=True, allow="roots")
    assert (claim.correct, claim.undecided.reason) == (False, "search_bounds")


def test_errors_and_advice_come_in_the_language_asked_for():
    with pytest.raises(make24.InputError, match="分母不能是 0"):
        make24.solve([3, "1/0"], language="zh")
    with pytest.raises(make24.InputError, match="這個數還沒寫完"):
        make24.solve([3, 8], "1/", language="zh-TW")
    with pytest.raises(make24.InputError, match="en, zh-Hans, zh-Hant"):
        make24.solve([3, 8], language="fr")
    verdict = make24.check([1, 1, 2, 5], "5^2-1*1", language="zh-Hant")
    assert (verdict.advice.problem, verdict.advice.value) == ("這裡不能使用次方", "powers")
    assert verdict.message.endswith('allow="powers"')


def test_the_short_way_to_one_solution_gives_what_a_batch_does():
    hands = [[3, 8], [1, 1], [24], ["1/2", "Q"], [3, 3, 8, 8], [10**30, 10**30, 24]]
    for one, many in zip(map(make24.solve, hands), make24.solve_many(hands), strict=True):
        assert (one, one.cards, one.target) == (many, many.cards, many.target)
    assert make24.solve(iter([1, 2, 3, 4, 5])).cards == (1, 2, 3, 4, 5)
