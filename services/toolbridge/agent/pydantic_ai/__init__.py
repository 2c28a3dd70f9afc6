"""Device tools for Pydantic AI, and answering turns with a Pydantic AI agent."""

from toolbridge.runtime.installation import needs_extra

with needs_extra("pydantic-ai"):
    from toolbridge.agent.device_tools import Target
    from toolbridge.agent.pydantic_ai.answer import answer_with
    from toolbridge.agent.pydantic_ai.toolset import DeviceToolset

__all__ = ["DeviceToolset", "Target", "answer_with"]
