"""An upper bound on the work that a schema can cause, read off the schema without running it."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from toolbridge.protocol.payloads import encode
from toolbridge.protocol.schema_walk import target_of

# Each of these keywords' schemas may be applied to one and the same part of a value.
_ADD_UP = frozenset(
    {"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "contains", "propertyNames"}
    | {"additionalProperties", "additionalItems", "contentSchema"}
)
_ADD_UP_BY_NAME = frozenset({"patternProperties", "dependentSchemas", "dependencies"})
_LISTS_TO_SEARCH = frozenset({"enum", "const", "required", "dependentRequired", "dependencies"})
_OWN_COST = {"uniqueItems": 50, "multipleOf": 20, "contentMediaType": 50, "contentEncoding": 50}
_UNPREDICTABLE = frozenset(
    {"$dynamicRef", "$recursiveRef", "unevaluatedProperties", "unevaluatedItems"}
)

# Lookaround, flags, back references, possessive repeats and Unicode classes.
_MAY_BACKTRACK_OR_SWELL = re.compile(r"\(\?(?!:)|\\[^dDwWsStnr\W]|[*+?}]\+")
_COUNTED_REPEAT = re.compile(r"(?:(?<=[)}*+?])()|)\{([\s\d,]*)\}")
_COST_OF_COMPILING_A_PATTERN = 200
_MOST_TO_COMPILE = 10_000


class Cost(NamedTuple):
    """`steps` are taken for each member of a value, or with `reads_text` for each byte."""

    steps: float
    reads_text: bool

    def of(self, payload: bytes) -> float:
        if self.reads_text:
            return self.steps * len(payload)
        return self.steps * (1 + len(payload) // 256 + sum(map(payload.count, b",[{")))


def cost_of(schema: dict[str, Any]) -> Cost:
    """A schema's cost.

    Infinite if unknown, as for a recursive schema, or if compiling may be slow.
    """
    try:
        objects = list(_objects_in(schema))
        patterns = [pattern for each in objects for pattern in _patterns_of(each)]
        to_compile = sum(_COST_OF_COMPILING_A_PATTERN + _pattern_steps(each) for each in patterns)
        if to_compile <= _MOST_TO_COMPILE and not any(
            _is_unpredictable(each, schema) for each in objects
        ):
            return Cost(_steps(schema, schema, {}), bool(patterns))
    except (LookupError, TypeError, ValueError, OverflowError, RecursionError):
        pass
    return Cost(math.inf, True)


def _objects_in(value: Any) -> Iterator[dict[str, Any]]:
    """Every object in a schema, not only its subschemas, since a `$ref` may point anywhere."""
    waiting = [value]
    while waiting:
        if isinstance(value := waiting.pop(), dict):
            yield value
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value


def _is_unpredictable(schema: dict[str, Any], root: dict[str, Any]) -> bool:
    moves_references = any(isinstance(schema.get(each), str) for each in ("$id", "id"))
    return (moves_references and schema is not root) or not _UNPREDICTABLE.isdisjoint(schema)


def _patterns_of(schema: dict[str, Any]) -> list[str]:
    own, keyed = schema.get("pattern"), schema.get("patternProperties")
    return ([own] if isinstance(own, str) else []) + (
        list(keyed) if isinstance(keyed, dict) else []
    )


def _pattern_steps(pattern: str) -> float:
    """A linear engine's work for each byte grows with the pattern, its repeats written out."""
    if _MAY_BACKTRACK_OR_SWELL.search(pattern):
        return math.inf
    steps, copies = float(len(pattern)), 1.0
    for repeat in _COUNTED_REPEAT.finditer(pattern):
        count = max([1, *map(int, re.findall(r"\d+", repeat[2]))])
        if repeat[1] is None:
            steps += count
        else:
            copies *= count
    return steps * copies


def _steps(schema: Any, root: dict[str, Any], known: dict[int, float]) -> float:
    if not isinstance(schema, dict):
        return 1
    if id(schema) in known:
        return known[id(schema)]
    known[id(schema)] = math.inf  # for a reference back to it

    def of_each(parts: Any) -> list[float]:
        return [_steps(part, root, known) for part in (parts if type(parts) is list else [parts])]

    steps = 1 + sum(map(_pattern_steps, _patterns_of(schema)))
    for keyword, part in schema.items():
        steps += _OWN_COST.get(keyword, 0)
        if keyword in _LISTS_TO_SEARCH:
            steps += len(encode(part)) / 8
        if keyword == "$ref":
            steps += _steps(target_of(part, root), root, known)
        elif keyword in _ADD_UP:
            steps += sum(of_each(part))
        elif keyword in _ADD_UP_BY_NAME:
            steps += sum(of_each(list(dict(part).values())))
        elif keyword in ("properties", "items", "prefixItems"):  # one to each member
            parts = of_each(list(dict(part).values()) if keyword == "properties" else part)
            steps += max(parts, default=0) + len(parts) / 4
    known[id(schema)] = steps
    return steps
