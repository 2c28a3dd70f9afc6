"""Rewrites the nonstandard forms that schema libraries and OpenAPI use as standard JSON Schema."""

import re

from toolbridge.protocol.schema_walk import Rewritten, Schema, rewritten, target_of

# One token at a time, so that nothing is changed within an escape. Unclosed ones are taken to the
# end, which keeps the search linear.
_PATTERN_TOKEN = re.compile(
    r"\\[pPux]\{[^}]*+\}? | \\. | \[(?:\\.|[^\]\\])*+\]? | \{(?![\d,]++\})", re.VERBOSE | re.DOTALL
)
_PORTABLE_TOKENS = {"[^]": r"[\s\S]", "{": r"\{", r"\<": "<", r"\>": ">", r"\Z": "$"}
_CLASS_TOKEN = re.compile(r"(\\[dDsSwW])-(?!\])|-(?=\\[dDsSwW])|(\\.)", re.DOTALL)


def for_checking(schema: Schema) -> Schema:
    is_draft_4 = "draft-04" in str(schema.get("$schema"))

    def standardise(given: Schema) -> Rewritten:
        part = with_portable_pattern(given if is_draft_4 else with_numeric_bounds(given))
        kind = part.get("type")
        if part.get("nullable") is True and isinstance(kind, str) and kind != "null":
            part["type"] = [kind, "null"]
        return part, {}

    return rewritten(schema, standardise)


def with_root_in_place(schema: Schema) -> Schema:
    """zod and pydantic give a named or recursive object as a reference to its definition."""
    rest = {keyword: part for keyword, part in schema.items() if keyword != "$ref"}
    try:
        target = target_of(schema["$ref"], schema)
    except (LookupError, TypeError, ValueError):
        return schema
    if "type" in schema or not isinstance(target, dict):
        return schema
    shared = (target.keys() & rest.keys()) - {"title", "description"}
    return schema if shared else {**target, **rest}


def with_numeric_bounds(given: Schema) -> Schema:
    """OpenAPI 3.0 and draft 4 make a bound exclusive with a flag beside it."""
    schema = dict(given)
    for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and bound in schema:
            schema[exclusive] = schema.pop(bound)
    return schema


def with_portable_pattern(given: Schema) -> Schema:
    """JavaScript without its `u` flag, and Python, take forms that other engines refuse."""
    schema = dict(given)
    if isinstance(pattern := schema.get("pattern"), str):
        schema["pattern"] = _PATTERN_TOKEN.sub(_portable, pattern)
    return schema


def _portable(found: re.Match[str]) -> str:
    token = found[0]
    if token in _PORTABLE_TOKENS or not token.startswith("["):
        return _PORTABLE_TOKENS.get(token, token)
    # A dash beside a class, as in `[\w-.]`, makes no range.
    return _CLASS_TOKEN.sub(lambda each: each[2] or rf"{each[1] or ''}\-", token)
