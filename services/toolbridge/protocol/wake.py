"""The body of the wake webhook. It may end up in a push, so it never holds arguments."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from toolbridge.protocol.states import State


class WaitingCall(Struct, kw_only=True):
    """`install_ids` are the installs that could take the call: its target, if it has one."""

    call_id: str
    user_id: str
    install_id: str | None
    install_ids: list[str]
    conversation_id: str | None
    tool: str
    state: State
    deadline: datetime


class WakeEvent(Struct, kw_only=True):
    """A call waits, and no install that could take it is online."""

    type: Literal["call.waiting"] = "call.waiting"
    timestamp: datetime
    data: WaitingCall
