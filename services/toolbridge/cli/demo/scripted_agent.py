"""An agent with no model behind it. It calls the tools that a message's words ask for."""

import asyncio
from typing import Any

from toolbridge.agent.turns.turn import Turn
from toolbridge.cli.demo.matching import pick_tools, stems, text_for
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import Tool

LABEL = "Scripted agent, no model"

_MOST_CHARACTERS = 1000


def arguments_for(tool: Tool, text: str) -> dict[str, Any]:
    """A required text comes from the message, and a choice is the one that it mentions."""
    arguments = {}
    for name, schema in tool.parameters.get("properties", {}).items():
        choices = schema.get("enum", []) if isinstance(schema, dict) else []
        if mentioned := [choice for choice in choices if stems(str(choice)) & stems(text)]:
            arguments[name] = mentioned[0]
        elif name in tool.parameters.get("required", ()):
            arguments[name] = choices[0] if choices else text_for(tool, text)
    return arguments


async def scripted_agent(turn: Turn) -> str:
    if tools := pick_tools(turn.text, turn.tools):
        answers = await asyncio.gather(*(_use(tool, turn) for tool in tools))
        return "\n".join([f"[{LABEL}]", *answers])
    sorry = f"[{LABEL}]\nI am a script, and did not understand that."
    if not turn.tools:
        return f"{sorry} I can only call tools, and this install has none."
    return "\n".join([f"{sorry} I can do these things:", *map(_offer, turn.tools)])


def _offer(tool: Tool) -> str:
    return f"- {tool.name.replace('_', ' ')}: {tool.description}".removesuffix(": ")


async def _use(tool: Tool, turn: Turn) -> str:
    try:
        result = await turn.call(tool.name, arguments_for(tool, turn.text))
    except Refused as refusal:
        if refusal.code not in ("invalid_arguments", "too_large"):
            raise
        return f"{tool.name} needs arguments that a script cannot work out."
    return _report(result.call)[:_MOST_CHARACTERS]


def _report(call: Call) -> str:
    if call.error:
        return f"{call.tool} gave no result: {call.error.message}"
    if call.mode != "blocking":
        return f"I sent {call.tool} to your device."
    if call.output is None:
        return f"{call.tool} is done."
    fields = call.output if isinstance(call.output, dict) else {"result": call.output}
    listed = (f"  {name.replace('_', ' ')}: {_in_words(value)}" for name, value in fields.items())
    return "\n".join([f"From {call.tool}:", *listed])


def _in_words(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_in_words, value)) or "none"
    return value if isinstance(value, str) else encode(value).decode()
