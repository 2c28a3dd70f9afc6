"""What a callable takes, seen through partials and decorators, one annotation at a time."""

import functools
import inspect
import sys
import types
import typing
from collections.abc import Callable
from inspect import Parameter
from typing import Annotated, Any

import typing_extensions

from toolbridge.worker.context import ToolContext

# Without this, Python 3.14 evaluates all annotations at once, and fails if any one does.
_LAZILY: dict[str, Any] = (
    {"annotation_format": typing_extensions.Format.FORWARDREF}
    if sys.version_info >= (3, 14)
    else {}
)

# The default of a keyword that the function should get only if the caller gives it.
NOT_GIVEN = object()


class Signature:
    """`bound` are the keywords that a partial has given. They are not among `parameters`."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.bound: set[str] = set()
        inner, given = function, 0
        described = source = function
        # `update_wrapper` would have `inspect` look past a partial, and miss what it binds.
        while isinstance(inner := inspect.unwrap(inner, stop=_binds), functools.partial):
            self.bound.update(inner.keywords)
            given += len(inner.args)
            # A decorator around a partial has copied no name, and the docstring of `partial`.
            if _is_partial(described) or described.__doc__ == functools.partial.__doc__:
                described = inner.func
            source = inner = inner.func
        self.name: str = getattr(described, "__name__", "")
        self.docstring = inspect.getdoc(described) or ""
        # A sync generator that is only returned, as by a decorator, is an output: an array.
        self.streams = inspect.isgeneratorfunction(function) or any(
            map(inspect.isasyncgenfunction, (function, inner, type(inner).__call__))
        )

        stand_in = functools.partial(source, *[None] * given)
        signature = inspect.signature(stand_in, **_LAZILY)
        self.returns = signature.return_annotation
        self._names = _names_seen_by(inner)
        named = (each for given in signature.parameters.values() for each in self._unpacked(given))
        self.parameters = [each for each in named if each.name not in self.bound]

    def resolve(self, annotation: Any) -> Any:
        """Raises NameError for a name that only a type checker sees."""
        if annotation is Parameter.empty:
            return Any
        holder = types.SimpleNamespace(__annotations__={"it": annotation})
        try:
            return typing.get_type_hints(holder, self._names, {}, include_extras=True)["it"]
        except (AttributeError, SyntaxError, TypeError) as error:
            raise NameError(f"{annotation!r} cannot be evaluated: {error}") from None

    def _unpacked(self, parameter: Parameter) -> list[Parameter]:
        """`**options: Unpack[Options]` stands for that TypedDict's keys."""
        if parameter.kind is not Parameter.VAR_KEYWORD:
            return [parameter]
        try:
            kind = self.resolve(parameter.annotation)
            if typing.get_origin(kind) not in (typing.Unpack, typing_extensions.Unpack):
                return [parameter]
            [options] = typing.get_args(kind)
            hints = typing.get_type_hints(options, include_extras=True)
            keys = []
            for name, hint in hints.items():
                # Under postponed annotations, `__required_keys__` misses these marks.
                mark = typing.get_origin(hint)
                is_marked = mark in (typing.Required, typing.NotRequired)
                needed = mark is typing.Required if is_marked else name in options.__required_keys__
                keys.append(
                    Parameter(
                        name,
                        Parameter.KEYWORD_ONLY,
                        default=Parameter.empty if needed else NOT_GIVEN,
                        annotation=typing.get_args(hint)[0] if is_marked else hint,
                    )
                )
        except (NameError, ValueError):  # a type that is not imported, or a key that is no name
            return [parameter]
        return keys


def is_context(kind: Any) -> bool:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is Annotated:
        return is_context(parts[0])
    if origin in (typing.Union, types.UnionType):
        return all(part is types.NoneType or is_context(part) for part in parts)
    return kind is ToolContext


def _is_partial(function: object) -> bool:
    return isinstance(function, functools.partial)


def _binds(function: object) -> bool:
    return _is_partial(function) or inspect.ismethod(function) or hasattr(function, "__signature__")


def _names_seen_by(function: Any) -> dict[str, Any]:
    """Its module's names, and those of the code that registers it, for a class defined there."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("toolbridge.worker"):
        frame = frame.f_back
    owner = getattr(function, "__self__", function)
    code = function if inspect.isroutine(function) or inspect.isclass(function) else owner.__call__
    module = sys.modules.get(getattr(code, "__module__", ""))
    module_names = getattr(inspect.unwrap(code), "__globals__", module and vars(module)) or {}
    return {
        "toolbridge": sys.modules["toolbridge"],
        "ToolContext": ToolContext,
        **vars(type(owner)),
        **(frame.f_locals if frame.f_globals is module_names else {}),
        **module_names,
        **{each.__name__: each for each in getattr(code, "__type_params__", ())},
    }
