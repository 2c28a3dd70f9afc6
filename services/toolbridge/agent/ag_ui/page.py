"""A turn's context as the fields of a run's input."""

import contextlib
from typing import Any, NamedTuple

from ag_ui import core as ag
from pydantic import TypeAdapter, ValidationError

from toolbridge.agent.answering.notes import ABOUT_CONTEXT, context_for_model
from toolbridge.agent.answering.options import PageContext
from toolbridge.agent.turns.turn import Turn
from toolbridge.protocol.payloads import encode

_ENTRIES = TypeAdapter(list[ag.Context])


class Page(NamedTuple):
    context: list[ag.Context]
    state: Any
    forwarded_props: Any


async def page_of(turn: Turn, option: PageContext) -> Page:
    """Context from the AG-UI endpoint keeps its field names.

    Any other context becomes one more entry.
    """
    if option is not True or turn.context is None:
        text = await context_for_model(turn, option)
        return Page([_entry(text)] if text else [], {}, {})
    if not isinstance(turn.context, dict):
        return Page([_entry(encode(turn.context).decode())], {}, {})
    rest, entries = dict(turn.context), []
    state, forwarded_props = rest.pop("state", {}), rest.pop("forwardedProps", {})
    with contextlib.suppress(ValidationError):
        entries = _ENTRIES.validate_python(rest.get("context"))
        del rest["context"]
    entries += [_entry(encode(rest).decode())] if rest else []
    return Page(entries, state, forwarded_props)


def _entry(value: str) -> ag.Context:
    return ag.Context(description=ABOUT_CONTEXT, value=value)
