"""Frames, bodies and events, the dialects' included; codes; and the names of the bus."""

from typing import Literal, get_args, get_origin

import msgspec

from schemas.generator.shapes import wire_shapes
from tests.compatibility.surface.commands import defined_in, modules_in
from tests.compatibility.surface.spelling import Speller, spell_value
from toolbridge import dialects
from toolbridge.protocol import errors, events, frames


def facts():
    shapes = wire_shapes()
    spell = Speller(shapes)
    for name, shape in shapes.items():
        if get_origin(shape) is Literal:
            yield from (f"{name} may be {word!r}" for word in get_args(shape))
        elif get_origin(shape):
            yield from (f"{name} may be {spell(member)}" for member in get_args(shape))
        else:
            yield from of_struct(name, shape, spell)
    for module in modules_in(dialects):
        if module.__name__.endswith(".wire"):
            for shape in defined_in(module, msgspec.Struct):
                if not shape.__name__.startswith("_"):
                    name = f"{module.__name__.split('.')[2]}.{shape.__name__}"
                    yield from of_struct(name, shape, spell)
    yield from (f"code {code} is HTTP {status}" for code, status in errors.HTTP_STATUS.items())
    yield from (f"{name} = {code}" for name, code in vars(frames).items() if name[:6] == "CLOSE_")
    yield from (f"stream {name}" for name in (events.OUTCOMES_STREAM, events.DEAD_LETTERS_STREAM))
    for streams in (1, 7):
        yield f"stream {events.stream_for('messaging:r1', streams)} of {streams} has messaging:r1"


def of_struct(name, shape, spell):
    config, fields = shape.__struct_config__, msgspec.structs.fields(shape)
    if config.tag:
        yield f"{name}.{config.tag_field} is {config.tag!r}"
    if not config.forbid_unknown_fields:
        yield f"{name} ignores unknown fields"
    if not config.omit_defaults:
        yield f"{name} is sent with its defaults"
    yield f"{name} needs ({', '.join(sorted(f.encode_name for f in fields if f.required))})"
    for field in fields:
        default = field.default
        if field.default_factory is not msgspec.NODEFAULT:
            default = field.default_factory()
        is_shown = not field.required and not isinstance(default, msgspec.Struct)
        shown = f" = {spell_value(default)}" if is_shown else ""
        yield f"{name}.{field.encode_name}: {spell(field.type)}{shown}"
