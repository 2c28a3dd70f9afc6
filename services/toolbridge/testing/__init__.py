"""Test your tools and agents against the real runner, the real ledger and a private Redis."""

from toolbridge.runtime.installation import needs_full_install

with needs_full_install("toolbridge.testing"):
    from toolbridge.testing.chatting import Chat
    from toolbridge.testing.deployment import Device, Sandbox, chat, device, sandbox

__all__ = ["Chat", "Device", "Sandbox", "chat", "device", "sandbox"]
