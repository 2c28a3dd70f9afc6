"""Run an AI agent's tool calls on the right person's device, once."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from toolbridge.agent.blocking import BlockingBridge as BlockingBridge
    from toolbridge.agent.bridge import Bridge as Bridge
    from toolbridge.agent.runner import run_agent as run_agent
    from toolbridge.agent.turn import Turn as Turn
    from toolbridge.agent.turn import TurnFailed as TurnFailed
    from toolbridge.agent.turn_history import CallResult as CallResult
    from toolbridge.agent.turn_history import Message as Message
    from toolbridge.protocol.calls import Attachment as Attachment
    from toolbridge.protocol.calls import Call as Call
    from toolbridge.protocol.errors import Refused as Refused
    from toolbridge.protocol.errors import SetupError as SetupError
    from toolbridge.protocol.feed import FeedEvent as FeedEvent
    from toolbridge.protocol.tools import Consent as Consent
    from toolbridge.protocol.tools import Grant as Grant
    from toolbridge.protocol.tools import Install as Install
    from toolbridge.protocol.tools import Tool as Tool
    from toolbridge.worker import CallEnded as CallEnded
    from toolbridge.worker import Denied as Denied
    from toolbridge.worker import TerminalPrompter as TerminalPrompter
    from toolbridge.worker import ToolContext as ToolContext
    from toolbridge.worker import ToolResult as ToolResult
    from toolbridge.worker import Worker as Worker

# Each name is imported on first use, so that a command or a worker loads only what it needs.
_HOMES = {
    "agent.blocking": ["BlockingBridge"],
    "agent.bridge": ["Bridge"],
    "agent.runner": ["run_agent"],
    "agent.turn": ["Turn", "TurnFailed"],
    "agent.turn_history": ["CallResult", "Message"],
    "protocol.calls": ["Attachment", "Call"],
    "protocol.errors": ["Refused", "SetupError"],
    "protocol.feed": ["FeedEvent"],
    "protocol.tools": ["Consent", "Grant", "Install", "Tool"],
    "worker": ["CallEnded", "Denied", "TerminalPrompter", "ToolContext", "ToolResult", "Worker"],
}

if not TYPE_CHECKING:
    __all__ = sorted(name for names in _HOMES.values() for name in names)

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
