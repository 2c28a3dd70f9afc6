"""Repairs two slips of models: nested JSON sent as text, and null for an optional property."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import msgspec
from jsonschema_rs import ValidationError, Validator
from msgspec import Raw

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode, to_value

Path = tuple[str | int, ...]
# Where a slip is, and the JSON that belongs there. None drops the property.
Repairs = dict[Path, bytes | None]

# JSON text may hold further slips, which show only once it has been read.
_ROUNDS = 4


def repaired(validator: Validator, payload: bytes) -> bytes | None:
    """Invalid arguments with their slips repaired, if that is enough to make them valid."""
    try:
        for _ in range(_ROUNDS):
            repairs = _repairs_for(validator.iter_errors(to_value(payload)))
            if not repairs:
                break
            payload = _with(repairs, payload)
            if validator.is_valid(to_value(payload)):
                return payload
    except (Refused, ValueError, RecursionError):
        pass
    return None


def may_become(sent: Any, kept: Any) -> bool:
    """Whether repairs under some schema turn one value into the other."""
    if isinstance(sent, str) and isinstance(kept, dict | list) and (held := _json_in(sent)):
        sent = to_value(held)
    if isinstance(sent, dict) and isinstance(kept, dict):
        names = {name for name in sent if sent[name] is not None or name in kept}
        return names == kept.keys() and all(may_become(sent[name], kept[name]) for name in names)
    if isinstance(sent, list) and isinstance(kept, list):
        return len(sent) == len(kept) and all(map(may_become, sent, kept))
    return type(sent) is type(kept) and bool(sent == kept)


def _repairs_for(errors: Iterable[ValidationError]) -> Repairs | None:
    """The repairs for these errors, or None if any error cannot be repaired."""
    repairs: Repairs = {}
    for error in errors:
        path, value = tuple(error.instance_path), error.instance
        if value is None and _is_named_property(error):
            repairs[path] = None
        elif isinstance(value, str) and (held := _json_in(value)):
            repairs[path] = held
        else:
            # Of a union's branches only one need pass. The others must not drop what it takes.
            branches = map(_repairs_for, getattr(error.kind, "context", ()))
            if not (fewest := min(filter(None, branches), key=len, default=None)):
                return None
            repairs.update(fewest)
    return repairs


def _is_named_property(error: ValidationError) -> bool:
    """In a list or a map of free keys, a null may be meant."""
    name = error.instance_path[-1] if error.instance_path else None
    rule = list(map(str, error.evaluation_path))
    return ("properties", str(name)) in pairwise(rule)


def _json_in(text: str) -> bytes | None:
    held = text.strip().encode()
    try:
        return held if isinstance(to_value(held), dict | list) else None
    except Refused:
        return None


def _with(repairs: Repairs, payload: bytes) -> bytes:
    """Apply repairs. Everything else keeps its text, so that no number is rounded."""
    by_member: defaultdict[str, Repairs] = defaultdict(dict)
    for (step, *rest), repair in repairs.items():
        by_member[str(step)][tuple(rest)] = repair
    members: Any = msgspec.json.decode(payload, type=dict[str, Raw] | list[Raw])
    for name, within in by_member.items():
        key = int(name) if isinstance(members, list) else name
        if () not in within:
            members[key] = Raw(_with(within, bytes(members[key])))
        elif held := within[()]:
            members[key] = Raw(held)
        else:
            del members[key]
    return encode(members)
