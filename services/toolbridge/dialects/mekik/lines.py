"""What log entries and calls become in the transcript, and what a socket is shown of it."""

from collections.abc import Mapping
from typing import Any

from msgspec import UNSET, Raw, UnsetType

from toolbridge.dialects.mekik import wire
from toolbridge.dialects.mekik.storage import CallChange, Interrupt, Line, ToolTrace, Write
from toolbridge.dialects.parts import ServerTool, tool_in
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import Call
from toolbridge.protocol.consent_text import describe_consent
from toolbridge.protocol.conversations import (
    DeletedEntry,
    Entry,
    MessageEntry,
    PartEntry,
    StepEntry,
    TurnEntry,
)
from toolbridge.protocol.frames import Decision
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import ROOT_NAME

APPROVAL_PREFIX = "consent-"

_MAX_TRACED_BYTES = 16 * KIB
_RUN_STATUSES = {"failed": "error", "stopped": "aborted"}
_LABELS: dict[Decision, str] = {
    "allow_once": "Allow once",
    "allow_always": "Always allow",
    "deny": "Deny",
}


def _json(frame: object) -> str:
    return encode(frame).decode()


def writes_for_entry(entry: Entry, conversation_id: str) -> list[Write]:
    """The transcript writes for a log entry. Deltas have none, since a reply is sent whole."""
    writes, timestamp = [], round(entry.at.timestamp() * 1000)
    match entry:
        case MessageEntry():
            text = wire.TextFrame(
                entry.id,
                wire.Text(entry.text),
                timestamp,
                "user" if entry.role == "user" else "bot",
            )
            writes = [Write(line=Line(frame=_json(text), message_id=entry.id))]
        case PartEntry() if tool := tool_in(entry):
            writes = [_write_for_tool(entry, tool)]
        case DeletedEntry():  # also without `stopped`: the turn's end may have gone unsent
            writes = [Write(run="aborted" if entry.stopped else "finished")]
        case TurnEntry():
            writes = [Write(cuts_short=entry.message_id)]
            if entry.status == "failed":  # the connector shows nothing for the run's status
                warning = wire.Text(f"⚠️ {entry.error or 'The agent failed.'}")
                text = wire.TextFrame(f"{entry.message_id}-error", warning, timestamp, "bot")
                writes += [Write(line=Line(frame=_json(text), message_id=entry.message_id))]
            writes.append(Write(run=_RUN_STATUSES.get(entry.status, entry.status)))
        case StepEntry():
            lines = CallLines(entry.call, conversation_id)
            writes = [lines.start(), lines.progress()]
    for write in writes:
        write.entry = entry.seq
    return writes


def _write_for_tool(part: PartEntry, tool: ServerTool) -> Write:
    id = f"{part.message_id}:{part.id}"
    status = "error" if tool.status == "failed" else tool.status
    trace = wire.Trace(id, tool.name, status, _if_brief(tool.arguments), _if_brief(tool.output))
    traced = ToolTrace(id=id, reply_id=part.message_id)
    if status == "running":
        cut_short = wire.Trace(id, tool.name, "error", error="It was cut short.")
        traced.if_cut_short = _json(wire.TraceFrame(cut_short))
    line = Line(frame=_json(wire.TraceFrame(trace)), message_id=part.message_id)
    return Write(line=line, traces=traced)


def _if_brief(value: Raw | UnsetType) -> Raw | UnsetType:
    return value if len(value or b"") <= _MAX_TRACED_BYTES else UNSET


def _invocation_of(call: Call, client_names: Mapping[str, str]) -> wire.Invocation:
    return wire.Invocation(client_names.get(call.tool, call.tool), call.raw_arguments)


def interrupt_for(call: Call, client_names: Mapping[str, str]) -> wire.InterruptFrame:
    """The question that an open call puts to its client."""
    invocation = _invocation_of(call, client_names)
    if call.state != "awaiting_consent":
        return wire.InterruptFrame(call.id, wire.InterruptData(wire.Question(), tool=invocation))
    assert call.consent
    text, always = call.consent.message, describe_consent(call).always
    if call.caller != ROOT_NAME:
        text += f"\nAsked by: {call.caller}"
    # The label alone says what the widest grant covers, and would overstate any other.
    if always and (call.consent.remember != "tool" or call.consent.remember_for):
        text += f"\n{always}"
    question = wire.Question(text, text, call.consent.categories, invocation)
    # The connector finds a tapped action by its label, among all open interrupts and in typed
    # text alike. The call's mark keeps two prompts apart, and everyday words from matching.
    actions = tuple(
        wire.Action(f"{label} (#{call.id[:6]})", wire.Choice(decision))
        for decision, label in _LABELS.items()
        if always or decision != "allow_always"
    )
    approval_id = f"{APPROVAL_PREFIX}{call.id}-{call.revision}"
    return wire.InterruptFrame(approval_id, wire.InterruptData(question, actions=actions))


class CallLines:
    """The writes for one state of a call. Each is named, so that it may be made again."""

    def __init__(self, call: Call, conversation_id: str) -> None:
        self._call = call
        # The members of a conversation see its own calls' steps, and no others.
        self._is_private = call.conversation_id != conversation_id

    def start(self) -> Write:
        return Write(line=self._line("start", self._running()))

    def progress(self) -> Write:
        """Resolves what is no longer asked, and ends the trace of a final call."""
        call = self._call
        change = CallChange(call_id=call.id, revision=call.revision, is_final=call.is_final)
        if not call.is_final:
            return Write(resolves=change)
        trace = wire.Trace(call.id, call.tool, "completed")
        if call.error:
            trace.status, trace.error = "error", call.error.message
        line = self._line("end", wire.TraceFrame(trace))
        return Write(resolves=change, line=line, after=f"start:{call.id}")

    def interrupt(self, holder: str | None, client_names: Mapping[str, str]) -> Write:
        """An approval has no `holder`: any socket of the install may answer it."""
        call, frame = self._call, interrupt_for(self._call, client_names)
        opened = Interrupt(
            id=frame.id,
            call_id=call.id,
            revision=call.revision,
            user_id=call.user_id,
            is_approval=holder is None,
            private=self._is_private,
        )
        line = self._addressed(frame.id, frame, holder)
        line.call_id = call.id
        return Write(line=line, opens=opened)

    def notification(self, holder: str, client_names: Mapping[str, str]) -> list[Write]:
        call, stream = self._call, f"notify-{self._call.id}"
        fire = wire.EventChunk("client_tool", call.id, _invocation_of(call, client_names))
        done = wire.EventChunk("stream_done", f"{call.id}-done")
        return [
            Write(line=self._addressed("notify", wire.GenUiFrame(stream, False, fire), holder)),
            Write(line=self._addressed("done", wire.GenUiFrame(stream, True, done), holder)),
        ]

    def _running(self) -> wire.TraceFrame:
        call = self._call
        params = _if_brief(call.raw_arguments)
        return wire.TraceFrame(wire.Trace(call.id, call.tool, "running", params))

    def _line(self, name: str, frame: object, **more: Any) -> Line:
        call = self._call
        once = f"{name}:{call.id}"
        return Line(
            frame=_json(frame), once=once, about=call.user_id, private=self._is_private, **more
        )

    def _addressed(self, name: str, frame: object, holder: str | None) -> Line:
        stand_in = _json(self._running())
        install_id = self._call.install_id
        return self._line(name, frame, holder=holder, install_id=install_id, stand_in=stand_in)


def shown_to(device: Device, line: Line, *, is_harmless: bool) -> object:
    """The frame that a connection gets for a line. Every number gets one, so there is no gap.

    `is_harmless` says that the line can no longer make a client run a tool that it should not.
    """
    if line.seq is None:
        return wire.RunFrame(wire.Status(line.run or ""))
    frame = _json(wire.resolved(line.resolves)) if line.resolves else line.frame
    is_own = line.about == device.user_id
    if line.stand_in:
        is_for_install = is_own and line.install_id in (None, device.install_id)
        if not (is_for_install and (is_harmless or line.holder in (None, device.connection))):
            frame = line.stand_in
    if frame is None or (line.private and not is_own):
        # The one numbered frame that a connector shows nothing for.
        frame = _json(wire.resolved(f"withheld-{line.seq}"))
    return Raw(f'{{"seq":{line.seq},{frame[1:]}')
