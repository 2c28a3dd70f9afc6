"""Checks JSON against a schema, however long it takes. `schemas.py` is for what devices supply."""

from typing import Literal, NamedTuple

from jsonschema_rs import ValidationError, Validator

from toolbridge.core.tools.repairs import repaired
from toolbridge.protocol.payloads import to_value
from toolbridge.protocol.schema_compiler import explained

# `admit` may repair the value and quote it. `audit` does neither: its message is shown to others.
Purpose = Literal["admit", "audit"]


class Verdict(NamedTuple):
    """What is wrong with a value, or the JSON that takes its place, or neither."""

    problem: str | None = None
    repaired: bytes | None = None


def examine(validator: Validator, payload: bytes, purpose: Purpose) -> Verdict:
    try:
        validator.validate(to_value(payload))
    except ValidationError as error:
        if purpose == "audit":
            return Verdict(f"it breaks the rule at `{'/'.join(map(str, error.schema_path))}`")
        mended = repaired(validator, payload)
        return Verdict(None, mended) if mended else Verdict(explained(_in_the_meant_branch(error)))
    except ValueError:
        return Verdict("it holds a value that cannot be checked")
    return Verdict()


def _in_the_meant_branch(error: ValidationError) -> ValidationError:
    """A union says only that nothing fits. The one branch of the value's kind can say why."""
    depth = len(error.instance_path)

    def rules_out(each: ValidationError) -> bool:
        below = len(each.instance_path) - depth
        return (each.kind.name, below) in (("type", 0), ("const", 1))

    meant = [each for each in getattr(error.kind, "context", ()) if not any(map(rules_out, each))]
    return _in_the_meant_branch(meant[0][0]) if len(meant) == 1 and meant[0] else error
