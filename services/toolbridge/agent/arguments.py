"""A program's values, as requests carry them."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Raw

from toolbridge.protocol.errors import RefusalCode, Refused
from toolbridge.protocol.exact_json import exact_json
from toolbridge.protocol.files import FileIds, FileInfo
from toolbridge.protocol.payloads import NULL
from toolbridge.protocol.values import checked

Arguments = Mapping[str, Any] | str | None


def as_dict(value: object) -> object:
    return dict(value) if type(value) is not dict and isinstance(value, Mapping) else value


def raw_json(field: str, value: object, code: RefusalCode = "bad_request") -> Raw:
    try:
        return NULL if value is None else Raw(exact_json(as_dict(value)))
    except (TypeError, ValueError, RecursionError) as error:
        raise Refused(code, f"`{field}` is not JSON: {error}") from None


def raw_arguments(arguments: Arguments) -> Raw:
    return raw_json("arguments", arguments, "invalid_arguments")


def file_ids(files: Sequence[FileInfo | str], field: str = "input_files") -> tuple[str, ...]:
    is_list = isinstance(files, list | tuple)
    if is_list and not all(isinstance(each, FileInfo | str) for each in files):
        message = f"`{field}` takes what `Bridge.upload` gives, or its id. Upload a path first."
        raise Refused("bad_request", message)
    given = (
        [each.id if isinstance(each, FileInfo) else each for each in files] if is_list else files
    )
    ids: tuple[str, ...] = checked(FileIds, **{field: given})[0]
    return ids
