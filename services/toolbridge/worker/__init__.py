"""Runs Python functions as one install's tools."""

from toolbridge.protocol.calls import Attachment
from toolbridge.worker.context import CallEnded, ToolContext
from toolbridge.worker.files import File
from toolbridge.worker.results import Denied, ToolResult
from toolbridge.worker.terminal import TerminalPrompter
from toolbridge.worker.worker import Worker

__all__ = [
    "Attachment",
    "CallEnded",
    "Denied",
    "File",
    "TerminalPrompter",
    "ToolContext",
    "ToolResult",
    "Worker",
]
