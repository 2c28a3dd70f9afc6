"""The catalog file: our tools, a provider's or an MCP server's, or an Omnia ToolRegistry's."""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from toolbridge.cli.documents import Unreadable, check_fields, read_documents
from toolbridge.cli.tool_files import FOREIGN_FIELDS, listed_in, unwrapped
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.tool_rules import SYNONYMS, problem_with_tool, under_our_names
from toolbridge.protocol.tools import Consent, Tool

_YES_OR_NO = {"yes": True, "on": True, "no": False, "off": False}
_DURATION_PART = re.compile(r"(\d+(?:\.\d+)?)(ms|s|m|h|d)")
_SECONDS_IN = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400}


def load_catalog(path: Path, limits: Limits) -> tuple[Tool, ...]:
    """The file's tools. A mistake raises `SetupError`, naming the file, the tool and the field."""
    tools: dict[str, Tool] = {}
    try:
        for number, entry in enumerate(_entries(read_documents(path.expanduser())), 1):
            try:
                entry = unwrapped(entry)
                tool = _tool_from(entry, limits)
                if tool.name in tools:
                    raise Unreadable("an earlier tool has the same `name`. Rename or remove one")
            except Unreadable as mistake:
                name = entry.get("name") if isinstance(entry, dict) else None
                which = repr(name) if name and isinstance(name, str) else f"number {number}"
                raise Unreadable(f"tool {which}: {mistake}") from None
            tools[tool.name] = tool
    except Unreadable as mistake:
        raise SetupError(f"The catalog {path}: {str(mistake).rstrip('.')}.") from None
    return tuple(tools.values())


def _entries(documents: list[Any]) -> Iterator[Any]:
    # A file of Kubernetes resources may hold other kinds beside the registry.
    documents = [each for each in documents if _kind_of(each) in (None, "ToolRegistry")]
    if not documents:
        raise Unreadable("it has no `tools`. Write `tools: []` for an empty catalog")
    for document in documents:
        yield from _client_handlers(document) if _kind_of(document) else listed_in(document)


def _kind_of(document: Any) -> Any:
    is_resource = isinstance(document, dict) and "apiVersion" in document
    return document.get("kind") if is_resource else None


def _tool_from(entry: Any, limits: Limits) -> Tool:
    if not isinstance(entry, dict):
        raise Unreadable("it must be an object with a `name`")
    check_fields(entry, [*Tool.__struct_fields__, *SYNONYMS], also=FOREIGN_FIELDS)
    if isinstance(hints := entry.get("annotations"), dict):
        entry = {"idempotent": hints.get("idempotentHint", hints.get("idempotent_hint")), **entry}
    if isinstance(entry.get("consent"), dict):
        check_fields(entry["consent"], Consent.__struct_fields__, within="consent.")
        asked = {name: value for name, value in entry["consent"].items() if value is not None}
        entry = {**entry, "consent": {**asked, "remember_for": _seconds(asked.get("remember_for"))}}
    if isinstance(entry.get("consent"), str):
        entry = {**entry, "consent": {"message": entry["consent"]}}
    fields = {name: value for name, value in entry.items() if value is not None}
    if isinstance(answer := fields.get("idempotent"), str):
        fields["idempotent"] = _YES_OR_NO.get(answer.lower(), answer)
    for name in fields.keys() & {"timeout", "lease"}:
        fields[name] = _seconds(fields[name])
    try:
        tool = msgspec.convert(under_our_names(fields), Tool, strict=False)
        problem = problem_with_tool(tool, limits)
    except msgspec.ValidationError as error:
        cause, _, field = str(error).partition(" - at `$.")
        problem = f"`{field}: {cause}" if field else cause
    except ValueError as error:
        problem = str(error)
    except RecursionError:
        problem = "a schema in it contains itself. Use `$ref` instead of a YAML alias"
    if problem:
        raise Unreadable(problem)
    return tool


def _seconds(duration: Any) -> Any:
    """`1m30s` as 90. Anything else is left for the field's own check."""
    if not isinstance(duration, str) or not duration or _DURATION_PART.sub("", duration):
        return duration
    return sum(float(count) * _SECONDS_IN[unit] for count, unit in _DURATION_PART.findall(duration))


class _ClientConfig(msgspec.Struct, rename="camel", forbid_unknown_fields=True):
    consent_message: str = ""
    categories: list[str] = []


class _HandlerTool(msgspec.Struct, rename="camel"):
    name: str
    description: str
    input_schema: dict[str, Any]
    output_schema: dict[str, Any] | None = None


class _ClientHandler(msgspec.Struct, rename="camel"):
    tool: _HandlerTool
    client_config: _ClientConfig | None = None
    timeout: Any = None


class _Spec(msgspec.Struct):
    handlers: list[dict[str, Any]]


class _Registry(msgspec.Struct):
    spec: _Spec


def _client_handlers(registry: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Handlers of other types run on Omnia's servers, so they are left out."""
    place = "ToolRegistry"
    try:
        for given in msgspec.convert(registry, _Registry).spec.handlers:
            if given.get("type") != "client":
                continue
            place = f"handler {given.get('name')!r}"
            check_fields(difflib.get_close_matches("clientConfig", given), ["clientConfig"])
            handler = msgspec.convert(given, _ClientHandler)
            config = handler.client_config or _ClientConfig()
            asked = {"message": config.consent_message, "categories": config.categories}
            yield {
                "name": handler.tool.name,
                "description": handler.tool.description,
                "parameters": handler.tool.input_schema,
                "output_schema": handler.tool.output_schema,
                "timeout": handler.timeout,
                "consent": asked if config.consent_message else None,
            }
    except (msgspec.ValidationError, Unreadable) as error:
        raise Unreadable(f"{place}: {error}") from None
