"""Test your tools and agents against the real runner, the real ledger and a private Redis."""

from toolbridge.testing.chatting import Chat
from toolbridge.testing.deployment import Device, Sandbox, chat, device, sandbox

__all__ = ["Chat", "Device", "Sandbox", "chat", "device", "sandbox"]
