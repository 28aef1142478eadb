"""Finds a model's own words in what a trainer passes: a chat, or a prompt and reply in one text."""

import re
from collections.abc import Iterable, Mapping

# How the common chat templates begin, with their special tokens or without.
PROMPT_STARTS = (
    "A conversation between",
    "System:",
    "User:",
    "system\n",
    "user\n",
    "<|im_start|>",
    "<|begin_of_text|>",
    "<|start_header_id|>",
    "<\uff5cbegin\u2581of\u2581sentence\uff5c>",
    "<bos>",
    "<start_of_turn>",
    "<s>",
    "[INST]",
)
_UP_TO_LAST_TURN = re.compile(
    r"(?s:.*)(?:Assistant:|<\|im_start\|>assistant|\nassistant\n|assistant<\|end_header_id\|>"
    r"|<[|\uff5c][Aa]ssistant[|\uff5c]>|<start_of_turn>model|\[/INST\]"
    # In a template that is none of these, TinyZero's prompt still ends with its example.
    r"|for example <answer> \(1 \+ 2\) / 3 </answer>)"
)


def without_prompt(text: str) -> str:
    """The assistant's last turn, or the whole text if it has no turns."""
    prompt = _UP_TO_LAST_TURN.match(text)
    return text[prompt.end() :] if prompt else text


def tinyzero_answer(text: str) -> str | None:
    """The last tag on the last line of the assistant's first turn and all that follows it."""
    turn = "Assistant:" if "Assistant:" in text else "<|im_start|>assistant"
    line = text.partition(turn)[2].rpartition("\n")[2]
    # A tag runs from its first opening, and a closing tag on its own is passed over.
    for piece in reversed(line.split("</answer>")[:-1]):
        _, is_opened, answer = piece.partition("<answer>")
        if is_opened:
            return answer
    return None


def last_words(reply: object) -> str:
    """The text of a message, of its parts, or of a chat's last message from the assistant."""
    if isinstance(reply, str):
        return reply
    if isinstance(reply, Mapping):
        content = reply.get("content")
        if isinstance(content, Iterable) and not isinstance(content, str):
            parts = (part.get("text") if isinstance(part, Mapping) else part for part in content)
            return "".join(part for part in parts if isinstance(part, str))
        return content if isinstance(content, str) else ""
    messages = reply if isinstance(reply, Iterable) else ()
    own = [m for m in messages if isinstance(m, Mapping) and m.get("role") in ("assistant", None)]
    return last_words(own[-1]) if own else ""
