"""A Python function as a tool: its definition comes from its signature and docstring."""

import contextlib
import functools
import inspect
from collections.abc import Awaitable, Callable
from inspect import Parameter
from typing import Annotated, Any

import msgspec
import pydantic
from pydantic.fields import FieldInfo

from toolbridge.core.tools.rules import problem_with_tool, under_our_names
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.exact_json import check_exact
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import Tool
from toolbridge.runtime.log import log
from toolbridge.worker import type_schemas
from toolbridge.worker.context import ToolContext
from toolbridge.worker.docstrings import read_docstring
from toolbridge.worker.signatures import Signature, is_context
from toolbridge.worker.threads import call_in_thread, is_async
from toolbridge.worker.type_schemas import NO_SCHEMA

# The deployment's own limits are applied when the tool is declared to it.
_ANY_DEPLOYMENT = Limits(max_timeout=float("inf"))


class ToolFunction:
    """`fields` are those of `Tool`; each one given replaces what the function implies."""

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
        model = self._model_of(signature, has_schema="parameters" in given)
        self._validator = pydantic.TypeAdapter(model).validator
        description, documented = read_docstring(signature.docstring)
        fields = {"description": description, **given}
        if "parameters" not in fields:
            fields["parameters"] = type_schemas.parameters_of(model)
            for name, schema in fields["parameters"]["properties"].items():
                if name in documented:
                    schema.setdefault("description", documented[name])
        if "output_schema" not in fields and not self.streams:
            with contextlib.suppress(*NO_SCHEMA):
                returned = signature.resolve(signature.returns)
                fields["output_schema"] = type_schemas.output_schema_of(returned)
        check_exact([given.get("parameters"), given.get("output_schema")])
        return msgspec.convert(msgspec.to_builtins(fields), Tool)

    def _model_of(self, signature: Signature, *, has_schema: bool) -> type[pydantic.BaseModel]:
        fields: dict[str, Any] = {}
        config = pydantic.ConfigDict(extra="forbid")
        self._withheld.update(signature.bound)
        for parameter in signature.parameters:
            name, is_optional = parameter.name, parameter.default is not Parameter.empty
            if parameter.kind is Parameter.VAR_POSITIONAL:
                raise TypeError(f"`{name}` is positional, and arguments are passed by name")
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
            # Under an alias, so that `schema`, `json` or `_id` can name a parameter.
            field = f"field_{len(fields)}"
            default = parameter.default if is_optional else ...
            fields[field] = (Annotated[kind, pydantic.Field(alias=name)], default)
            self._names[field] = name
        return pydantic.create_model("Arguments", __config__=config, **fields)
