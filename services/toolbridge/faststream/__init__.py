"""The bus for a FastStream service: publish messages and invocations, and handle their outcomes."""

from toolbridge.faststream.bus import Bus
from toolbridge.faststream.events import Invocation, Message
from toolbridge.faststream.outcomes import Outcome

__all__ = ["Bus", "Invocation", "Message", "Outcome"]
