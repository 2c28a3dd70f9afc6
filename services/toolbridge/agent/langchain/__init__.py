"""Device tools for LangChain and LangGraph, and answering turns with a graph."""

from toolbridge.runtime.installation import needs_extra

with needs_extra("langchain"):
    from toolbridge.agent.device_tools import Target
    from toolbridge.agent.langchain.answer import answer_with, device_middleware
    from toolbridge.agent.langchain.current import current_turn
    from toolbridge.agent.langchain.tools import device_tools

__all__ = ["Target", "answer_with", "current_turn", "device_middleware", "device_tools"]
