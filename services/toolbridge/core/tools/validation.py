"""Checks JSON against a schema, however long it takes. `schemas.py` is for what devices supply."""

from typing import Any, Literal, NamedTuple, NoReturn

import jsonschema_rs
from jsonschema_rs import ValidationError, Validator

from toolbridge.core.tools.repairs import repaired
from toolbridge.protocol.limits import clip
from toolbridge.protocol.payloads import to_value
from toolbridge.protocol.schema_variants import for_checking

# `admit` may repair the value and quote it. `audit` does neither: its message is shown to others.
Purpose = Literal["admit", "audit"]

_DRAFT_7 = "http://json-schema.org/draft-07/schema#"


class Verdict(NamedTuple):
    """What is wrong with a value, or the JSON that takes its place, or neither."""

    problem: str | None = None
    repaired: bytes | None = None


def compile_schema(schema: dict[str, Any]) -> Validator:
    """Raises ValueError if it is not a valid schema."""
    try:
        # Older drafts may assert `format`, but schema libraries give it for looser checks.
        return jsonschema_rs.validator_for(
            for_checking(schema), validate_formats=False, retriever=_refuse_retrieval
        )
    except ValidationError as error:
        is_old_tuple = "items" in error.instance_path[-1:] and isinstance(error.instance, list)
        if is_old_tuple and "$schema" not in schema:
            return compile_schema({**schema, "$schema": _DRAFT_7})
        raise ValueError(_explained(error)) from None
    except jsonschema_rs.ReferencingError as error:
        raise ValueError(error.message) from None


def examine(validator: Validator, payload: bytes, purpose: Purpose) -> Verdict:
    try:
        validator.validate(to_value(payload))
    except ValidationError as error:
        if purpose == "audit":
            return Verdict(f"it breaks the rule at `{'/'.join(map(str, error.schema_path))}`")
        mended = repaired(validator, payload)
        return Verdict(None, mended) if mended else Verdict(_explained(_in_the_meant_branch(error)))
    except ValueError:
        return Verdict("it holds a value that cannot be checked")
    return Verdict()


def _refuse_retrieval(uri: str) -> NoReturn:
    raise ValueError(f"remote references such as {uri} are not followed")


def _in_the_meant_branch(error: ValidationError) -> ValidationError:
    """A union says only that nothing fits. The one branch of the value's kind can say why."""
    depth = len(error.instance_path)

    def rules_out(each: ValidationError) -> bool:
        below = len(each.instance_path) - depth
        return (each.kind.name, below) in (("type", 0), ("const", 1))

    meant = [each for each in getattr(error.kind, "context", ()) if not any(map(rules_out, each))]
    return _in_the_meant_branch(meant[0][0]) if len(meant) == 1 and meant[0] else error


def _explained(error: ValidationError) -> str:
    path = ".".join(map(str, error.instance_path))
    return clip(f"`{path}`: {error.message}" if path else error.message)
