"""A Python function as a tool: its definition comes from its signature and docstring."""

import contextlib
import functools
import inspect
from collections.abc import Awaitable, Callable
from inspect import Parameter
from typing import Annotated, Any, get_args, get_origin

import msgspec
import pydantic
from pydantic.fields import FieldInfo

from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.exact_json import check_exact
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tool_rules import problem_with_tool, under_our_names
from toolbridge.protocol.tools import Tool
from toolbridge.runtime.log import log
from toolbridge.worker import type_schemas
from toolbridge.worker.context import ToolContext
from toolbridge.worker.docstrings import read_docstring, with_arguments
from toolbridge.worker.signatures import NOT_GIVEN, Signature, is_context
from toolbridge.worker.threads import call_in_thread, is_async
from toolbridge.worker.type_schemas import NO_SCHEMA

# The deployment's own limits are applied when the tool is declared to it.
_ANY_DEPLOYMENT = Limits(max_timeout=float("inf"))


class ToolFunction:
    """A function with its tool definition.

    `fields` are those of `Tool`; each one given replaces what the function implies.
    """

    server: str | None = None  # the MCP server that runs it

    def __init__(self, function: Callable[..., Any], fields: dict[str, Any]) -> None:
        self._function = function
        self.is_async = is_async(function) or inspect.isasyncgenfunction(function)
        self.context_parameter: str | None = None
        self._names: dict[str, str] = {}  # of the parameters, by their field in the model
        self._positional: list[Parameter] = []  # those that cannot be passed by name
        self._withheld: set[str] = set()  # those that no caller may give, even through `**kwargs`
        name = fields.get("name") or getattr(function, "__name__", "")
        try:
            signature = Signature(function)
            self.streams = signature.streams
            name = fields.get("name") or signature.name
            self.tool = self._define(signature, under_our_names({**fields, "name": name}))
            self.declaration = msgspec.Raw(encode(self.tool))
        except (*NO_SCHEMA, ValueError) as error:
            raise SetupError(f"Tool {name!r}: {error}") from None
        if problem := problem_with_tool(self.tool, _ANY_DEPLOYMENT):
            raise SetupError(f"Tool {name!r}: {problem}")

    def start(self, call: Call, context: ToolContext | None) -> Awaitable[Any]:
        try:
            model = self._validator.validate_json(bytes(call.raw_arguments or b"{}"))
        except pydantic.ValidationError as error:
            problems = (f"`{'.'.join(map(str, e['loc']))}`: {e['msg']}" for e in error.errors())
            raise ValueError(f"The arguments do not fit the tool: {'; '.join(problems)}") from None
        arguments = {}
        for field, value in model.__dict__.items():
            if value is not NOT_GIVEN:
                arguments[self._names[field]] = value
        if extra := model.__pydantic_extra__:
            if withheld := self._withheld.intersection(extra):
                raise ValueError(f"The tool has no parameter `{min(withheld)}`.")
            arguments.update(extra)
        if self.context_parameter:
            arguments[self.context_parameter] = context
        in_order = self._positional and [arguments.pop(p.name, p.default) for p in self._positional]
        if self.is_async:
            return self._function(*in_order, **arguments)  # type: ignore[no-any-return]
        return call_in_thread(functools.partial(self._function, *in_order, **arguments))

    def _define(self, signature: Signature, given: dict[str, Any]) -> Tool:
        model = self._model_of(signature, given.get("parameters"))
        self._validator = pydantic.TypeAdapter(model).validator
        description, documented = read_docstring(signature.docstring)
        fields = {"description": description, **given}
        if "parameters" not in fields:
            fields["parameters"] = type_schemas.parameters_of(model)
            for name, schema in fields["parameters"]["properties"].items():
                if name in documented:
                    schema.setdefault("description", documented[name])
        if "description" not in given:
            unsaid = _unsaid(documented, signature, _properties_of(fields["parameters"]))
            fields["description"] = with_arguments(description, unsaid)
        if "output_schema" not in fields and not self.streams:
            with contextlib.suppress(*NO_SCHEMA):
                returned = signature.resolve(signature.returns)
                fields["output_schema"] = type_schemas.output_schema_of(returned)
        check_exact([given.get("parameters"), given.get("output_schema")])
        return msgspec.convert(msgspec.to_builtins(fields), Tool)

    def _model_of(self, signature: Signature, schema: Any) -> type[pydantic.BaseModel]:
        has_schema = schema is not None
        fields: dict[str, Any] = {}
        config = pydantic.ConfigDict(extra="forbid")
        self._withheld.update(signature.bound)
        for parameter in signature.parameters:
            name, is_optional = parameter.name, parameter.default is not Parameter.empty
            if parameter.kind is Parameter.VAR_POSITIONAL:
                if not has_schema:
                    _leave_out_positionals(signature, name)
                continue
            if parameter.kind is Parameter.VAR_KEYWORD:
                config["extra"] = "allow"
                continue
            if parameter.kind is Parameter.POSITIONAL_ONLY:
                self._positional.append(parameter)
            try:
                kind = type_schemas.for_pydantic(signature.resolve(parameter.annotation))
                if is_context(kind):
                    self.context_parameter = name
                    continue
                type_schemas.check(kind, needs_schema=not has_schema)
            except NO_SCHEMA as error:
                cause = str(error).partition("\n")[0]
                if has_schema:
                    kind = Any
                elif is_optional and not isinstance(parameter.default, FieldInfo):
                    log.warning("parameter left out", tool=signature.name, name=name, cause=cause)
                    self._withheld.add(name)
                    continue
                else:
                    raise TypeError(f"the type of `{name}` gives no schema: {cause}") from None
            field = f"field_{len(fields)}"
            fields[field] = _field_of(parameter, kind, _properties_of(schema))
            self._names[field] = name
            self._withheld.add(name)  # under an alias, its name would be an unchecked way in
        return pydantic.create_model("Arguments", __config__=config, **fields)


def _leave_out_positionals(signature: Signature, name: str) -> None:
    cause = f"`{name}` is positional, and arguments are passed by name"
    variadic = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    if all(each.kind in variadic for each in signature.parameters):
        raise TypeError(f"{cause}. If this is a decorator's wrapper, give it `functools.wraps`")
    log.warning("parameter left out", tool=signature.name, name=name, cause=cause)


def _properties_of(schema: Any) -> dict[str, Any]:
    """The properties of a schema that has not been checked yet, and so may be malformed."""
    properties = schema.get("properties") if isinstance(schema, dict) else None
    return properties if isinstance(properties, dict) else {}


def _unsaid(
    documented: dict[str, str], signature: Signature, properties: dict[str, Any]
) -> dict[str, str]:
    """What a docstring says of `**kwargs`, and of properties that a given schema leaves bare."""
    bare = {n for n, p in properties.items() if isinstance(p, dict) and "description" not in p}
    bare.update(each.name for each in signature.parameters if each.kind is Parameter.VAR_KEYWORD)
    return {name: text for name, text in documented.items() if name.lstrip("\\*") in bare}


def _field_of(parameter: Parameter, kind: Any, properties: dict[str, Any]) -> tuple[Any, Any]:
    """Always under an alias, so that `schema`, `json` or `_id` can name a parameter.

    Its own alias counts only if a given schema names it: callers of a derived one use the name.
    """
    default = ... if parameter.default is Parameter.empty else parameter.default
    notes = get_args(kind)[1:] if get_origin(kind) is Annotated else ()
    given = [each for each in (*notes, default) if isinstance(each, FieldInfo)]
    alias = next((each.alias for each in given if each.alias in properties), parameter.name)
    options: dict[str, Any] = {"alias": alias}
    # LangChain, AutoGen and Semantic Kernel read `Annotated[int, "In metres."]` so.
    texts = [note for note in notes if isinstance(note, str)]
    if texts and not any(each.description for each in given):
        options["description"] = texts[0]
    return Annotated[kind, pydantic.Field(**options)], default
