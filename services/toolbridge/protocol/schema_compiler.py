"""Turns a JSON Schema into a validator. The small install lacks the library for this."""

from typing import Any, NoReturn

import jsonschema_rs
from jsonschema_rs import ValidationError, Validator

from toolbridge.protocol.limits import clip
from toolbridge.protocol.schema_variants import for_checking

_DRAFT_7 = "http://json-schema.org/draft-07/schema#"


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
        raise ValueError(explained(error)) from None
    except jsonschema_rs.ReferencingError as error:
        raise ValueError(error.message) from None


def explained(error: ValidationError) -> str:
    path = ".".join(map(str, error.instance_path))
    return clip(f"`{path}`: {error.message}" if path else error.message)


def _refuse_retrieval(uri: str) -> NoReturn:
    raise ValueError(f"remote references such as {uri} are not followed")
