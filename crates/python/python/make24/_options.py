"""The keyword arguments that several functions share. Each has the name of its flag."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, SupportsIndex, TypeAlias, TypedDict

Number: TypeAlias = SupportsIndex | Fraction | Decimal | float | str
Cards: TypeAlias = Iterable[Number] | str
Span: TypeAlias = int | tuple[int, int] | range
Template: TypeAlias = str | Sequence[Mapping[str, str]]
Algorithm: TypeAlias = Literal["recursive", "templates", "shapes", "meet"] | None
Extraction: TypeAlias = Literal["lenient", "tag", "boxed"] | bool | None


class Options(TypedDict, total=False):
    """The rules of the game, the limits of a search, and the language of messages."""

    rules: Literal["24", "ten", "krypto", "countdown"]
    ops: str
    fractions: bool
    negatives: bool
    any_subset: bool
    courts_as_ten: bool
    time_limit: float | None
    memory_limit: int | None
    language: str
    threads: int | None


class HouseOptions(Options, total=False):
    """A mode in place of `rules`, and house rules besides."""

    mode: Literal[
        "classic",
        "starter",
        "times",
        "single",
        "double",
        "integers",
        "fractions",
        "decimals",
        "ten",
        "krypto",
        "countdown",
        "advanced",
        "train",
    ]
    allow: (
        Sequence[
            Literal[
                "joining",
                "decimals",
                "repeating",
                "signs",
                "powers",
                "roots",
                "factorials",
                "double-factorials",
            ]
        ]
        | str
    )
    in_order: bool


class SolveOptions(HouseOptions, total=False):
    """What to find out beside one solution, and how."""

    all: bool
    count: bool
    nearest: bool
    algorithm: Algorithm


class CheckOptions(HouseOptions, total=False):
    """How to read an answer."""

    allow_no_solution: bool
    steps: bool
    trace: bool
    allow_rounded: bool
    thinking_end: str


class HintOptions(HouseOptions, total=False):
    """How much to give away, and from where."""

    level: int
    after: Sequence[str] | str


class MovesOptions(HouseOptions, total=False):
    """From where to list the moves."""

    after: Sequence[str] | str


class SweepOptions(Options, total=False):
    """What the hands of a whole deck are made of."""

    size: int
    values: Span


class UnsolvableOptions(SweepOptions, total=False):
    """How to search them."""

    algorithm: Algorithm


class CalculateOptions(TypedDict, total=False):
    """What to give beside the exact value."""

    ans: Number
    steps: bool
    working: bool
    places: int
    max_period: int
    rpn: bool
    latex: bool
    language: str
    threads: int | None


class DealOptions(HouseOptions, total=False):
    """What to deal, and what to tell about it."""

    seed: int | None
    size: Span
    values: Span
    pool: Cards
    large: int
    target: Number
    targets: Span
    dots: int
    difficulty: Literal["easy", "medium", "hard"]
    technique: Literal[
        "adding",
        "factors",
        "make_one",
        "make_zero",
        "adjust",
        "divide_down",
        "fraction",
        "spare_one",
        "work_back",
    ]
    unsolvable_percent: int
    no_repeats: bool
    split: Literal["train", "test"]
    split_by: Literal["hand", "target"]
    test_percent: int
    exclude: Iterable[Cards | Mapping[str, Any]]
    even_targets: bool
    rating: bool
    count_solutions: bool
    steps: bool
    max_steps: int


class GenerateOptions(DealOptions, total=False):
    """What to write for a trainer."""

    trace: Literal["depth", "breadth"]
    trace_style: Literal["stream", "steps"]
    detours: int
    layout: Literal["verl", "trl"]
    prompt: Template
