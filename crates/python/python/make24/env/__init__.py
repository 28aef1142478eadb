"""`Env`, the game as an environment for Gymnasium. It needs the extra `gym`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from make24.env._gym import Env

__all__ = ["Env"]


def __getattr__(name: str) -> Any:
    """Imports Gymnasium only when it is wanted."""
    if name != "Env":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        from make24.env._gym import Env
    except ModuleNotFoundError as error:
        raise ImportError("Env needs Gymnasium, which the extra make24[gym] installs") from error
    return Env
