"""The public modules: each export, with its members and parameters."""

import ast
import inspect
import textwrap
import typing
from importlib import import_module

from tests.compatibility.surface.spelling import Speller, spell_value

MODULES = (
    "toolbridge",
    "toolbridge.testing",
    "toolbridge.agent.ag_ui",
    "toolbridge.agent.langchain",
    "toolbridge.agent.openai_agents",
    "toolbridge.agent.pydantic_ai",
    "toolbridge.faststream",
    "toolbridge.mcp_servers",
)
# Programs are handed these and never make one, so their constructors are internal.
HANDED_OUT = {"Turn", "ToolContext", "InputFile", "Device", "Sandbox", "Chat"}
_SPECIAL = {"__call__", "__enter__", "__exit__", "__aenter__", "__aexit__", "__aiter__", "__iter__"}


def exports():
    modules = map(import_module, MODULES)
    return {f"{m.__name__}.{name}": getattr(m, name) for m in modules for name in m.__all__}


def is_ours(kind):
    return kind.__module__.partition(".")[0] == "toolbridge"


def facts(spell=None):
    exported = exports()
    spell = spell or Speller({path.rpartition(".")[2]: value for path, value in exported.items()})
    for path, value in exported.items():
        if typing.get_origin(value) is typing.Literal:
            yield from (f"{path} may be {word!r}" for word in typing.get_args(value))
        elif typing.is_typeddict(value):
            yield f"{path} is a dict that needs ({', '.join(sorted(value.__required_keys__))})"
            yield from (f"{path}[{key!r}]: {spell(hint)}" for key, hint in _hints(value).items())
        elif inspect.isclass(value):
            yield from _of_class(path, value, spell)
        elif inspect.isfunction(value):
            yield from _of_function(path, value, spell)
        else:
            yield f"{path} = {spell(value)}"


def _hints(annotated):
    return typing.get_type_hints(annotated, include_extras=True)


def _public_bases(kind):
    for base in kind.__bases__:
        is_internal = is_ours(base) and base not in exports().values()
        yield from _public_bases(base) if is_internal else [base]


def _of_class(path, kind, spell):
    yield f"{path} is a class"
    yield from (f"{path} is a kind of {base.__name__}" for base in _public_bases(kind))
    ours = [base for base in reversed(kind.__mro__) if is_ours(base)]
    members = {name: member for base in ours for name, member in vars(base).items()}
    if hasattr(kind, "__struct_fields__"):
        yield from _of_parameters(path, inspect.signature(kind).parameters.values(), kind, spell)
    elif "__init__" in members and kind.__name__ not in HANDED_OUT:
        yield from _of_function(path, members["__init__"], spell)
    attributes = {name: f": {spell(hint)}" for name, hint in _hints(kind).items() if name[0] != "_"}
    for name in _set_by(members.get("__init__")):
        attributes.setdefault(name, " is an attribute")
    for name, member in members.items():
        if name.startswith("_") and name not in _SPECIAL:
            continue
        if isinstance(member, property):
            attributes[name] = f": {spell(_hints(member.fget)['return'])}"
        elif inspect.isfunction(member := getattr(member, "__func__", member)):
            attributes.pop(name, None)
            yield from _of_function(f"{path}.{name}", member, spell)
        else:
            attributes.setdefault(name, " is an attribute")
    yield from (f"{path}.{name}{what}" for name, what in attributes.items())


def _set_by(constructor):
    """The public attributes that a hand-written `__init__` sets."""
    if not inspect.isfunction(constructor) or constructor.__code__.co_filename.startswith("<"):
        return
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(constructor)))):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()) if name[0] != "_":
                yield name


def _of_function(path, function, spell):
    is_async = inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)
    for variant in [*typing.get_overloads(function), function]:
        variant = inspect.unwrap(variant)
        parameters = inspect.signature(variant).parameters.values()
        parameters = [each for each in parameters if each.name not in ("self", "cls")]
        yield from _of_parameters(path, parameters, variant, spell)
        if variant.__name__ != "__init__":
            returned = spell(_hints(variant).get("return", typing.Any))
            yield f"{path}() {'is async and ' * is_async}returns {returned}"


def _of_parameters(path, parameters, annotated, spell):
    hints, needed = _hints(annotated), []
    for position, each in enumerate(parameters):
        name = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "") + each.name
        fact = f"{name}: {spell(hints.get(each.name, typing.Any))}"
        if each.default is not each.empty:
            fact += f" = {spell_value(each.default)}"
        elif name == each.name:
            needed.append(name)
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            fact += f", {'only ' * (each.kind is each.POSITIONAL_ONLY)}at {position}"
        yield f"{path}({fact})"
    # On one line, so that a new required parameter counts as a change.
    yield f"{path}() needs ({', '.join(sorted(needed))})"
