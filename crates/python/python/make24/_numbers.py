"""A fraction that a table can hold."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any


@Fraction.register
class FractionText(str):
    """Works as a `Fraction` in Python, and is a text such as "1/2" to Arrow, Parquet and JSON.

    Those have no type for a fraction, and no way to be taught one.

    >>> half = FractionText("1/2")
    >>> half * 3, half < 1, ", ".join([half, half])
    (Fraction(3, 2), True, '1/2, 1/2')
    """

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(Fraction(str(self)), name)

    def __reduce__(self) -> tuple[Any, ...]:
        return FractionText, (str(self),)


def _as_fraction(name: str) -> Callable[..., Any]:
    def method(self: FractionText, *others: object) -> Any:
        return getattr(Fraction(str(self)), name)(*others)

    return method


_ARITHMETIC = ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow"]
_COMPARISONS = ["eq", "ne", "lt", "le", "gt", "ge", "hash"]
_OTHERS = ["neg", "pos", "abs", "bool", "float", "trunc", "floor", "ceil", "round", "repr"]
for _name in (*_ARITHMETIC, *(f"r{it}" for it in _ARITHMETIC), *_COMPARISONS, *_OTHERS):
    setattr(FractionText, f"__{_name}__", _as_fraction(f"__{_name}__"))
FractionText.__int__ = _as_fraction("__trunc__")  # type: ignore[attr-defined]
