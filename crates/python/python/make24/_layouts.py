"""Rows as trainers read them: with a prompt, and with the rules that a reward must apply."""

import json
from collections.abc import Iterable, Mapping
from string import Formatter
from typing import Any

from make24 import _input
from make24._options import Template

# The field in which a row tells our rewards its rules, as the JSON of options of `check`.
RULES = "make24_rules"

_RULE_OPTIONS = (
    "rules",
    "mode",
    "ops",
    "fractions",
    "negatives",
    "any_subset",
    "allow",
    "in_order",
)
_FIELDS = ("cards", "numbers", "target", "rules")
_ASCII = str.maketrans("−×÷", "-*/")
_TASK = "Make {target} from the cards {cards}. {rules}"
_ANSWER = " Think it through, then give one expression inside <answer></answer> tags."
_NO_SOLUTION = ' If it cannot be done, write "no solution" there.'


def rules_of(options: Mapping[str, Any]) -> dict[str, Any]:
    """Those options that decide which steps are legal."""
    return {name: options[name] for name in _RULE_OPTIONS if name in options}


class Prompt:
    """A template, to be filled in with puzzles under some rules."""

    def __init__(self, template: str, rules: Mapping[str, Any]) -> None:
        if not isinstance(template, str):
            raise TypeError(f"the text of a prompt is a str, not {type(template).__name__}")
        self._template = template
        self._rules = _input.restored("check", rules).instructions().translate(_ASCII)
        try:
            for _, name, _, _ in Formatter().parse(template):
                if name not in (None, *_FIELDS):
                    raise ValueError(f"there is no field {{{name}}}")
            self.fill([4, 6], 24)
        except (ValueError, LookupError) as error:
            fields = ", ".join(f"{{{name}}}" for name in _FIELDS)
            advice = f"the fields are {fields}, and any other brace is written twice"
            raise _input.refusal("bad_option", f"prompt: {error}; {advice}") from None

    def fill(self, cards: Iterable[object], target: object) -> str:
        listed = ", ".join(map(str, cards))
        fields = {"cards": listed, "numbers": f"[{listed}]", "target": str(target)}
        return self._template.format(**fields, rules=self._rules)


class Layout:
    """Turns the rows that a request deals into a trainer's. Without a name, it adds a prompt."""

    def __init__(
        self, name: str | None, template: Template | None, request: Mapping[str, Any]
    ) -> None:
        if name not in (None, "verl", "trl"):
            raise _input.refusal("bad_option", f'layout: {name!r} is neither "verl" nor "trl"')
        rules = rules_of(request)
        claims = {"allow_no_solution": True} if request.get("unsolvable_percent") else {}
        if template is None:
            template = _TASK + _ANSWER + (_NO_SOLUTION if claims else "")
        self._name, self._split = name, request.get("split", "train")
        self._rules = json.dumps(rules | claims)
        self._is_chat = name is not None or not isinstance(template, str)
        self._chat = [(role, Prompt(text, rules)) for role, text in _messages(template)]

    def row(self, dealt: dict[str, Any], index: int) -> dict[str, Any]:
        cards, target = dealt["cards"], dealt["target"]
        chat = [{"role": role, "content": it.fill(cards, target)} for role, it in self._chat]
        if self._name is None:
            return {**dealt, "prompt": chat if self._is_chat else chat[0]["content"]}
        if self._name == "trl":
            return {"prompt": chat, "nums": list(cards), **dealt, RULES: self._rules}
        truth = {"numbers": list(cards), "target": target, RULES: self._rules}
        return {
            # TinyZero and its forks choose their scorer by the word `countdown`.
            "data_source": "make24/countdown",
            "prompt": chat,
            "ability": "math",
            "reward_model": {"style": "rule", "ground_truth": truth},
            "extra_info": {"split": self._split, "index": index, **dealt},
        }


def _messages(template: Template) -> list[tuple[str, str]]:
    if isinstance(template, str):
        return [("user", template)]
    try:
        return [(message["role"], message["content"]) for message in template]
    except (KeyError, TypeError):
        raise TypeError("a prompt is a str, or a list of dicts with role and content") from None
