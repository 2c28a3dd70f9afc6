"""What scripts publish to one process about the calls that it serves or waits for.

Large arguments and results are left out, and must then be read.
"""

import msgspec

from toolbridge.ledger.calls.record import Head, Result, Status


class _Notice(msgspec.Struct, array_like=True, gc=False):
    pass


class ForWatchers(_Notice, tag="w"):
    head: Head
    status: Status
    result: Result | None


class ForInstall(_Notice, tag="i"):
    """For the connections of the call's install, except the one that made the change."""

    except_for: str | None
    head: Head
    status: Status
    arguments: bytes | None


class ForUser(ForInstall, tag="u"):
    """For all of the user's installs that have the tool: the call has, or just had, no target."""


class Revoked(_Notice, tag="revoked"):
    connection: str


class ToolsChanged(_Notice, tag="tools_changed"):
    """Another connection of the same install has changed which tools it has."""

    connection: str


Notice = ForWatchers | ForInstall | ForUser | Revoked | ToolsChanged
decode_notices = msgspec.msgpack.Decoder(list[Notice]).decode


def channel_of(process: str) -> str:
    return f"toolbridge:notices:{process}"
