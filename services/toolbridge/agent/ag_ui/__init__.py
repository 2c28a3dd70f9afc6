"""Answers turns with an AG-UI agent, and runs the tool calls that it leaves open on the device."""

from toolbridge.runtime.installation import needs_extra

with needs_extra("ag-ui"):
    from toolbridge.agent.ag_ui.loop import PerRound
    from toolbridge.agent.ag_ui.runner import AgUiRunner
    from toolbridge.agent.ag_ui.sources import Source

__all__ = ["AgUiRunner", "PerRound", "Source"]
