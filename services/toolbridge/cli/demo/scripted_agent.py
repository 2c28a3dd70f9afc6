"""An agent with no model behind it. It picks tools by the words in their names and descriptions."""

import asyncio
import re
from typing import Any

from toolbridge.agent.turns.turn import Turn
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import Tool

LABEL = "Scripted agent, no model"

_COMMON_WORDS = """
a about am an and are as at be been can could device do does for get has have here how i in is it
last me much my now of on or person please show tell that the this to what which with you your
"""
_CLAUSE_END = re.compile(r"\band\b|\bthen\b|[,;?]")
_WEIGHT_OF_NAME = 3
_MOST_CHARACTERS = 1000


def _words(text: str) -> set[str]:
    """Cut to a stem, so that `files` finds `file` and `notify` finds `notification`."""
    words = set(re.findall(r"[^\W_]+", text.lower())) - set(_COMMON_WORDS.split())
    return {
        word.removesuffix("s")[:6].removesuffix("y") if len(word) > 3 else word for word in words
    }


def pick_tools(text: str, tools: list[Tool]) -> list[Tool]:
    """The best match for each clause of a message."""
    picked: dict[str, Tool] = {}
    for clause in _CLAUSE_END.split(text.lower()):
        said = _words(clause)
        scores = [
            _WEIGHT_OF_NAME * len(said & _words(tool.name)) + len(said & _words(tool.description))
            for tool in tools
        ]
        if any(scores):
            best = tools[scores.index(max(scores))]
            picked[best.name] = best
    return list(picked.values())


def arguments_for(tool: Tool, text: str) -> dict[str, Any]:
    """A required text is the message itself, and a choice is the one that it mentions."""
    arguments = {}
    for name, schema in tool.parameters.get("properties", {}).items():
        choices = schema.get("enum", []) if isinstance(schema, dict) else []
        if mentioned := [choice for choice in choices if _words(str(choice)) & _words(text)]:
            arguments[name] = mentioned[0]
        elif name in tool.parameters.get("required", ()):
            arguments[name] = choices[0] if choices else text
    return arguments


async def scripted_agent(turn: Turn) -> str:
    if tools := pick_tools(turn.text, turn.tools):
        answers = await asyncio.gather(*(_use(tool, turn) for tool in tools))
        return "\n".join([f"[{LABEL}]", *answers])
    topics = ", ".join(tool.name.replace("_", " ") for tool in turn.tools)
    offer = f"Ask me about one of these: {topics}." if topics else "This install has no tools."
    return f"[{LABEL}] I only match words to tools, and none matched. {offer}"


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
