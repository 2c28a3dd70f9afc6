"""A backend's socket, given frames as the websockets library builds them, and broken ones."""

import json

import pytest
from websockets.frames import Frame, Opcode

from tests.support.devices import socket_device
from toolbridge.runtime.websocket_frames import Splitter


def ping_text(ref, size=0):
    return json.dumps({"type": "ping", "ref": ref}).ljust(size).encode()


def masked(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.mark.parametrize("mask", [True, False])
@pytest.mark.parametrize("step", [1, 3, 127, 70_000, 10**6])
def test_frames_come_out_whole_wherever_the_stream_is_cut(mask, step):
    sizes = [0, 1, 125, 126, 65_535, 65_536, 0]
    frames = [Frame(Opcode.TEXT, b"x" * size).serialize(mask=mask) for size in sizes]
    stream, splitter, found = b"".join(frames), Splitter(), []
    for at in range(0, len(stream), step):
        found += splitter.split(stream[at : at + step])
    assert [frame for frame, _ in found] == frames
    assert [len(frame) - start for frame, start in found] == sizes
    assert splitter.awaited == 0


async def test_small_large_and_fragmented_messages_are_answered_in_order(backend, user):
    pieces = ping_text(3)
    stream = [
        masked(Opcode.TEXT, ping_text(1)),
        masked(Opcode.TEXT, ping_text(2, 100_000)),
        masked(Opcode.TEXT, pieces[:5], fin=False)
        + masked(Opcode.PING, b"")
        + masked(Opcode.CONT, pieces[5:]),
        masked(Opcode.TEXT, ping_text(4, 200)),
    ]
    async with socket_device(backend, user, "phone") as phone:
        phone.socket.transport.write(b"".join(stream))
        await phone.frame(lambda frame: frame.get("ref") == 4)
        assert [frame["ref"] for frame in phone.inbox if frame["type"] == "ok"] == [1, 2, 3]


@pytest.mark.parametrize(
    ("stream", "code"),
    [
        (Frame(Opcode.TEXT, ping_text(1)).serialize(mask=False), 1002),
        (masked(Opcode.TEXT, b"{", fin=False) + masked(Opcode.TEXT, ping_text(1)), 1002),
        (b"\xc1" + masked(Opcode.TEXT, ping_text(1))[1:], 1002),
        (masked(Opcode.TEXT, b'"\xff"'), 1007),
    ],
    ids=["unmasked", "inside another message", "reserved bit", "not UTF-8"],
)
async def test_a_broken_frame_closes_the_socket(backend, user, stream, code):
    async with socket_device(backend, user, "phone") as phone:
        phone.socket.transport.write(stream)
        assert await phone.close_code() == code
