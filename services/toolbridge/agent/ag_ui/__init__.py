"""Answers turns with an AG-UI agent, and runs the tool calls that it leaves open on the device."""

from toolbridge.agent.extras import needs_extra

with needs_extra("ag-ui"):
    from toolbridge.agent.ag_ui.runner import AgUiRunner

__all__ = ["AgUiRunner"]
