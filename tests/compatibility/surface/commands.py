"""Commands with their arguments and flags, and every setting, the dialects' included."""

import pkgutil
from importlib import import_module

import typer
from pydantic_settings import BaseSettings

from tests.compatibility.surface.spelling import Speller, bounds_of, spell_value
from toolbridge import dialects
from toolbridge.cli.flags import Secret, groups_of
from toolbridge.cli.main import app_with, command_names


def facts():
    root = typer.main.get_command(app_with(command_names()))
    yield from _of_command("toolbridge", root)
    for name, command in root.commands.items():
        yield from _of_command(f"toolbridge {name}", command)
        groups = groups_of(command.callback).values()
        yield from _of_settings(f"toolbridge {name}", groups)
    for module in modules_in(dialects):
        if groups := defined_in(module, BaseSettings):
            yield from _of_settings(f"dialect {module.__name__.split('.')[2]}", groups)


def modules_in(package):
    found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    return [import_module(module.name) for module in found]


def defined_in(module, base):
    classes = (value for value in vars(module).values() if isinstance(value, type))
    return [c for c in classes if issubclass(c, base) and c.__module__ == module.__name__]


def _of_command(path, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield f"{path} needs {sum(each.required for each in arguments)} arguments"
    for position, argument in enumerate(arguments):
        yield f"{path} takes argument {position}: {argument.name}"
    for option in command.params:
        for flag in option.opts if option not in arguments else ():
            yield f"{path} {flag}{'' if option.is_flag else ' VALUE'}"


def _of_settings(reader, groups):
    needed = []
    for group in groups:
        for name, field in group.model_fields.items():
            variable = field.validation_alias or group.model_config["env_prefix"] + name.upper()
            fact = f"{variable}: {Speller()(field.annotation)}{bounds_of(field.metadata)}"
            if field.is_required():
                needed.append(variable)
            else:
                fact += f" = {spell_value(field.default)}"
            yield f"{reader} reads {fact}"
            if any(isinstance(mark, Secret) for mark in field.metadata):
                yield f"{reader} reads {variable}_FILE"
    yield f"{reader} needs settings ({', '.join(sorted(needed))})"
