"""Tool policy: which tools an install has, given the catalog and what it declared."""

import fnmatch
import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from toolbridge.core.tools.schemas import Schema, schema_from
from toolbridge.ledger.calls.record import Rules
from toolbridge.ledger.installs.declarations import (
    InstallRecord,
    StoredOffer,
    digest_of,
    is_defined,
    stored_consent,
)
from toolbridge.ledger.policy.policy import Policy
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tool_formats import in_format
from toolbridge.protocol.tool_names import under_aliases
from toolbridge.protocol.tools import Tool, ToolFormat
from toolbridge.runtime.tasks import paced

_LARGEST_EXACT_NUMBER = 2**53  # in Lua


class Offer:
    """A tool that can be called, with what each call to it needs worked out once.

    The digests are those of `Rules`. A tool of the catalog has no `schema`.
    """

    def __init__(self, tool: Tool, catalog: str | None = None, schema: str | None = None) -> None:
        self.tool = tool
        self.rules = Rules(
            catalog=catalog,
            schema=schema,
            mode=tool.mode,
            idempotent=tool.idempotent,
            lease=tool.lease,
            attempts=tool.attempts,
            max_output_bytes=tool.max_output_bytes
            and min(tool.max_output_bytes, _LARGEST_EXACT_NUMBER),
            checks_output=tool.output_schema is not None,
            catalog_consent=None if schema else stored_consent(tool.name, tool.consent),
        )

    @cached_property
    def parameters(self) -> Schema:
        return schema_from(encode(self.tool.parameters))

    @cached_property
    def output_schema(self) -> str | None:
        schema = self.tool.output_schema
        return None if schema is None else encode(schema).decode()


class Toolbox:
    """One policy, applied. What devices declared is judged by it each time it is read."""

    def __init__(self, policy: Policy) -> None:
        globs = ["*" if glob == "all" else glob for glob in policy.accept_declarations]
        self._accepted = re.compile("|".join(map(fnmatch.translate, globs)))
        self.tag = digest_of(encode(globs))[:8]  # of what decides which definitions are stored
        self.digest = digest_of(encode(policy.catalog))[:8] if policy.catalog else None
        self.catalog = {tool.name: Offer(tool, self.digest) for tool in policy.catalog}
        self.page_tools = {tool.name for tool in policy.catalog if tool.scope == "page"}

    def admits(self, name: str) -> bool:
        return self._accepted.fullmatch(name) is not None

    def offer_for(self, name: str, stored: StoredOffer) -> Offer | None:
        if name in self.catalog:
            is_there = stored.is_of_page if name in self.page_tools else stored.basis != "none"
            return self.catalog[name] if is_there else None
        if stored.tool and self.admits(name):
            return Offer(stored.tool, self.digest, stored.schema)
        return None

    def names_of(self, install: InstallRecord | None) -> list[str]:
        """The tools that can be called on an install, or on one that has never connected."""
        has_declared = install and install.declared is not None
        names = self.taken(install.entries) if install and has_declared else self.catalog
        return [name for name in names if name not in self.page_tools]

    def taken(self, entries: Mapping[str, str]) -> list[str]:
        return [
            name
            for name, entry in entries.items()
            if name in self.catalog or (is_defined(entry) and self.admits(name))
        ]


def several(words: Iterable[str]) -> tuple[str, ...]:
    """People pass one name or tag where a list may go, and do not mean its letters."""
    return (words,) if isinstance(words, str) else tuple(words)


def matching_tags(tools: Iterable[Tool], tags: Iterable[str]) -> list[Tool]:
    """An untagged tool matches every query; a tagged one needs an overlap."""
    wanted = set(tags)
    return [tool for tool in tools if not (wanted and tool.tags) or wanted & set(tool.tags)]


async def exported(
    tools: list[Tool], tags: Iterable[str], format: ToolFormat
) -> list[dict[str, Any]]:
    """The matching `tools` in a format. Aliases depend on all names, so they come first."""
    named = tools if format == "mcp" else under_aliases(tools)
    return [in_format(tool, format) async for tool in paced(matching_tags(named, tags))]
