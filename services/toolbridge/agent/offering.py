"""Tools as every adapter offers them to a model."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from toolbridge.protocol.tool_names import alias_of, aliases_of
from toolbridge.protocol.tools import Tool
from toolbridge.runtime.log import log

_MOST_FOR_OPENAI = 128


def offered(tools: Collection[Tool]) -> dict[str, Tool]:
    """The tools, by the names that the model is given. Every provider accepts those names."""
    aliases = aliases_of(tool.name for tool in tools)
    warn_if_too_many(len(aliases))
    return {aliases[tool.name]: tool for tool in tools}


def name_in_history(name: str, tools: Iterable[Tool]) -> str:
    """The name to show a model for an earlier call's tool, which may be gone by now."""
    return aliases_of(tool.name for tool in tools).get(name) or alias_of(name)


@lru_cache(maxsize=256)  # once, not before each request to the model
def warn_if_too_many(count: int) -> None:
    if count > _MOST_FOR_OPENAI:
        log.warning(
            "too_many_tools",
            tools=count,
            advice=f"OpenAI refuses a request with over {_MOST_FOR_OPENAI} tools. All are offered; "
            "narrow them with `tags` or `names`.",
        )
