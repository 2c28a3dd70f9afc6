"""Run an AI agent's tool calls on the right person's device, once."""

from toolbridge.agent.blocking import BlockingBridge
from toolbridge.agent.bridge import Bridge
from toolbridge.protocol.calls import Attachment, Call
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.feed import FeedEvent
from toolbridge.protocol.tools import Consent, Grant, Install, Tool

__all__ = [
    "Attachment",
    "BlockingBridge",
    "Bridge",
    "Call",
    "Consent",
    "FeedEvent",
    "Grant",
    "Install",
    "Refused",
    "SetupError",
    "Tool",
]
