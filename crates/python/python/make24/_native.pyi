from typing import TypeAlias, final

from typing_extensions import Self

__all__ = ["VERSION", "Deals", "InputError", "Question", "UndecidedError"]

_Cards: TypeAlias = str | list[int | str]
_Row: TypeAlias = tuple[_Cards, int | str | None, str]

VERSION: str

class InputError(ValueError):
    reason: str

class UndecidedError(RuntimeError):
    reason: str

@final
class Question:
    def __new__(cls, name: str, json: str) -> Self: ...
    def ask(self, row: _Row) -> str: ...
    def ask_each(self, rows: list[_Row]) -> list[str]: ...
    def mistake(
        self, cards: _Cards, target: int | str | None, text: str
    ) -> tuple[str, str] | None: ...

@final
class Deals:
    def __new__(cls, json: str) -> Self: ...
    def take(self) -> str: ...
