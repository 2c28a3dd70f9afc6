"""The bus for a FastStream service: publish messages and invocations, and handle their outcomes."""

from toolbridge.runtime.installation import needs_full_install

with needs_full_install("toolbridge.faststream"):
    from toolbridge.faststream.bus import Bus
    from toolbridge.faststream.events import Invocation, Message
    from toolbridge.faststream.outcomes import Outcome

__all__ = ["Bus", "Invocation", "Message", "Outcome"]
