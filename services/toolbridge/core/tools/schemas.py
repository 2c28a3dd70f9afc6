"""JSON Schema checks. Devices supply schemas, so none may reach out to the network."""

from functools import lru_cache
from typing import Any, NoReturn

import jsonschema_rs

from toolbridge.protocol.limits import clip
from toolbridge.protocol.payloads import to_value


def _refuse_retrieval(uri: str) -> NoReturn:
    raise ValueError(f"remote references such as {uri} are not followed")


class Schema:
    """A compiled schema. Raises ValueError if it is not a valid one."""

    def __init__(self, schema: dict[str, Any]) -> None:
        try:
            self._validator = jsonschema_rs.validator_for(schema, retriever=_refuse_retrieval)
        except jsonschema_rs.ValidationError as error:
            raise ValueError(_at(error.instance_path, error.message)) from None
        except jsonschema_rs.ReferencingError as error:
            raise ValueError(error.message) from None

    def problem_with(self, value: Any, *, quote: bool = True) -> str | None:
        """What is wrong with a value, or None. Without `quote`, nothing of the value is shown."""
        try:
            self._validator.validate(value)
        except jsonschema_rs.ValidationError as error:
            if quote:
                return clip(_at(error.instance_path, error.message))
            return f"it breaks the rule at `{'/'.join(map(str, error.schema_path))}`"
        except ValueError:
            return "it holds a value that cannot be checked"
        return None


@lru_cache(maxsize=4096)
def schema_from(json: bytes | str) -> Schema:
    return Schema(to_value(json))


def _at(path: list[str | int], message: str) -> str:
    return f"`{'.'.join(map(str, path))}`: {message}" if path else message
