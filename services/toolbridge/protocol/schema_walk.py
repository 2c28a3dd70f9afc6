"""Rewrites every schema within a JSON Schema, and keeps its references whole."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote, unquote

Schema = dict[str, Any]
# Where a schema's members went: old path within it -> new path.
Moves = dict[tuple[str, ...], tuple[str, ...]]
Rewritten = tuple[Schema, Moves]

_HOLD_SCHEMAS = frozenset(
    {"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "contentSchema"}
    | {"items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"}
    | {"additionalProperties", "unevaluatedProperties", "propertyNames"}
)
_HOLD_NAMED_SCHEMAS = frozenset(
    {"properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions"}
)


def rewritten(root: Schema, rewrite: Callable[[Schema], Rewritten]) -> Schema:
    """A copy with `rewrite` applied to every schema in it, and references to what moved mended."""
    moved: dict[tuple[str, ...], tuple[tuple[str, ...], int]] = {}
    referring: list[Schema] = []

    def visit(given: Any, path: tuple[str, ...]) -> Any:
        if isinstance(given, list):
            return [visit(each, (*path, str(at))) for at, each in enumerate(given)]
        if not isinstance(given, dict):
            return given
        changed, moves = rewrite(given)
        moved.update({path + old: (new, len(old)) for old, new in moves.items()})
        schema = dict(changed)
        for keyword, part in changed.items():
            if keyword in _HOLD_SCHEMAS:
                schema[keyword] = visit(part, (*path, keyword))
            elif keyword in _HOLD_NAMED_SCHEMAS and isinstance(part, dict):
                schema[keyword] = {n: visit(each, (*path, keyword, n)) for n, each in part.items()}
        if str(schema.get("$ref")).startswith("#/"):
            referring.append(schema)
        return schema

    copy: Schema = visit(root, ())
    for schema in referring if moved else ():
        steps = unquote(schema["$ref"]).split("/")[1:]
        path: tuple[str, ...] = ()
        for step in steps:
            path += (step.replace("~1", "/").replace("~0", "~"),)
            if path in moved:
                new, replaced = moved[path]
                path = path[:-replaced] + new
        escaped = (step.replace("~", "~0").replace("/", "~1") for step in path)
        schema["$ref"] = quote("/".join(("#", *escaped)), safe="#/$")
    return copy


def target_of(reference: Any, root: Schema) -> Any:
    """Raises LookupError, TypeError or ValueError unless it points to a part of `root`."""
    start, *steps = unquote(str(reference)).split("/")
    if start != "#":
        raise LookupError(reference)
    target: Any = root
    for step in steps:
        name = step.replace("~1", "/").replace("~0", "~")
        target = target[int(name) if isinstance(target, list) else name]
    return target
