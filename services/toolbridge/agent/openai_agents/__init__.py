"""Device tools for the OpenAI Agents SDK, and answering turns with one of its agents."""

from toolbridge.runtime.installation import needs_extra

with needs_extra("openai-agents"):
    from toolbridge.agent.device_tools import Target
    from toolbridge.agent.openai_agents.answer import answer_with
    from toolbridge.agent.openai_agents.tools import device_tools

__all__ = ["Target", "answer_with", "device_tools"]
