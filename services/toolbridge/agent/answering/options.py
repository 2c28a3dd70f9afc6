"""The options that every adapter's way of answering turns has."""

import inspect
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, cast, get_args

from toolbridge.agent.turns.turn import Turn
from toolbridge.core.tools.toolbox import several
from toolbridge.protocol.errors import SetupError

T = TypeVar("T")

Shown = Literal["tools", "arguments", "output", "reasoning"]
TOOLS: tuple[Shown] = ("tools",)
# Whether the model gets the turn's context, or a function that words it.
PageContext = bool | Callable[[Turn], str | Awaitable[str | None] | None]
# Options for the framework's run that depend on the turn.
PerTurn = Callable[[Turn], Mapping[str, Any] | Awaitable[Mapping[str, Any]]]


@dataclass(frozen=True)
class Options:
    page_context: PageContext
    parts: Collection[Shown]
    follow_up: bool
    remember: bool

    def __post_init__(self) -> None:
        if unknown := set(several(self.parts)) - set(get_args(Shown)):
            raise SetupError(f"`parts` takes {', '.join(get_args(Shown))}, not {min(unknown)!r}.")
        if not (isinstance(self.page_context, bool) or callable(self.page_context)):
            raise SetupError("`page_context` must be True, False or a function of the turn.")


async def options_for(turn: Turn, per_turn: PerTurn | None) -> Mapping[str, Any]:
    return await resolve(per_turn, turn) if per_turn else {}


async def resolve(option: T | Callable[[Turn], T | Awaitable[T]], turn: Turn) -> T:
    """An option's value, which may be given as a function of the turn, sync or async."""
    value = option(turn) if callable(option) else option
    return cast(T, await value if inspect.isawaitable(value) else value)
