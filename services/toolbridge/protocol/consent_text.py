"""What a person is shown before they allow a call, as plain text.

A model wrote the arguments. None of it may move a cursor, reorder the question, pass for another
line, or push the other arguments out of sight.
"""

import itertools
import json
from typing import Any

from msgspec import Struct

from toolbridge.protocol.calls import Call
from toolbridge.protocol.tools import ROOT_NAME

# In characters. The long arguments share the room, and each argument gets at least a line's worth.
_ROOM, _LINE = 720, 120
_LEAST_FOR_A_MEMBER = 20
_MOST_ARGUMENTS = 100
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60))


class ConsentText(Struct, frozen=True):
    """`question` has the consent's message, tool, caller, arguments and files, a line each.

    `always` says what `allow_always` would cover. If it is None, do not offer that answer.
    """

    question: str
    always: str | None


def describe_consent(call: Call, *, in_full: bool = False) -> ConsentText:
    """The text of a prompt. Long arguments lose their middle, and say so, unless `in_full`."""
    lines = [_inert(call.consent.message)] if call.consent else []
    lines.append(f"Tool: {_inert(call.tool)}")
    lines.append(f"Asked by: {_inert(call.caller)}")
    if call.consent and call.consent.categories:
        lines.append(f"Concerns: {_inert(', '.join(call.consent.categories))}")
    arguments = argument_lines(call, in_full=in_full)
    lines += ["Arguments:" if arguments else "No arguments.", *(f"  {each}" for each in arguments)]
    if files := file_lines(call):
        lines += ["Files:", *(f"  {each}" for each in files)]
    return ConsentText("\n".join(lines), _always(call))


def argument_lines(call: Call, *, in_full: bool = False) -> list[str]:
    arguments = call.arguments
    if in_full:
        return [f"{_inert(_name(n))}: {_inert(_json(value))}" for n, value in arguments.items()]
    shown = list(itertools.islice(arguments.items(), _MOST_ARGUMENTS))
    long_ones = {name for name, value in shown if len(_json(value)) > _LINE}
    shown.sort(key=lambda argument: argument[0] in long_ones)  # the short ones first
    room = max(_ROOM // max(len(long_ones), 1), _LINE)
    lines = [f"{_cut(_name(name), _LINE)}: {_fitted(value, room)}" for name, value in shown]
    if left_out := len(arguments) - len(shown):
        lines.append(f"[… and {left_out:,} more arguments]")
    return lines


def file_lines(call: Call) -> list[str]:
    return [f"{_cut(_json(file.name), _LINE)}, {file.size:,} bytes" for file in call.input_files]


def _always(call: Call) -> str | None:
    if not call.consent or call.consent.remember == "never":
        return None
    covered = "with any arguments"
    if call.consent.remember == "arguments":
        covered = f"with only these arguments{' and files' if call.input_files else ''}"
    seconds = call.consent.remember_for
    how_long = f"for {_duration(seconds)}" if seconds else "until you withdraw it"
    if call.caller != ROOT_NAME:
        covered += f" when {_inert(call.caller)} asks"
    return f'"Always" allows {_inert(call.tool)} on this device {covered}, {how_long}.'


def _duration(seconds: float) -> str:
    """In the largest unit that gives it exactly."""
    unit, size = next((each for each in _UNITS if seconds % each[1] == 0), ("second", 1))
    return f"{seconds / size:.12g} {unit}{'' if seconds == size else 's'}"


def _fitted(value: Any, room: int) -> str:
    """A list's or object's members share its room, so a long one hides no other."""
    text = _json(value)
    if len(text) <= room or not isinstance(value, dict | list) or room < 2 * _LEAST_FOR_A_MEMBER:
        return _cut(text, room)
    count = min(len(value), room // _LEAST_FOR_A_MEMBER)
    share, rest = room // count, [f"… and {len(value) - count:,} more"] * (count < len(value))
    if isinstance(value, list):
        return "[" + ", ".join([*(_fitted(item, share) for item in value[:count]), *rest]) + "]"
    members = (
        f"{_cut(_json(name), _LINE // 2)}: {_fitted(member, share)}"
        for name, member in itertools.islice(value.items(), count)
    )
    return "{" + ", ".join([*members, *rest]) + "}"


def _cut(text: str, room: int) -> str:
    if len(text) <= room and len(whole := _inert(text)) <= room:
        return whole
    half = room // 2
    start, end = _inert(text[:half])[:half], _inert(text[-half:])[-half:]
    return f"{start}[… {len(text):,} characters in all …]{end}"


def _name(name: str) -> str:
    return name if name.isidentifier() else _json(name)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _inert(text: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
