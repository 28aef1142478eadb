from collections.abc import Callable
from typing import Any, TypeAlias, final

from typing_extensions import Self

from make24._options import Cards, Number

__all__ = ["VERSION", "Deals", "InputError", "Question", "UndecidedError", "card_svg"]

_Row: TypeAlias = tuple[Cards, Number | None, str]
_Solved: TypeAlias = tuple[tuple[list[int | str], int | str], str | None, tuple[str, ...]]

VERSION: str

def card_svg(face: str) -> str: ...

class InputError(ValueError):
    reason: str

class UndecidedError(RuntimeError):
    reason: str

@final
class Question:
    def __new__(cls, name: str, json: str, threads: int | None) -> Self: ...
    def instructions(self) -> str: ...
    def ask(self, row: _Row) -> str: ...
    def ask_each(self, rows: list[_Row]) -> list[str]: ...
    def solve(self, cards: Cards, target: Number | None) -> str | _Solved: ...
    def mistake(self, cards: Cards, target: Number | None, text: str) -> tuple[str, str] | None: ...

@final
class Deals:
    def __new__(cls, question: Question) -> Self: ...
    def take(self, fraction: Callable[[str], object]) -> list[dict[str, Any]]: ...
