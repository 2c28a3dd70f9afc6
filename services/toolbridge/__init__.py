"""Run an AI agent's tool calls on the right person's device, once.

Public are the names in `__all__` here, in `toolbridge.testing`, `.mcp_servers` and `.faststream`,
and in `toolbridge.agent.ag_ui`, `.langchain`, `.openai_agents` and `.pydantic_ai`. Every other
module is internal, and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from toolbridge.agent.arguments import Arguments
    from toolbridge.agent.blocking import BlockingBridge
    from toolbridge.agent.bridge import Bridge, CallOptions
    from toolbridge.agent.chat import ChatMessage, Part
    from toolbridge.agent.turns.history import CallResult, Message
    from toolbridge.agent.turns.runner import Agent, run_agent
    from toolbridge.agent.turns.turn import Turn, TurnFailed
    from toolbridge.protocol.audit import AuditPage, AuditRecord, AuditType
    from toolbridge.protocol.calls import Attachment, Call, CallError, CallPage, IfOffline, Progress
    from toolbridge.protocol.chunks import Chunk
    from toolbridge.protocol.consent_text import ConsentText, describe_consent
    from toolbridge.protocol.conversations import (
        Conversation,
        ConversationInfo,
        ConversationPage,
        Posted,
    )
    from toolbridge.protocol.errors import ErrorCode, Refusal, RefusalCode, Refused, SetupError
    from toolbridge.protocol.events import DeadLetter, DeadLetterPage, Published
    from toolbridge.protocol.feed import FeedEvent
    from toolbridge.protocol.files import FileInfo
    from toolbridge.protocol.frames import Decision
    from toolbridge.protocol.keys import Caller, Key, KeyScope, NewKey
    from toolbridge.protocol.operations import Erasure
    from toolbridge.protocol.pairing import Pairing, PairingCode
    from toolbridge.protocol.states import State
    from toolbridge.protocol.tools import (
        Consent,
        Grant,
        Install,
        Mode,
        Rejection,
        Scope,
        Tool,
        ToolFormat,
    )
    from toolbridge.worker.consent import ConsentCallback
    from toolbridge.worker.consent_command import ConsentCommand
    from toolbridge.worker.context import CallEnded, StopReason, ToolContext
    from toolbridge.worker.credentials import Credentials
    from toolbridge.worker.files import File, InputFile
    from toolbridge.worker.links.choice import Transport
    from toolbridge.worker.results import Denied, ToolResult
    from toolbridge.worker.terminal import TerminalPrompter
    from toolbridge.worker.worker import ToolOptions, Worker

__all__ = [
    "Agent",
    "Arguments",
    "Attachment",
    "AuditPage",
    "AuditRecord",
    "AuditType",
    "BlockingBridge",
    "Bridge",
    "Call",
    "CallEnded",
    "CallError",
    "CallOptions",
    "CallPage",
    "CallResult",
    "Caller",
    "ChatMessage",
    "Chunk",
    "Consent",
    "ConsentCallback",
    "ConsentCommand",
    "ConsentText",
    "Conversation",
    "ConversationInfo",
    "ConversationPage",
    "Credentials",
    "DeadLetter",
    "DeadLetterPage",
    "Decision",
    "Denied",
    "Erasure",
    "ErrorCode",
    "FeedEvent",
    "File",
    "FileInfo",
    "Grant",
    "IfOffline",
    "InputFile",
    "Install",
    "Key",
    "KeyScope",
    "Message",
    "Mode",
    "NewKey",
    "Pairing",
    "PairingCode",
    "Part",
    "Posted",
    "Progress",
    "Published",
    "Refusal",
    "RefusalCode",
    "Refused",
    "Rejection",
    "Scope",
    "SetupError",
    "State",
    "StopReason",
    "TerminalPrompter",
    "Tool",
    "ToolContext",
    "ToolFormat",
    "ToolOptions",
    "ToolResult",
    "Transport",
    "Turn",
    "TurnFailed",
    "Worker",
    "describe_consent",
    "run_agent",
]

# Each name is imported on first use, so that a command or a worker loads only what it needs.
_HOMES = {
    "agent.blocking": ["BlockingBridge"],
    "agent.arguments": ["Arguments"],
    "agent.bridge": ["Bridge", "CallOptions"],
    "agent.chat": ["ChatMessage", "Part"],
    "agent.turns.runner": ["Agent", "run_agent"],
    "agent.turns.turn": ["Turn", "TurnFailed"],
    "agent.turns.history": ["CallResult", "Message"],
    "protocol.audit": ["AuditPage", "AuditRecord", "AuditType"],
    "protocol.calls": ["Attachment", "Call", "CallError", "CallPage", "IfOffline", "Progress"],
    "protocol.chunks": ["Chunk"],
    "protocol.consent_text": ["ConsentText", "describe_consent"],
    "protocol.conversations": ["Conversation", "ConversationInfo", "ConversationPage", "Posted"],
    "protocol.errors": ["ErrorCode", "Refusal", "RefusalCode", "Refused", "SetupError"],
    "protocol.events": ["DeadLetter", "DeadLetterPage", "Published"],
    "protocol.feed": ["FeedEvent"],
    "protocol.files": ["FileInfo"],
    "protocol.frames": ["Decision"],
    "protocol.keys": ["Caller", "Key", "KeyScope", "NewKey"],
    "protocol.operations": ["Erasure"],
    "protocol.pairing": ["Pairing", "PairingCode"],
    "protocol.states": ["State"],
    "protocol.tools": [
        "Consent",
        "Grant",
        "Install",
        "Mode",
        "Rejection",
        "Scope",
        "Tool",
        "ToolFormat",
    ],
    "worker.consent": ["ConsentCallback"],
    "worker.consent_command": ["ConsentCommand"],
    "worker.context": ["CallEnded", "StopReason", "ToolContext"],
    "worker.credentials": ["Credentials"],
    "worker.files": ["File", "InputFile"],
    "worker.links.choice": ["Transport"],
    "worker.results": ["Denied", "ToolResult"],
    "worker.terminal": ["TerminalPrompter"],
    "worker.worker": ["ToolOptions", "Worker"],
}

if not TYPE_CHECKING:  # so that a type checker still reports a misspelt name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                from toolbridge.runtime.installation import needs_full_install

                with needs_full_install(f"toolbridge.{name}"):
                    return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
