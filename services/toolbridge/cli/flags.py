"""Turns groups of settings into a command's flags, so that each setting is written down once."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, get_args, get_origin

import typer
from pydantic import BeforeValidator, ValidationError
from pydantic.fields import FieldInfo
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.locating import read_secret

T = TypeVar("T")


@dataclass(frozen=True)
class Secret:
    """Marks a setting that may also come from the file that TOOLBRIDGE_<NAME>_FILE names.

    It gets no flag unless it asks for one, because any user can read a process's arguments.
    """

    has_flag: bool = False


def _split(names: Any) -> Any:
    text = names if isinstance(names, str) else ",".join(names)  # a repeated flag gives a list
    return text.replace(",", " ").split()


Names = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)]


def variable_of(name: str, field: FieldInfo | None = None) -> str:
    return str((field and field.validation_alias) or f"TOOLBRIDGE_{name.upper()}")


def flag_of(name: str, field: FieldInfo) -> str | None:
    if Secret(has_flag=False) in field.metadata:
        return None
    return "--" + (field.serialization_alias or name).replace("_", "-")


class Settings(BaseSettings):
    """A group of settings. A field's docstring is its help."""

    model_config = SettingsConfigDict(
        env_prefix="TOOLBRIDGE_",
        env_ignore_empty=True,
        use_attribute_docstrings=True,
        allow_inf_nan=False,
        protected_namespaces=(),
    )
    title: ClassVar[str] = "Options"

    @classmethod
    def load(cls, **flags: Any) -> Self:
        """A flag wins over a file, a file over a variable, and a variable over the default."""
        given, fields = {}, cls.model_fields
        for name, field in fields.items():
            if flags.get(name) is not None:
                given[str(field.validation_alias or name)] = flags[name]
            elif any(isinstance(mark, Secret) for mark in field.metadata) and (
                secret := read_secret(name)
            ):
                given[name] = secret
        try:
            return cls(**given)
        except ValidationError as error:
            problem = error.errors()[0]
            name = str(problem["loc"][0])
            name = next(
                (key for key, each in fields.items() if each.validation_alias == name), name
            )
            flag, variable = flag_of(name, fields[name]), variable_of(name, fields[name])
            if problem["type"] == "missing":
                raise SetupError(f"Pass {flag}, or set {variable}.") from None
            source = flag if name in given else variable
            cause = problem["msg"].replace("Input", "it", 1).removeprefix("Value error, ")
            raise SetupError(f"{source} cannot be {problem['input']!r}: {cause}.") from None


def groups_of(command: Callable[..., Any]) -> dict[str, type[Settings]]:
    """The groups of settings that a command takes, by parameter."""
    return {
        name: parameter.annotation
        for name, parameter in inspect.signature(inspect.unwrap(command)).parameters.items()
        if inspect.isclass(parameter.annotation) and issubclass(parameter.annotation, Settings)
    }


def with_flags(command: Callable[..., T]) -> Callable[..., T]:
    """The command as Typer should see it: a flag for each field of each group that it takes."""
    groups = groups_of(command)
    arguments = [
        each for each in inspect.signature(command).parameters.values() if each.name not in groups
    ]
    flags = [
        _as_parameter(name, flag, field, group.title)
        for group in groups.values()
        for name, field in group.model_fields.items()
        if (flag := flag_of(name, field))
    ]

    @functools.wraps(command)
    def load_and_run(**given: Any) -> T:
        loaded = {name: group.load(**given) for name, group in groups.items()}
        return command(**loaded, **{each.name: given[each.name] for each in arguments})

    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in arguments] + flags
    load_and_run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    load_and_run.__annotations__ = {each.name: each.annotation for each in parameters}
    return load_and_run


def default_text(field: FieldInfo) -> str:
    default = field.default
    if field.is_required() or default in (None, (), "") or default is False:
        return ""
    return f"{default:.10g}" if isinstance(default, int | float) else str(default)


def _as_parameter(name: str, flag: str, field: FieldInfo, panel: str) -> inspect.Parameter:
    # Typer only collects the text. The group checks it, as it checks a variable's.
    is_switch = field.annotation is bool
    default = default_text(field)
    description = " ".join(str(field.description or "").split())
    if field.is_required():
        description += " Required."
    option = typer.Option(
        flag,
        help=f"{description} Default: {default}." if default else description,
        metavar=" " if is_switch else _metavar(field.annotation),
        rich_help_panel=panel,
        show_default=False,
    )
    value: Any = list[str] if get_origin(field.annotation) is tuple else str
    kind: Any = bool | None if is_switch else value | None
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, option]
    )


def _metavar(annotation: Any) -> str:
    if get_origin(annotation) is tuple:
        return "A,B"
    if get_origin(annotation) is not Literal and get_args(annotation):
        return _metavar(get_args(annotation)[0])
    return {int: "N", float: "SECONDS", Path: "PATH"}.get(annotation, "TEXT")
